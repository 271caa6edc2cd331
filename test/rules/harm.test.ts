import { describe, expect, test } from "vitest";
import { modifierShape } from "../../src/rules/actors/character.ts";
import { incomingHarmOfCard } from "../../src/rules/cards/changes.ts";
import { armorSum } from "../../src/rules/harm/armor.ts";
import { woundOf } from "../../src/rules/harm/resolve.ts";
import { npcState, solState } from "../../src/rules/harm/sol.ts";
import { followingsFor } from "../../src/rules/rolls/questions.ts";
import { compose } from "../../src/rules/rolls/compose.ts";
import { parse } from "../../src/util/shape.ts";
import { total } from "../../src/rules/sum.ts";
import { changesSince } from "./support/observe.ts";
import { shelf } from "./support/shelf.ts";
import { read, Table } from "./support/table.ts";
import type { Has, PcSetup } from "./support/world.ts";

function seat(setup?: PcSetup, foeHas: Has = []) {
  const table = new Table();
  return { table, ash: table.pc("Ash", setup), bo: table.pc("Bo"), foe: table.npc("Foe", foeHas) };
}

describe("armor", () => {
  test.each([
    [[], 2],
    [["tough-as-hell"], 0],
  ])("3-harm on 1 armor with %j marks 2, and rolls +%i", (has, added) => {
    const { table, ash } = seat({ has: ["quilted-coat", ...has] });
    expect(total(table.harm(ash, 3).blow.suffer!.modifiers)).toBe(added);
    expect(ash.system.harm.value).toBe(2);
  });

  test.each([
    [[], 3],
    [["mages-mantle"], 2],
  ])("3-harm ap on 2 armor with %j marks %i, whoever deals it", (has, harm) => {
    for (const fromNpc of [false, true]) {
      const { table, ash, foe } = seat({ has: ["chitin-scale", ...has] });
      table.harm(ash, 3, { tags: ["ap"], source: fromNpc ? foe : undefined });
      expect(ash.system.harm.value).toBe(harm);
    }
  });

  test("an ap spear that is only carried pierces nothing", () => {
    const { table, ash, foe } = seat({ has: ["stinger-spear", "club"] }, ["quilted-coat"]);
    const [strike] = table.land(table.roll(ash, "go-into-combat", { arm: "club", targets: [foe] }));
    expect([strike?.tags, foe.system.harm.value]).toEqual([["hand"], 1]);
  });

  test("the GM's +1 survives a change of gear, and shows its note", () => {
    const { table, ash } = seat({ sheet: { armor: { adjustments: { a: { amount: 1, note: "Warded" } } } } });
    table.give(ash, "chitin-scale");
    expect(armorSum(table.actorState(ash))).toMatchObject({ value: 3, parts: [{ amount: 2 }, { label: "Warded" }] });
  });

  test("a shield counts against missiles alone", () => {
    const { table, ash } = seat({ has: ["shell-shield"] });
    expect([["close"], ["hand"]].map((tags) => armorSum(table.actorState(ash), tags).value)).toEqual([1, 0]);
  });
});

describe("Suffer Harm", () => {
  test("a 10 is the worst result, and forward does not touch it", () => {
    const { table, ash, bo } = seat({ sheet: { modifiers: { a: parse(modifierShape) } } });
    const { suffer } = woundOf(table.harm(ash, 2, { dice: [4, 4] }).blow);
    expect(suffer).toMatchObject({ total: 10, tier: "full", roll: { move: { inverted: true } } });
    expect(Object.keys(ash.system.modifiers)).toEqual(["a"]);
    expect(() => table.meddle(bo, table.roll(ash, "suffer-harm"), "help")).toThrow("takesNoHelp");
  });

  const LESSER = ["footing", "grip", "track", "notice"];
  test.each<[number[], string, string, number]>([
    [[4, 4], "grievous", "out", 2],
    [[4, 4], "grievous", "worse", 3],
    ...LESSER.flatMap((id): [number[], string, string, number][] => [
      [[3, 3], "lesser", id, 2],
      [[1, 1], "lesser", id, 1],
    ]),
  ])("2-harm with dice %j and the %s pick %s marks %i", (dice, list, id, harm) => {
    const { table, ash } = seat();
    const { message, blow } = table.harm(ash, 2, { dice });
    table.edit(message, { type: "pick", blow: blow.key, group: `suffer-harm~${list}`, options: [id] });
    expect(ash.system.harm.value).toBe(harm);
  });

  test("a 10+ can open two of the lesser picks, which take no harm off", () => {
    const { table, ash } = seat();
    const { message, blow } = table.harm(ash, 2, { dice: [6, 6] });
    table.edit(message, { type: "pick", blow: blow.key, group: "suffer-harm~grievous", options: ["two-setbacks"] });
    table.edit(message, { type: "pick", blow: blow.key, group: "suffer-harm~lesser", options: ["grip", "track"] });
    expect(woundOf(message.card.blows[blow.key]!).suffer?.groups[1]).toMatchObject({ by: "gm", count: 2, done: true });
    expect(ash.system.harm.value).toBe(2);
  });

  test("s-harm stuns, with no roll, segment or Hx", () => {
    const { table, ash, bo } = seat();
    const before = table.snapshot();
    expect(table.harm(ash, 2, { tags: ["s-harm"], source: bo }).blow.suffer).toBeNull();
    expect(changesSince(before, table)).toEqual(["Ash harm.stunned"]);
  });
});

describe("the Sol", () => {
  test("at harm 2, taking 3 is harm 5, or a debility and harm 3", () => {
    const { table, ash } = seat({ harm: 2, cha: -1 });
    const { message, blow } = table.harm(ash, 3);
    expect([ash.system.harm.value, woundOf(blow).debilities]).toEqual([5, ["str", "dex", "con", "wis"]]);
    table.edit(message, { type: "debility", blow: blow.key, debility: "str" });
    expect(ash.system).toMatchObject({ harm: { value: 3 }, debilities: { str: true } });
  });

  test("6 is dying and 7 is dead, once confirmed", () => {
    expect([solState(6, false), solState(7, false)]).toEqual(["dying", "dead"]);
    expect([npcState(2, true), npcState(3, false), npcState(4, false)]).toEqual(["dying", "dying", "dead"]);
    const { table, ash } = seat({ harm: 6 });
    const { message, blow } = table.harm(ash, 3);
    expect(ash.system).toMatchObject({ harm: { value: 7 }, status: "play" });
    table.edit(message, { type: "death", blow: blow.key });
    expect(ash.system.status).toBe("dead");
  });

  test("2 harm from a PC takes Hx +3 through a reset to +2", () => {
    const { table, ash, bo } = seat({ sheet: { hx: { Bo: { value: 3, resets: 0 } } } });
    table.harm(ash, 2, { source: bo });
    expect([ash.system.hx.Bo?.value, ash.system.xp.value]).toEqual([2, 1]);
  });

  test("revival with 2 stock and dice 4 and 4 leaves harm 4, stabilized until the next wound", () => {
    const { table, ash, bo } = seat({ has: ["herbalism-kit"] });
    bo.system.harm.value = 6;
    table.roll(ash, "herbalism-kit-revive", { spend: 2, dice: [4, 4], targets: [bo] });
    expect(table.snapshot()).toMatchObject({
      Bo: { harm: { value: 4, stabilized: true } },
      "herbalism-kit": { uses: { value: 4 } },
    });
    table.harm(bo, 1);
    expect(bo.system.harm).toMatchObject({ value: 5, stabilized: false });
  });
});

describe("an exchange", () => {
  test("a Mut with a metal sword deals 5-harm, tough", () => {
    const { table, ash } = seat({ has: ["strength-from-slavery", "metal-sword"] });
    const [strike] = incomingHarmOfCard(table.roll(ash, "go-into-combat").card);
    expect([total(strike!.harm), strike!.tags.includes("tough")]).toEqual([5, true]);
  });

  test("a Giant with a club deals 4 to a swordsman, and takes 2", () => {
    const { table, ash, foe } = seat({ has: ["youre-a-fucking-giant", "club"] }, ["obsidian-sword"]);
    table.land(table.roll(ash, "go-into-combat", { targets: [foe] }));
    expect([foe.system.harm.value, ash.system.harm.value]).toEqual([4, 2]);
  });

  test("harm cannot be traded below 0", () => {
    const { table, ash } = seat({ has: ["club"] });
    const roll = table.roll(ash, "go-into-combat", { total: 10 });
    const trades = () => read(roll).groups[1];
    table.pick(roll, "footing", "grip");
    expect(trades()?.barred).toEqual(["track", "notice"]);
    expect(() => table.pick(roll, "track")).toThrow("picksDoNotFit");
    table.pick(roll, "terrible-harm", "track");
    table.edit(roll, { type: "pick", group: "go-into-combat~edge", options: ["dismay"] });
    expect(trades()).toMatchObject({ reopened: true, chosen: [] });
  });

  test("harm from a pick further down the card can be traded", () => {
    const { table, ash } = seat({ has: ["arcane-blast"] });
    const roll = table.roll(ash, "arcane-blast");
    table.pick(roll, "searing", "footing", "grip", "track");
    expect(read(roll).groups[0]?.barred).toEqual(["notice"]);
  });

  test.each([8, 10])("Demand For Blood on %i sweeps, or wins the crowd", (sum) => {
    const { table, ash } = seat({ has: ["demand-for-blood", "club"] });
    const [sweep, crowd] = [1, 2].map(() => table.roll(ash, "go-into-combat", { total: sum }));
    table.pick(sweep!, "sweep");
    table.pick(crowd!, "crowd");
    expect(incomingHarmOfCard(sweep!.card)[0]?.tags).toContain("area");
    expect(Object.values(ash.system.modifiers)).toMatchObject([{ kind: "forward", amount: 1 }]);
  });

  test("a crossbow is spent by a shot that misses, but not by a threat until it is carried out", () => {
    const { table, ash } = seat({ has: ["crossbow"] });
    const before = table.snapshot();
    const threat = table.roll(ash, "threaten-violence", { total: 10 });
    expect(changesSince(before, table)).toEqual([]);
    table.pick(threat, "resist");
    expect(changesSince(before, table)).toEqual(["crossbow spent"]);
    table.undo(threat);
    expect(table.roll(ash, "go-into-combat", { total: 4 }).card.addend).toBe("dex");
    expect(changesSince(before, table)).toEqual(["crossbow spent"]);
    expect(table.plan(ash, "go-into-combat").roll.warnings).toMatchObject([{ term: "armSpent" }]);
  });
});

describe("followings", () => {
  /** Ash leads one following against another, and every blow lands. */
  function battle(own: [string, ...string[]], enemy: [string, ...string[]], defendingTemple = false) {
    const { table, ash } = seat({ has: ["chitin-scale"] });
    const ours = table.following("Ours", own[0], own.slice(1), ash);
    const theirs = table.following("Theirs", enemy[0], enemy.slice(1));
    ours.system.defendingTemple = defendingTemple;
    table.land(table.roll(ash, "go-into-combat", { arm: ours.uuid, targets: [theirs] }));
    return { ours: ours.system.harm.value, theirs: theirs.system.harm.value, leader: ash.system.harm.value };
  }

  test("a medium legion deals 3 to a small gang, and takes none", () => {
    expect(battle(["district"], ["gang"])).toEqual({ ours: 0, theirs: 3, leader: 0 });
  });

  test("a leader shares what gets through to their gang, whatever they wear", () => {
    expect(battle(["gang"], ["district"])).toEqual({ ours: 3, theirs: 0, leader: 3 });
  });

  test("a leader who is not in the fight is spared unless someone says so", () => {
    const { table, ash } = seat();
    const { message } = table.harm(table.following("Ours", "gang", [], ash), 3);
    expect(incomingHarmOfCard(message.card)[1]).toMatchObject({
      to: { name: "Ash" },
      spared: true,
      harm: [{ amount: 2 }],
    });
    expect(ash.system.harm.value).toBe(0);
  });

  test("an earth cult takes 2 less", () => {
    const enemy: [string, string] = ["gang", "well-armed"];
    expect([battle(["cult"], enemy).ours, battle(["cult", "earth"], enemy).ours]).toEqual([3, 1]);
  });

  test.each([
    [[], false, 3],
    [[], true, 2],
    [["mighty-temple"], true, 1],
    [["flimsy-temple"], true, 3],
  ])("a legion with %j, defending its temple: %s, takes %i", (picks, defending, harm) => {
    expect(battle(["district", ...picks], ["district", "fine-armory"], defending).ours).toBe(harm);
  });

  test("a leader of two has a choice, and the roll touches only the one chosen", () => {
    const { table, ash } = seat({ has: ["tithing"] });
    const [, second] = ["First", "Second"].map((name) => table.following(name, "cult", [], ash));
    expect(followingsFor(table.repertoire(ash), compose(shelf.findMove("tithing")!, shelf.findMove))).toHaveLength(2);
    const before = table.snapshot();
    table.roll(ash, "tithing", { following: second, total: 5 });
    expect(changesSince(before, table)).toEqual(["Second in want desertion"]);
  });

  test("a market's arms add harm in surplus, and do not stack with worn armor", () => {
    const { table, ash } = seat({ has: ["wheeling-and-dealing", "club"] });
    table.following("Stall", "market", ["arms"], ash);
    table.roll(ash, "wheeling-and-dealing", { total: 10 });
    expect(total(incomingHarmOfCard(table.roll(ash, "go-into-combat").card)[0]!.harm)).toBe(3);
    expect(armorSum(table.actorState(ash)).value).toBe(1);
    table.give(ash, "quilted-coat");
    expect(armorSum(table.actorState(ash)).value).toBe(1);
  });
});
