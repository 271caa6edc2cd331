import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { incomingHarmOfCard } from "../../src/rules/cards/changes.ts";
import { diceTotal, odds } from "../../src/rules/dice.ts";
import { pitchCamp } from "../../src/rules/expedition/camp.ts";
import { damageAt, damageDie, gauge, hitPointsOf } from "../../src/rules/harm/hit-points.ts";
import { woundOf } from "../../src/rules/harm/resolve.ts";
import { blowKey, incomingHarm } from "../../src/rules/harm/incoming.ts";
import { loseHxResetting } from "../../src/rules/ledger/hx.ts";
import { consequencesOf } from "../../src/rules/rolls/read.ts";
import { part } from "../../src/rules/sum.ts";
import { EXPEDITION, item } from "./support/shelf.ts";
import { playerOf, read, Table } from "./support/table.ts";

function tableWith(wounds = "sol") {
  const table = new Table();
  table.house = { ...table.house, expedition: true, wounds };
  return table;
}

const SWORD = item("club", { harm: 3, tags: ["hand"], material: "wood" });
const FIGHT = ["strike", "counter"];
const plain = (rolls) => ({ rolls, miss: [], partial: [], full: [] });

/** From the rule text: what is rolled, then for each result who picks how many of how many, and what else follows. */
const EXPECTED = {
  aid: { rolls: null, always: ["modifier"] },
  parley: plain("cha"),
  "deal-damage": { rolls: null, always: ["strike"] },
  defend: { ...plain("con"), partial: ["hold 1"], full: ["hold 3"] },
  "give-chase": { ...plain("dex"), partial: ["target 1/3"] },
  "hack-slash": { ...plain("str"), partial: FIGHT, full: ["roller 1/2", ...FIGHT] },
  "level-up-it-doesnt-go-to-11": { rolls: null, always: [] },
  "steeped-in-lore": { ...plain("int"), partial: ["roller 2/4"], full: ["roller 3/4"] },
  "i-know-a-guy": { ...plain("cha"), miss: ["gm 1/4"], partial: ["roller 1/4"] },
  supply: { ...plain("cha"), partial: ["gm 1/5"] },
  "make-camp": { ...plain("nothing"), miss: ["draw", "move"], partial: ["gm 1/4"] },
  "scout-ahead": { ...plain("wis"), partial: ["roller 1/4"], full: ["roller 2/4"] },
  "take-watch": { ...plain("wis"), miss: ["experience"], full: ["modifier"] },
  "undertake-a-perilous-journey": { rolls: null, always: [] },
  navigate: { ...plain("int"), partial: ["gm 1/3"] },
  "manage-provisions": { ...plain("wis"), full: ["roller 1/2"] },
};

test("every expedition move has an expectation", () => {
  expect(EXPEDITION.map(({ slug }) => slug).toSorted()).toEqual(Object.keys(EXPECTED).toSorted());
});

describe.each(Object.entries(EXPECTED))("%s", (slug, expected) => {
  test.each(
    expected.rolls
      ? [
          ["miss", 6],
          ["partial", 8],
          ["full", 10],
        ]
      : [["always", 0]],
  )("%s", (result, total) => {
    const table = tableWith();
    const [ash, bo] = [table.pc("Ash", { has: [slug, SWORD] }), table.pc("Bo")];
    const before = table.snapshot();
    const message = table.roll(ash, slug, { total, targets: [bo] });
    const { groups, happenings } = read(message);
    expect(message.card.addend).toBe(expected.rolls);
    expect([
      ...groups.map(({ by, count, options }) => `${by} ${count}/${options.length}`),
      ...happenings.map(({ consequence: c }) => (c.type === "hold" ? `hold ${c.amount}` : c.type)),
    ]).toEqual(expected[result]);
    table.undo(message);
    expect(table.snapshot()).toEqual(before);
  });
});

test.each([
  ["make-camp", 8, "discovery", ["Discoveries"]],
  ["make-camp", 8, "danger", ["Dangers"]],
  ["make-camp", 8, "restless", []],
  ["scout-ahead", 8, "discovery", ["Discoveries"]],
  ["scout-ahead", 8, "danger", ["Dangers"]],
  ["navigate", 8, "discovery", ["Discoveries"]],
  ["navigate", 8, "danger", ["Dangers"]],
])("%s at %i, picking %s, draws from %j", (slug, total, option, tables) => {
  const table = tableWith();
  const message = table.roll(table.pc("Ash", { has: [slug] }), slug, { total });
  table.pick(message, option);
  expect(consequencesOf(read(message), "draw").map(({ consequence }) => consequence.table)).toEqual(tables);
});

test.each([["take-watch"], ["manage-provisions", "feast"]])("%s gives the whole party +1 forward", (slug, ...picks) => {
  const table = tableWith();
  const party = [table.pc("Ash", { has: [slug] }), table.pc("Bo")];
  table.pick(table.roll(party[0], slug, { total: 10 }), ...picks);
  for (const { system } of party)
    expect(Object.values(system.modifiers)).toMatchObject([{ amount: 1, kind: "forward" }]);
});

describe("advantage", () => {
  test("2, 5 and 6 come to 11 with it, and 7 against", () => {
    expect([diceTotal([2, 5, 6], 1), diceTotal([2, 5, 6], -1)]).toEqual([11, 7]);
  });

  test("the odds are those of three dice", () => {
    expect(odds(0, 1)).toEqual({ miss: 42, partial: 97, full: 77, throws: 216 });
    expect(odds(0, -1)).toEqual({ miss: 147, partial: 58, full: 11, throws: 216 });
  });

  test("Aid gives it once, it does not stack, and disadvantage cancels it", () => {
    const table = tableWith();
    const [ash, bo] = [table.pc("Ash", { has: ["aid"] }), table.pc("Bo")];
    table.roll(ash, "aid", { targets: [bo] });
    table.roll(ash, "aid", { targets: [bo] });
    expect(table.plan(bo, "act-stealthily", { advantage: -1 }).roll.advantage).toBe(0);
    expect(read(table.roll(bo, "act-stealthily", { dice: [2, 5, 6] })).total).toBe(11);
    expect(table.plan(bo, "act-stealthily").roll.advantage).toBe(0);
  });
});

test("swaps and bonuses carry to a move's counterpart, and Give Chase rolls what it is asked to", () => {
  const table = tableWith();
  const has = [
    "parley",
    "hack-slash",
    "navigate",
    "give-chase",
    "easy-to-trust",
    "precision-with-a-blade",
    "intrepid-guide",
    "bone-knife",
  ];
  const ash = table.pc("Ash", { has, wis: 2, dex: 1 });
  expect(table.plan(ash, "parley", { approach: "coercing" }).roll.addend).toBe("wis");
  expect(table.plan(ash, "hack-slash").roll.addend).toBe("dex");
  expect(table.plan(ash, "navigate").roll.modifiers.map(({ amount }) => amount)).toEqual([0, 1]);
  expect(
    ["outrun", "outlast", "track"].map((approach) => table.plan(ash, "give-chase", { approach }).roll.addend),
  ).toEqual(["dex", "con", "wis"]);
});

function strike(table, draft = {}, dice = [6, 2, 4]) {
  const [ash, foe] = [
    table.pc("Ash", { has: ["deal-damage", SWORD] }),
    table.npc("Foe", [], { armor: { base: 1 }, hp: { max: 9 } }),
  ];
  const message = table.roll(ash, "deal-damage", { targets: [foe] });
  table.edit(message, { type: "draft", blow: blowKey("strike", foe.party), draft });
  return { foe, message, dealt: woundOf(table.land(message, dice)[0]).sum.value };
}

describe("under the Sol", () => {
  test.each([
    [{}, 2],
    [{ assistants: 3 }, 3],
    [{ advantage: 1 }, 3],
    [{ advantage: -1 }, 1],
    [{ cover: 2 }, 0],
  ])("3-harm on 1 armor with %j deals %i", (draft, harm) => {
    expect(strike(tableWith(), draft).foe.system.harm.value).toBe(harm);
  });

  test("Hack & Slash either evades or deals 1 more", () => {
    for (const [option, dealt, taken] of [
      ["evade", 3, 0],
      ["press", 4, 1],
    ]) {
      const table = tableWith();
      const [ash, foe] = [table.pc("Ash", { has: ["hack-slash", SWORD] }), table.npc("Foe")];
      const message = table.roll(ash, "hack-slash", { targets: [foe], total: 10 });
      table.pick(message, option);
      table.land(message);
      expect([foe.system.harm.value, ash.system.harm.value]).toEqual([dealt, taken]);
    }
  });
});

describe("under hit points", () => {
  test("a d8 shows 6, one assists, against 1 armor and partial cover: 5, and undo gives it back", () => {
    const table = tableWith("hp");
    const { foe, message } = strike(table, { assistants: 1, cover: 1 });
    expect([foe.system.hp.damage, foe.system.harm.value]).toEqual([5, 0]);
    table.undo(message);
    expect(foe.system.hp.damage).toBe(0);
  });

  test("advantage keeps the higher die, and disadvantage the lower", () => {
    expect([1, -1].map((advantage) => strike(tableWith("hp"), { advantage }).dealt)).toEqual([5, 1]);
  });

  test("the die follows the harm, and the maximum follows theme and Con", () => {
    expect([0, 1, 2, 3, 4, 5, 9].map(damageDie)).toEqual([0, 4, 6, 8, 10, 12, 12]);
    const table = tableWith("hp");
    const max = (theme, con) => hitPointsOf(table.actorState(table.pc(theme, { has: [theme], con }))).max;
    expect([max("warrior", 3), max("ranger", 0), max("druid", 1), max("thief", 2), max("defiler", -1)]).toEqual([
      28, 18, 19, 22, 12,
    ]);
  });

  test("Hack & Slash's harder blow adds a d6, and a PC rolls no Suffer Harm and takes no debility", () => {
    const table = tableWith("hp");
    const [ash, foe] = [
      table.pc("Ash", { has: ["hack-slash", SWORD] }),
      table.npc("Foe", [SWORD], { hp: { max: 20 } }),
    ];
    const message = table.roll(ash, "hack-slash", { targets: [foe], total: 10 });
    table.pick(message, "press");
    const [, back] = table.land(message, [8, 3]);
    expect([foe.system.hp.damage, ash.system.hp.damage]).toEqual([11, 8]);
    expect([back.suffer.dice, woundOf(back).debilities]).toEqual([[], []]);
  });

  test("a segment is a sixth, rounded up, and Hx counts whole ones", () => {
    const table = tableWith("hp");
    const [ash, bo] = [table.pc("Ash", { has: ["natures-caress"] }), table.pc("Bo", { has: ["druid"], con: 1 })];
    table.harm(bo, 3, { source: ash, dice: [7] });
    expect([bo.system.hp.damage, bo.system.hx.Ash.value]).toEqual([7, 1]);
    table.roll(ash, "natures-caress", { targets: [bo], total: 10 });
    table.roll(ash, "natures-caress", { targets: [bo], total: 10 });
    expect([bo.system.hp.damage, ash.system.hx.Bo.value]).toEqual([0, 1]);
  });

  test("a miss marks one experience, also on Take Watch, and a highlight none", () => {
    const table = tableWith("hp");
    const ash = table.pc("Ash", { has: ["take-watch"], highlighted: ["dex", "wis"] });
    const xp = (slug, total) => (table.roll(ash, slug, { total }), ash.system.xp.value);
    expect([xp("act-stealthily", 8), xp("act-stealthily", 6), xp("take-watch", 6)]).toEqual([0, 1, 2]);
  });

  test("a gang keeps its harm table", () => {
    const table = tableWith("hp");
    const gang = table.following("Gang", "gang", []);
    table.harm(gang, 3);
    expect(gang.system.harm.value).toBe(2);
  });

  test("clicking a segment of the gauge shows that segment", () => {
    const shown = fc.property(fc.integer({ min: 6, max: 60 }), fc.integer({ min: 0, max: 6 }), (max, segments) => {
      expect(gauge({ max, damage: damageAt(segments, max) })).toBe(segments);
    });
    fc.assert(shown, { seed: 8 });
  });
});

test("Defend takes a blow, halves it and hits back, each once, and an undo puts the blow back", () => {
  const table = tableWith();
  const [ash, bo, foe] = [table.pc("Ash", { has: ["defend", SWORD] }), table.pc("Bo"), table.npc("Foe")];
  table.roll(ash, "defend", { total: 10 });
  const blow = incomingHarm({ key: blowKey("harm", bo.party), from: foe.party, to: bo.party, harm: [part("Maul", 5)] });
  const attack = table.post("harm", { threats: [blow] });

  table.undo(table.spend(ash, "take", attack, blow));
  expect(incomingHarmOfCard(attack.card)[0].to.name).toBe("Bo");
  table.spend(ash, "take", attack, blow);
  table.spend(ash, "halve", attack, blow);
  expect(table.spends(ash).map(({ option }) => option.id)).toEqual(["draw", "strike"]);
  table.land(table.spend(ash, "strike", attack, blow));
  table.land(attack);
  expect([ash, bo, foe].map(({ system }) => system.harm.value)).toEqual([2, 0, 2]);
  expect(ash.system.hold).toEqual({});
});

describe("camp", () => {
  const camp = (table, ...party) =>
    table.post("camp", { caller: party[0].party, campers: pitchCamp(party.map((pc) => table.actorState(pc))) });
  const enter = (table, message, key, value, sender) => table.edit(message, { type: "enter", key, value }, sender);

  test("a fed night's sleep at 4 of 19 hit points leaves 14", () => {
    const table = tableWith("hp");
    const ash = table.pc("Ash", { has: ["druid", "rations"], con: 1, sheet: { hp: { damage: 15 } } });
    enter(table, camp(table, ash), "morning", { sleepers: [{ uuid: ash.uuid, harm: 15, maxHp: 19 }] });
    expect(19 - ash.system.hp.damage).toBe(14);
  });

  test("one ray heals, never the sphere, and only for those who ate and slept; friends share rations", () => {
    const table = tableWith();
    const rations = item("rations", { uses: { value: 3, max: 10 } });
    const party = [
      table.pc("Ash", { has: [rations], harm: 3 }),
      table.pc("Bo", { harm: 4 }),
      table.pc("Cy", { harm: 1 }),
      table.pc("Di", { harm: 1 }),
    ];
    const before = table.snapshot();
    const message = camp(table, ...party);
    expect(() => enter(table, message, "camper", { id: "Cy", sleeps: false }, playerOf(party[0]))).toThrow("notYours");
    expect(() => enter(table, message, "camper", { id: "Di", meal: "ration" })).toThrow("noRations");
    expect(() => enter(table, message, "morning", {}, playerOf(party[0]))).toThrow("notYours");
    enter(table, message, "camper", { id: "Cy", sleeps: false }, playerOf(party[2]));
    enter(table, message, "morning", {
      sleepers: party.map(({ uuid, system }) => ({ uuid, harm: system.harm.value })),
    });
    expect(party.map(({ system }) => system.harm.value)).toEqual([2, 4, 1, 1]);
    expect(party[0].items[0].system.uses.value).toBe(0);
    table.undo(message);
    expect(table.snapshot()).toEqual(before);
  });
});

describe("house rules", () => {
  test("a table can play without Suffer Harm, or without debilities", () => {
    const table = new Table();
    table.house = { ...table.house, sufferHarm: false, debilities: false };
    const { blow } = table.harm(table.pc("Ash"), 5);
    expect([blow.suffer.dice, woundOf(blow).debilities, woundOf(blow).after]).toEqual([[], [], 5]);
  });

  test("Hx resets at −3, one point at a time", () => {
    expect([loseHxResetting(-1, 1), loseHxResetting(-2, 1), loseHxResetting(-2, 2)]).toEqual([
      { value: -2, earned: 0 },
      { value: 0, earned: 1 },
      { value: -1, earned: 1 },
    ]);
  });
});
