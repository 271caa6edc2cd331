import { describe, expect, test } from "vitest";
import { blankSheet } from "../../../src/rules/actors/state.ts";
import { pickedIn } from "../../../src/rules/advancement/asks.ts";
import { draftOf, stillToChoose } from "../../../src/rules/advancement/by-hand.ts";
import {
  type CharacterDraft,
  draftGaps,
  fillDraft,
  newDraft,
  readDraft,
} from "../../../src/rules/advancement/draft.ts";
import { draftFrom } from "../../../src/rules/advancement/order.ts";
import { CARRIED, type ItemState, ofType } from "../../../src/rules/content/items.ts";
import { followingFields } from "../../../src/rules/followings/following.ts";
import { pickWarnings } from "../../../src/rules/followings/warnings.ts";
import { byStat } from "../../../src/rules/stats.ts";
import { parse, record } from "../../../src/util/shape.ts";
import { item, library } from "../support/content.ts";
import { context, contextWith, made, seeded, themeOf, THEMES } from "./context.ts";

const PAIRS = library.all("race").flatMap((race) => THEMES.map((theme) => [race.slug, theme.slug]));
const slugsOf = (items: ItemState[], type: ItemState["type"]) => ofType(items, type).map(({ slug }) => slug);
const ordered = (order: object) => made(draftFrom(order, context));

function expectLegal(draft: CharacterDraft, raceSlug: string, themeSlug: string) {
  const { sheet, items, plan, race } = made(draft);
  const theme = themeOf(themeSlug);
  const moves = slugsOf(items, "move");
  expect([slugsOf(items, "race"), slugsOf(items, "theme")]).toEqual([[raceSlug], [themeSlug]]);
  expect(draft.name).not.toBe("");
  expect(sheet.look).not.toBe("");
  expect(theme.statSets).toContainEqual(byStat((stat) => sheet.stats[stat].base));
  expect(sheet.barter).toBe(theme.barter);
  expect(plan.missing).toEqual([]);

  const charterMoves = ofType(
    [library.find("charter", theme.charter)].flatMap((c) => c ?? []),
    "charter",
  )[0]?.moves;
  const given = [...race!.granted, ...theme.granted, ...(charterMoves ?? [])];
  const chosen = moves.filter((slug) => !given.includes(slug));
  expect(moves).toEqual(expect.arrayContaining(given));
  expect(new Set(moves).size).toBe(moves.length);
  expect(chosen).toHaveLength(theme.choose + (raceSlug === "man" ? 1 : 0));
  expect(theme.options).toEqual(expect.arrayContaining(chosen.slice(0, theme.choose)));

  const gear = ofType(items, ...CARRIED).filter(({ grantedBy }) => !grantedBy);
  expect(gear).toHaveLength(theme.kit.reduce((sum, line) => sum + line.choose + line.custom, 0));
  for (const line of theme.kit) {
    expect(gear.filter(({ slug }) => line.options.includes(slug)).length).toBeGreaterThanOrEqual(line.choose);
  }
  expect(ofType(items, "weapon").length).toBeGreaterThan(0);
  expect(ofType(items, "armor").filter(({ worn }) => worn)).toHaveLength(Math.min(1, ofType(items, "armor").length));

  const jobs = ofType(items, "job");
  expect(jobs.filter(({ kind }) => kind === "obligation")).toHaveLength(theme.jobs.obligation);
  expect(jobs.length > 0).toBe(moves.includes("jack-of-all-trades"));
  expect(plan.charters.map(({ slug }) => slug)).toEqual(expect.arrayContaining(theme.charter ? [theme.charter] : []));
  for (const move of ofType(items, "move")) {
    expect(!move.following || plan.charters.some(({ kind }) => kind === move.following), move.name).toBe(true);
    expect(!move.needs.length || move.needs.some((slug) => moves.includes(slug)), move.name).toBe(true);
  }
  const warnings = plan.charters.flatMap((charter) =>
    pickWarnings(charter, parse(record(followingFields), draft.followings[charter.slug])),
  );
  expect(warnings.filter(({ id }) => id !== "unanswered")).toEqual([]);
  const led = plan.charters.map(({ slug }) => slug);
  expect(stillToChoose(sheet, items, led, library)).toEqual([]);
}

test("there are 72 pairs of race and theme", () => expect(PAIRS).toHaveLength(72));

describe.each(PAIRS)("a %s %s", (race, theme) => {
  test("is legal and equipped, from an order and by surprise", () => {
    expectLegal(draftFrom({ race, theme }, context), race, theme);
    const chance = seeded(PAIRS.findIndex((pair) => pair.join() === `${race},${theme}`));
    for (let i = 0; i < 2; i++) {
      expectLegal(fillDraft(newDraft({ picks: { race: [race], theme: [theme] } }), context, chance), race, theme);
    }
  });
});

describe("a draft", () => {
  test("keeps its picks through a change of theme and back", () => {
    const warrior = draftFrom({ race: "elf", theme: "warrior", moves: ["scent-of-blood"] }, context);
    const druid = fillDraft({ ...warrior, picks: { ...warrior.picks, theme: ["druid"] } }, context);
    expect(slugsOf(made(druid).items, "move")).not.toContain("scent-of-blood");
    expect(made({ ...druid, picks: { ...druid.picks, theme: ["warrior"] } }).items).toEqual(made(warrior).items);
  });

  test("says what is missing, step by step", () => {
    const draft = newDraft({ picks: { race: ["man"], theme: ["templar"] } });
    const steps = draftGaps(draft, readDraft(draft, context)).map(({ step }) => step);
    expect([...new Set(steps)]).toEqual(["identity", "stats", "moves", "gear", "following"]);
  });

  test("warns of a theme in play and of a move that needs another, and a surprise avoids such a theme", () => {
    const draft = draftFrom({ theme: "trader", moves: ["silvered-tongue", "bribery"] }, context);
    const { asks } = readDraft(draft, { ...context, played: { trader: "Oru" } }).plan;
    expect(asks.flatMap((ask) => pickedIn(ask, draft)).flatMap(({ warning }) => warning?.label ?? [])).toEqual([
      "Oru",
      "Money Talks",
    ]);
    const played = Object.fromEntries(THEMES.filter(({ slug }) => slug !== "druid").map(({ slug }) => [slug, "Oru"]));
    expect(fillDraft(newDraft(), { ...context, played }, seeded(7)).picks.theme).toEqual(["druid"]);
  });

  test("gives a Man the following or the jobs that his extra move runs", () => {
    const { plan } = ordered({ race: "man", theme: "warrior", moves: ["leadership"] });
    expect(plan.charters.map(({ slug }) => slug)).toEqual(["district"]);
    expect(slugsOf(ordered({ race: "man", theme: "druid", moves: ["jack-of-all-trades"] }).items, "job")).toHaveLength(
      2,
    );
  });

  test("offers a theme and its moves from any compendium, and grants them", () => {
    const uuid = "Compendium.module.things.Item.x";
    const move = { ...library.find("move", "hardened"), slug: "sand-legs", owner: "sailor", uuid } as ItemState;
    const theme = {
      ...themeOf("ranger"),
      slug: "sailor",
      granted: ["sand-legs", "lost"],
      options: [],
      choose: 0,
      uuid,
    };
    const custom = contextWith(move, theme);
    const { items, plan } = made(draftFrom({ race: "man", theme: "sailor", moves: ["tracker"] }, custom), custom);
    expect(slugsOf(items, "move")).toEqual(["adaptive", "sand-legs", "tracker"]);
    expect(plan.missing).toEqual(["lost"]);
  });
});

describe("an order", () => {
  test("takes what it names", () => {
    const order = {
      name: "Tam",
      look: "one ear",
      theme: "bard",
      stats: 2,
      moves: ["master-of-poison"],
      jobs: ["revenge"],
    };
    const { sheet, items, stats } = ordered(order);
    expect([sheet.look, stats]).toEqual(["One ear", themeOf("bard").statSets[2]]);
    expect(items.map(({ slug }) => slug)).toEqual(expect.arrayContaining(["master-of-poison", "revenge"]));
    const { items: attacks } = ordered({
      theme: "gladiator",
      weapons: [{ name: "Widow", base: "cord", options: ["long-blade"] }],
    });
    expect(attacks[0]).toMatchObject({ name: "Widow", harm: 3, tags: ["hand", "area", "blade"] });
  });

  test.each([
    [{ race: "gnome" }, "unknownSlug"],
    [{ theme: "warrior", moves: ["flying"] }, "unknownSlug"],
    [{ race: "elf", theme: "warrior", moves: ["tracker"] }, "notOffered"],
    [{ race: "elf", theme: "thief", moves: ["infamous", "v-for-vendetta"] }, "tooManyPicks"],
    [{ theme: "druid", gear: ["metal-sword"] }, "notOffered"],
    [{ theme: "thief", following: { picks: ["wings"] } }, "notOffered"],
    [{ theme: "druid", weapons: [{ base: "grip" }] }, "tooManyWeapons"],
    [{ theme: "gladiator", weapons: [{ base: "grip", options: ["long-blade", "head"] }] }, "overbuilt"],
    [{ theme: "gladiator", weapons: [{ base: "grip", options: ["long-blade"], material: "metal" }] }, "metalInKit"],
    [{ stats: 4 }, "badNumber"],
    [{ stats: { str: 9 } }, "badOrder"],
    [{ moves: "hardened" }, "badOrder"],
    [{ name: "  " }, "needsName"],
    [{ class: "bard" }, "unknownOption"],
    [null, "badOrder"],
  ])("%j is refused as %s", (order, reason) => expect(() => draftFrom(order, context)).toThrow(reason));
});

test("a sheet built by hand lists what it lacks, and its draft starts from what it has", () => {
  const items = [library.find("race", "man")!, themeOf("thief"), item("adaptive"), item("infamous")];
  const open = stillToChoose(blankSheet(), items, [], library).map(({ term }) => term);
  expect(open).toEqual(["stats", "extra", "gear", "following"]);
  const { picks } = draftOf("Tam", blankSheet(), items, context);
  expect(picks).toEqual({ race: ["man"], theme: ["thief"], "moves~thief": ["infamous"] });
});
