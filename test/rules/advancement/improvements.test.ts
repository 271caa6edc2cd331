import { describe, expect, test } from "vitest";
import { takenBy } from "../../../src/rules/advancement/improvements.ts";
import { builtOn } from "../../../src/rules/advancement/undoing.ts";
import { CARRIED, ofType } from "../../../src/rules/content/items.ts";
import type { Improvement } from "../../../src/rules/content/theme.ts";
import { pickWarnings } from "../../../src/rules/followings/warnings.ts";
import { themeOf, THEMES } from "./context.ts";
import { Learner } from "./learner.ts";

/** Takes it, and gives what it did beside what it says that it does. */
async function effectOf(hero: Learner, improvement: Improvement, theme: string) {
  const [before, held] = [hero.state, hero.items];
  const { plan, futile } = await hero.take(improvement.id);
  expect(futile).toBe(false);
  const gained = hero.items.filter((item) => !held.some(({ id }) => id === item.id) && !item.grantedBy);
  const moves = ofType(hero.items, "move").map(({ slug }) => slug);
  switch (improvement.type) {
    case "stat":
      return [hero.sheet.stats[improvement.stat].base, before.sheet.stats[improvement.stat].base + 1];
    case "move":
      return [ofType(gained, "move").map(({ owner }) => (owner === theme ? "own" : "other")), [improvement.from]];
    case "gear":
      return [
        ofType(gained, ...CARRIED).filter(({ slug }) => improvement.options.includes(slug)).length,
        improvement.count,
      ];
    case "jobs":
      return [
        [ofType(gained, "job").map(({ kind, addsJuggling }) => [kind, addsJuggling]), moves],
        [Array(improvement.count).fill(["paying", theme === "bard"]), expect.arrayContaining(improvement.moves)],
      ];
    case "endObligation":
      return [ofType(hero.items, "job").map(({ kind }) => kind), ["paying", "paying", "paying"]];
    case "following":
      return [
        [plan.charters.map(({ slug }) => slug), moves],
        [[improvement.charter], expect.arrayContaining(plan.charters[0].moves)],
      ];
    case "option": {
      const [{ charter, following }] = hero.led;
      const added = Object.keys(following.picks).length - Object.keys(before.led[0].picks).length;
      const warnings = pickWarnings(charter, following).filter(({ id }) => id !== "unanswered");
      return [
        { added, warnings },
        { added: improvement.change === "add" ? 1 : -1, warnings: [] },
      ];
    }
    default:
      throw new Error(`No check for ${improvement.type}`);
  }
}

describe.each(THEMES.map((theme) => [theme.slug, theme] as const))("the %s", (slug, { improvements, statSets }) => {
  test.each(improvements.map((one) => [one.id, one] as const))(
    "takes %s, once, and can undo it",
    async (id, improvement) => {
      const stats = statSets.findIndex((set) => improvement.type !== "stat" || set[improvement.stat] < improvement.cap);
      const hero = await Learner.from({ theme: slug, stats });
      const before = hero.state;
      const [did, says] = await effectOf(hero, improvement, slug);
      expect(did).toEqual(says);
      expect(hero.sheet.xp.value).toBe(85);
      expect(hero.open).not.toContain(id);
      await hero.undo(takenBy(hero.sheet)[0].card);
      expect(hero.state).toEqual(before);
      await hero.undoWithoutCard((await hero.take(id)).card);
      expect(hero.state).toEqual(before);
    },
  );

  test("has ten, which can all be taken in turn", async () => {
    const hero = await Learner.from({ theme: slug, stats: { wis: -1 } });
    const futile = [];
    for (const { id } of improvements) futile.push((await hero.take(id)).futile);
    expect(futile).toEqual(Array(10).fill(false));
    expect(hero.sheet.xp.value).toBe(40);
  });
});

async function veteran() {
  const hero = await Learner.from({ theme: "warrior", stats: { str: 2 }, moves: ["muscle-bound", "hardened"] });
  for (const { id } of themeOf("warrior").improvements.slice(0, 5)) {
    expect(hero.open).not.toContain("retire");
    await hero.take(id);
  }
  return hero;
}

describe("after five improvements", () => {
  test("any stat rises, unless it is at +3 already", async () => {
    const hero = await veteran();
    const { plan } = await hero.take("any-stat", { stat: ["cha"] });
    expect(plan.asks[0].options.map(({ id }) => id)).toEqual(["dex", "con", "wis", "cha", "int"]);
    expect(hero.sheet.stats.cha.base).toBe(1);
  });

  test("three moves are advanced and then the rest, and the first waits on the second to be undone", async () => {
    const hero = await veteran();
    expect(hero.open).not.toContain("advance-rest");
    const { card } = await hero.take("advance");
    expect(hero.sheet.advanced).toHaveLength(3);
    await hero.take("advance-rest");
    const basic = hero.context.library.common.filter(({ category }) => category === "basic").map(({ slug }) => slug);
    expect(hero.sheet.advanced).toEqual(expect.arrayContaining([...basic, "go-into-combat"]));
    expect(builtOn(hero.sheet.improvements[card], hero.sheet)?.id).toBe("advance-rest");
  });

  test("a character retires, or is joined by a second and goes on improving", async () => {
    const hero = await veteran();
    await hero.take("second-character");
    expect([hero.sheet.status, hero.sheet.mentor]).toEqual(["play", false]);
    await hero.take("retire");
    expect(hero.sheet.status).toBe("retired");
  });

  test("a change of theme keeps stats, gear and the moves that are agreed, and opens a new list", async () => {
    const hero = await veteran();
    const [before, gear] = [hero.state, ofType(hero.items, ...CARRIED)];
    const { card, plan } = await hero.take("change-theme", { theme: ["thief"], keep: ["hardened"] });
    const moves = ofType(hero.items, "move").filter(({ category }) => category === "theme");
    expect(moves.map(({ slug }) => slug)).toEqual(["hardened", "prince-of-thieves", "deep-pockets", "slippery-fuck"]);
    expect([ofType(hero.items, "theme").length, plan.charters[0].slug]).toEqual([1, "gang"]);
    expect([hero.sheet.stats, ofType(hero.items, ...CARRIED)]).toEqual([before.sheet.stats, gear]);
    expect(hero.open).toEqual(expect.arrayContaining(themeOf("thief").improvements.map(({ id }) => id)));
    await hero.undoWithoutCard(card);
    expect(hero.state).toEqual(before);
  });
});

test("a stat at its cap is not offered a raise", async () => {
  expect((await Learner.from({ theme: "warrior", stats: { con: 2 } })).plan("con").futile).toBe(true);
});

describe("under hit points and levels", () => {
  async function atLevel(level: number, xp: number) {
    const hero = await Learner.from({ theme: "ranger" });
    hero.game.house.wounds = "hp";
    Object.assign(hero.sheet, { level, xp: { value: xp } });
    return hero;
  }

  test("level 3 with 11 experience becomes level 4 with 1, and one improvement", async () => {
    const hero = await atLevel(3, 11);
    await hero.take("wis");
    expect([hero.sheet.level, hero.sheet.xp.value, Object.keys(hero.sheet.improvements).length]).toEqual([4, 1, 1]);
  });

  test("the last level offers only the three endings, and never the level after", async () => {
    const [mentor, changed] = [await atLevel(10, 17), await atLevel(10, 17)];
    expect(mentor.open).toEqual(["retire", "second-character", "change-theme"]);
    await mentor.take("second-character");
    await changed.take("change-theme");
    expect(mentor.sheet).toMatchObject({ level: 10, mentor: true, xp: { value: 0 } });
    expect(changed.sheet.level).toBe(1);
  });
});
