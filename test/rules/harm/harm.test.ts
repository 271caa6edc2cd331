import { describe, expect, test } from "vitest";
import { suitedTo } from "../../../src/rules/actors/led.ts";
import { incomingHarmOfCard } from "../../../src/rules/cards/changes.ts";
import { effect } from "../../../src/rules/content/effect.ts";
import { armorSum } from "../../../src/rules/harm/armor.ts";
import { resolveBlow } from "../../../src/rules/harm/resolve.ts";
import { modifierShape } from "../../../src/rules/held.ts";
import { compose } from "../../../src/rules/rolls/compose.ts";
import { total } from "../../../src/rules/sum.ts";
import { npcHealth, solHealth } from "../../../src/rules/wounds/sol.ts";
import { parse } from "../../../src/util/shape.ts";
import { item, library } from "../support/content.ts";
import { type Has, type PcSetup, read, TestGame } from "../support/game.ts";
import { changesSince } from "../support/observe.ts";

function seat(setup?: PcSetup, foeHas: Has = []) {
  const game = new TestGame();
  return { game, ash: game.pc("Ash", setup), bo: game.pc("Bo"), foe: game.npc("Foe", foeHas) };
}

describe("armor", () => {
  test.each([
    [[], 2],
    [["tough-as-hell"], 0],
  ])("3-harm on 1 armor with %j marks 2, and rolls +%i", async (has, added) => {
    const { game, ash } = seat({ has: ["quilted-coat", ...has] });
    expect(total((await game.harm(ash, 3)).blow.suffer!.modifiers)).toBe(added);
    expect(ash.system.harm.value).toBe(2);
  });

  test.each([
    [[], 3],
    [["mages-mantle"], 2],
  ])("3-harm ap on 2 armor with %j marks %i, whoever deals it", async (has, harm) => {
    for (const fromNpc of [false, true]) {
      const { game, ash, foe } = seat({ has: ["chitin-scale", ...has] });
      await game.harm(ash, 3, { tags: ["ap"], source: fromNpc ? foe : undefined });
      expect(ash.system.harm.value).toBe(harm);
    }
  });

  test("an ap spear that is only carried pierces nothing", async () => {
    const { game, ash, foe } = seat({ has: ["stinger-spear", "club"] }, ["quilted-coat"]);
    const [strike] = await game.land(await game.roll(ash, "go-into-combat", { attack: "club", targets: [foe] }));
    expect([strike?.tags, foe.system.harm.value]).toEqual([["hand"], 1]);
  });

  test("the GM's +1 survives a change of gear, and shows its note", () => {
    const { game, ash } = seat({ sheet: { armor: { adjustments: { a: { amount: 1, note: "Warded" } } } } });
    game.give(ash, "chitin-scale");
    expect(armorSum(game.actorState(ash))).toMatchObject({ value: 3, parts: [{ amount: 2 }, { label: "Warded" }] });
  });

  test("armor can count against missiles alone", () => {
    const effects = [parse(effect, { type: "armor", when: [{ on: "weapon", is: ["ranged"] }] })];
    const { game, ash } = seat({ has: [item("shell-shield", { worn: true, effects })] });
    expect([["close"], ["hand"]].map((tags) => armorSum(game.actorState(ash), tags).value)).toEqual([1, 0]);
  });
});

describe("Suffer Harm", () => {
  test("a 10 is the worst result, and forward does not touch it", async () => {
    const { game, ash, bo } = seat({ sheet: { modifiers: { a: parse(modifierShape) } } });
    const { suffer } = resolveBlow((await game.harm(ash, 2, { dice: [4, 4] })).blow);
    expect(suffer).toMatchObject({ total: 10, tier: "full", roll: { move: { inverted: true } } });
    expect(Object.keys(ash.system.modifiers)).toEqual(["a"]);
    await expect(game.helpOrInterfere(bo, await game.roll(ash, "suffer-harm"), "help")).rejects.toThrow("takesNoHelp");
  });

  const LESSER = ["footing", "grip", "track", "notice"];
  test.each<[number[], string, string, number]>([
    [[4, 4], "grievous", "out", 2],
    [[4, 4], "grievous", "worse", 3],
    ...LESSER.flatMap((id): [number[], string, string, number][] => [
      [[3, 3], "lesser", id, 2],
      [[1, 1], "lesser", id, 1],
    ]),
  ])("2-harm with dice %j and the %s pick %s marks %i", async (dice, list, id, harm) => {
    const { game, ash } = seat();
    const { message, blow } = await game.harm(ash, 2, { dice });
    await game.edit(message, { type: "pick", blow: blow.key, group: `suffer-harm~${list}`, options: [id] });
    expect(ash.system.harm.value).toBe(harm);
  });

  test("a 10+ can open two of the lesser picks, which take no harm off", async () => {
    const { game, ash } = seat();
    const { message, blow } = await game.harm(ash, 2, { dice: [6, 6] });
    await game.edit(message, {
      type: "pick",
      blow: blow.key,
      group: "suffer-harm~grievous",
      options: ["two-setbacks"],
    });
    await game.edit(message, { type: "pick", blow: blow.key, group: "suffer-harm~lesser", options: ["grip", "track"] });
    expect(resolveBlow(message.card.blows[blow.key]!).suffer?.groups[1]).toMatchObject({
      by: "gm",
      count: 2,
      done: true,
    });
    expect(ash.system.harm.value).toBe(2);
  });

  test("s-harm stuns, with no roll, segment or Hx", async () => {
    const { game, ash, bo } = seat();
    const before = game.snapshot();
    expect((await game.harm(ash, 2, { tags: ["s-harm"], source: bo })).blow.suffer).toBeNull();
    expect(changesSince(before, game)).toEqual(["Ash harm.stunned"]);
  });
});

describe("the Sol", () => {
  test("at harm 2, taking 3 is harm 5, or a debility and harm 3", async () => {
    const { game, ash } = seat({ harm: 2, cha: -1 });
    const { message, blow } = await game.harm(ash, 3);
    expect([ash.system.harm.value, resolveBlow(blow).debilities]).toEqual([5, ["str", "dex", "con", "wis"]]);
    await game.edit(message, { type: "debility", blow: blow.key, debility: "str" });
    expect(ash.system).toMatchObject({ harm: { value: 3 }, debilities: { str: true } });
  });

  test("6 is dying and 7 is dead, once confirmed", async () => {
    expect([solHealth(6, false), solHealth(7, false)]).toEqual(["dying", "dead"]);
    expect([npcHealth(2, true), npcHealth(3, false), npcHealth(4, false)]).toEqual(["dying", "dying", "dead"]);
    const { game, ash } = seat({ harm: 6 });
    const { message, blow } = await game.harm(ash, 3);
    expect(ash.system).toMatchObject({ harm: { value: 7 }, status: "play" });
    await game.edit(message, { type: "death", blow: blow.key });
    expect(ash.system.status).toBe("dead");
  });

  test("2 harm from a PC takes Hx +3 through a reset to +2", async () => {
    const { game, ash, bo } = seat({ sheet: { hx: { Bo: { value: 3, resets: 0 } } } });
    await game.harm(ash, 2, { source: bo });
    expect([ash.system.hx.Bo?.value, ash.system.xp.value]).toEqual([2, 1]);
  });

  test("revival with 2 stock and dice 4 and 4 leaves harm 4, stabilized until the next wound", async () => {
    const { game, ash, bo } = seat({ has: ["herbalism-kit"] });
    bo.system.harm.value = 6;
    await game.roll(ash, "herbalism-kit-revive", { spend: 2, dice: [4, 4], targets: [bo] });
    expect(game.snapshot()).toMatchObject({
      Bo: { harm: { value: 4, stabilized: true } },
      "herbalism-kit": { uses: { value: 4 } },
    });
    await game.harm(bo, 1);
    expect(bo.system.harm).toMatchObject({ value: 5, stabilized: false });
  });
});

describe("an exchange", () => {
  test("a Mut with a metal sword deals 5-harm, tough", async () => {
    const { game, ash } = seat({ has: ["strength-from-slavery", "metal-sword"] });
    const [strike] = incomingHarmOfCard((await game.roll(ash, "go-into-combat")).card);
    expect([total(strike!.harm), strike!.tags.includes("tough")]).toEqual([5, true]);
  });

  test("a Giant with a club deals 4 to a swordsman, and takes 2", async () => {
    const { game, ash, foe } = seat({ has: ["youre-a-fucking-giant", "club"] }, ["obsidian-sword"]);
    await game.land(await game.roll(ash, "go-into-combat", { targets: [foe] }));
    expect([foe.system.harm.value, ash.system.harm.value]).toEqual([4, 2]);
  });

  test("harm cannot be traded below 0", async () => {
    const { game, ash } = seat({ has: ["club"] });
    const roll = await game.roll(ash, "go-into-combat", { total: 10 });
    const trades = () => read(roll).groups[1];
    await game.pick(roll, "footing", "grip");
    expect(trades()?.barred).toEqual(["track", "notice"]);
    await expect(game.pick(roll, "track")).rejects.toThrow("picksDoNotFit");
    await game.pick(roll, "terrible-harm", "track");
    await game.edit(roll, { type: "pick", group: "go-into-combat~edge", options: ["dismay"] });
    expect(trades()).toMatchObject({ reopened: true, chosen: [] });
  });

  test("harm from a pick further down the card can be traded", async () => {
    const { game, ash } = seat({ has: ["arcane-blast"] });
    const roll = await game.roll(ash, "arcane-blast");
    await game.pick(roll, "searing", "footing", "grip", "track");
    expect(read(roll).groups[0]?.barred).toEqual(["notice"]);
  });

  test.each([8, 10])("Demand For Blood on %i sweeps, or wins the crowd", async (sum) => {
    const { game, ash } = seat({ has: ["demand-for-blood", "club"] });
    const fight = () => game.roll(ash, "go-into-combat", { total: sum });
    const [sweep, crowd] = [await fight(), await fight()];
    await game.pick(sweep!, "sweep");
    await game.pick(crowd!, "crowd");
    expect(incomingHarmOfCard(sweep!.card)[0]?.tags).toContain("area");
    expect(Object.values(ash.system.modifiers)).toMatchObject([{ kind: "forward", amount: 1 }]);
  });

  test("a crossbow is spent by a shot that misses, but by Threaten Violence only once it strikes", async () => {
    const { game, ash } = seat({ has: ["crossbow"] });
    const before = game.snapshot();
    const demand = await game.roll(ash, "threaten-violence", { total: 10 });
    expect(changesSince(before, game)).toEqual([]);
    await game.pick(demand, "resist");
    expect(changesSince(before, game)).toEqual(["crossbow spent"]);
    await game.undo(demand);
    expect((await game.roll(ash, "go-into-combat", { total: 4 })).card.addend).toBe("dex");
    expect(changesSince(before, game)).toEqual(["crossbow spent"]);
    expect(game.plan(ash, "go-into-combat").roll.warnings).toMatchObject([{ term: "armSpent" }]);
  });
});

describe("followings", () => {
  /** Ash leads one following against another, and every blow lands. */
  async function battle(own: [string, ...string[]], enemy: [string, ...string[]], defendingTemple = false) {
    const { game, ash } = seat({ has: ["chitin-scale"] });
    const ours = game.following("Ours", own[0], own.slice(1), ash);
    const theirs = game.following("Theirs", enemy[0], enemy.slice(1));
    ours.system.defendingTemple = defendingTemple;
    const fight = await game.roll(ash, "go-into-combat", { attack: ours.uuid, targets: [theirs] });
    // The leader's share appears once the blow at their following has landed.
    for (let clicks = 0; clicks < 2; clicks++) await game.land(fight);
    return { ours: ours.system.harm.value, theirs: theirs.system.harm.value, leader: ash.system.harm.value };
  }

  test("a medium legion deals 3 to a small gang, and takes none", async () => {
    expect(await battle(["district"], ["gang"])).toEqual({ ours: 0, theirs: 3, leader: 0 });
  });

  test("a leader shares what gets through to their gang, whatever they wear", async () => {
    expect(await battle(["gang"], ["district"])).toEqual({ ours: 3, theirs: 0, leader: 3 });
  });

  test("a leader who is not in the fight is spared unless someone says so", async () => {
    const { game, ash } = seat();
    const { message } = await game.harm(game.following("Ours", "gang", [], ash), 3);
    expect(incomingHarmOfCard(message.card)[1]).toMatchObject({
      to: { name: "Ash" },
      spared: true,
      harm: [{ amount: 2 }],
    });
    expect(ash.system.harm.value).toBe(0);
  });

  test("an earth cult takes 2 less", async () => {
    const enemy: [string, string] = ["gang", "well-armed"];
    expect([(await battle(["cult"], enemy)).ours, (await battle(["cult", "earth"], enemy)).ours]).toEqual([3, 1]);
  });

  test.each([
    [[], false, 3],
    [[], true, 2],
    [["mighty-temple"], true, 1],
    [["flimsy-temple"], true, 3],
  ])("a legion with %j, defending its temple: %s, takes %i", async (picks, defending, harm) => {
    expect((await battle(["district", ...picks], ["district", "fine-armory"], defending)).ours).toBe(harm);
  });

  test("a leader of two has a choice, and the roll touches only the one chosen", async () => {
    const { game, ash } = seat({ has: ["tithing"] });
    const [, second] = ["First", "Second"].map((name) => game.following(name, "cult", [], ash));
    expect(
      suitedTo(game.repertoire(ash).followings, compose(library.findMove("tithing")!, library.findMove)),
    ).toHaveLength(2);
    const before = game.snapshot();
    await game.roll(ash, "tithing", { following: second, total: 5 });
    expect(changesSince(before, game)).toEqual(["Second in want desertion"]);
  });

  test("a market's arms add harm in surplus, and do not stack with worn armor", async () => {
    const { game, ash } = seat({ has: ["wheeling-and-dealing", "club"] });
    game.following("Stall", "market", ["arms"], ash);
    await game.roll(ash, "wheeling-and-dealing", { total: 10 });
    expect(total(incomingHarmOfCard((await game.roll(ash, "go-into-combat")).card)[0]!.harm)).toBe(3);
    expect(armorSum(game.actorState(ash)).value).toBe(1);
    game.give(ash, "quilted-coat");
    expect(armorSum(game.actorState(ash)).value).toBe(1);
  });
});
