import { describe, expect, test } from "vitest";
import { blowsOn, redraft } from "../../../src/rules/engine/harm/blows.ts";
import { attackWith } from "../../../src/rules/engine/harm/harm.ts";
import { effectsOn } from "../../../src/rules/rolls/result.ts";
import { total } from "../../../src/rules/sum.ts";
import { seat } from "../ledger/seat.ts";
import { item } from "../support/content.ts";
import { type PcSetup, read } from "../support/game.ts";

function fight(setup: PcSetup) {
  const seated = seat(setup);
  const foes = ["Kor", "Lem", "Mab"].map((name) => seated.game.npc(name));
  return { ...seated, foes, harms: () => foes.map(({ system }) => system.harm.value) };
}

describe("an attack on three foes", () => {
  test.each([
    ["go-into-combat", "club", [], [2, 0, 0]],
    ["go-into-combat", "quarterstaff", [], [1, 1, 1]],
    ["go-into-combat", "club", ["sweep"], [2, 2, 2]],
    ["threaten-violence", "club", ["resist"], [2, 0, 0]],
    ["hack-slash", "club", [], [2, 0, 0]],
    ["deal-damage", "club", [], [2, 2, 2]],
    ["arcane-blast", "club", ["far"], [2, 0, 0]],
    ["arcane-blast", "club", ["area"], [2, 2, 2]],
  ])("%s with a %s and the picks %j deals %j", async (move, weapon, picks, dealt) => {
    const { game, ash, foes, harms } = fight({ has: [weapon, "demand-for-blood", "arcane-blast"] });
    game.house = { ...game.house, expedition: true };
    const roll = await game.roll(ash, move, { targets: foes });
    await game.pick(roll, ...picks);
    await game.land(roll);
    expect(harms()).toEqual(dealt);
  });

  test("hits another if the GM lets it", async () => {
    const { game, ash, foes, harms } = fight({ has: ["club"] });
    const roll = await game.roll(ash, "go-into-combat", { targets: foes });
    const { blow } = blowsOn(game.gm, roll, game.library).find((one) => one.blow.to.name === "Mab");
    await redraft(game.gm, roll.id, blow.key, { spared: false });
    await game.land(roll);
    expect(harms()).toEqual([2, 0, 2]);
  });

  test("by a gang hits them all", async () => {
    const { game, ash, foes, harms } = fight({});
    const gang = game.following("Knives", "gang", [], ash);
    await game.land(await game.roll(ash, "go-into-combat", { targets: foes, attack: gang.uuid }));
    expect(harms()).toEqual([3, 3, 3]);
  });

  test.each([
    ["club", [2, 0, 0]],
    ["quarterstaff", [1, 1, 1]],
  ])("by an NPC with a %s deals %j", async (weapon, dealt) => {
    const { game, foes, harms } = fight({});
    const targets = foes.map(({ uuid }) => uuid);
    await game.land(await game.posted(attackWith(game.gm, game.npc("Brute", [weapon]).uuid, undefined, targets)));
    expect(harms()).toEqual(dealt);
  });
});

test("Wind Spirit lends Int only to the wind, which is the default unless a weapon is as good", () => {
  const { game, ash } = fight({ int: 2, has: ["wind-spirit"] });
  const threat = (attack?: string) => {
    const { addend, arm } = game.plan(ash, "threaten-violence", { attack }).roll;
    return [addend, arm.name, total(arm.harm)];
  };
  expect(threat()).toEqual(["int", "Wind Spirit", 2]);
  game.give(ash, "metal-sword");
  expect([threat(), threat("unarmed"), threat("wind-spirit")]).toEqual([
    ["str", "Metal Sword", 4],
    ["str", "", 1],
    ["int", "Wind Spirit", 2],
  ]);
});

describe("a Giant", () => {
  const giant = (setup: PcSetup = {}) => {
    const seated = seat({ has: ["youre-a-fucking-giant", "blowgun"], ...setup });
    return { ...seated, foe: seated.game.npc("Kor", ["obsidian-sword"]) };
  };

  test.each([
    ["go-into-combat", "unarmed", [], 3, "small"],
    ["threaten-violence", "unarmed", [], 1, "lone"],
    ["threaten-violence", "unarmed", ["in battle"], 3, "small"],
    ["go-into-combat", "blowgun", [], item("blowgun").harm, "small"],
  ])("makes %s with %s and the facts %j at harm %i, size %s", (move, attack, facts, harm, size) => {
    const { game, ash } = giant();
    const { arm } = game.plan(ash, move, { attack, facts }).roll;
    expect([total(arm.harm), arm.size]).toEqual([harm, size]);
  });

  test("takes 1 less from a foe's attack, but not from harm outside battle", async () => {
    const { game, ash, foe } = giant();
    await game.land(await game.posted(attackWith(game.gm, foe.uuid, undefined, [ash.uuid])));
    expect(ash.system.harm.value).toBe(2);
    await game.harm(ash, 3, { source: foe });
    expect(ash.system.harm.value).toBe(5);
  });

  test("is in battle when striking back, as a foe or with Defend", async () => {
    const { game, ash, bo } = giant();
    game.house = { ...game.house, expedition: true };
    await game.land(await game.roll(bo, "go-into-combat", { targets: [ash] }));
    expect([ash.system.harm.value, bo.system.harm.value]).toEqual([0, 4]);
    await game.roll(ash, "defend");
    expect((await game.spend(ash, "strike")).card.arm.size).toBe("small");
  });
});

test("the Circlet of Silence stops a Psionicist's device, but not another psi weapon", async () => {
  const { game, ash, bo } = seat({ has: ["howling-skull"] }, { has: ["circlet-of-silence"] });
  await game.land(await game.roll(ash, "go-into-combat", { targets: [bo] }));
  expect(bo.system.harm.value).toBe(0);
  await game.harm(bo, 1, { tags: ["psi"] });
  expect(bo.system.harm.value).toBe(1);
});

test("the Circlet of Silence stops hold that was gained before it was put on", async () => {
  const { game, ash, bo } = seat({ has: ["dominate"] });
  await game.roll(ash, "dominate", { total: 10, targets: [bo] });
  game.give(bo, "circlet-of-silence");
  await game.land(await game.spend(ash, "pain"));
  await game.spend(ash, "falter");
  expect([bo.system.harm.value, bo.system.modifiers]).toEqual([0, {}]);
  const roll = await game.roll(bo, "act-stealthily", { total: 7 });
  await game.spend(ash, "falter", roll);
  expect(read(roll).total).toBe(7);
});

test.each([
  ["hypnotic", undefined, 1],
  ["read-a-person", "int", 1],
  ["read-a-person", "wis", 0],
  ["go-into-combat", undefined, 0],
] as const)("on %s with %s, the Watching Idol says %i times who counts as seeing whom", async (move, stat, times) => {
  const { game, ash, foes } = fight({ has: ["watching-idol", "hypnotic", "mind-probe"] });
  const notes = effectsOn(read(await game.roll(ash, move, { stat, targets: [foes[0]] })), "note");
  expect(notes.map(({ effect }) => effect.text)).toEqual(Array(times).fill("Anyone who can see the idol can see you."));
});

describe("Defiling", () => {
  test("drains the targets until the roller says who is in the area", async () => {
    const { game, ash, bo, ashs, bos, foes } = fight({ has: ["defiling"] });
    const roll = await game.roll(ash, "defiling", { targets: [foes[0]] });
    await game.pick(roll, "drain");
    const drained = () => blowsOn(game.gm, roll, game.library).map(({ blow }) => blow.to.name);
    expect(drained()).toEqual(["Kor"]);

    const area = { type: "area", within: [ash.ref, bo.ref, foes[1].ref] };
    await expect(game.edit(roll, area, bos)).rejects.toThrow("notYours");
    await game.edit(roll, area, ashs);
    expect([drained(), bo.system.harm.value]).toEqual([["Bo", "Lem"], 0]);
    await game.land(roll);
    expect([ash, bo, ...foes].map(({ system }) => system.harm.value)).toEqual([0, 1, 0, 1, 0]);
  });

  test("turns no blast on an ally who is in the area", async () => {
    const { game, ash, bo, foes } = fight({ has: ["defiling", "arcane-blast"] });
    const roll = await game.roll(ash, "arcane-blast", { targets: [foes[0]] });
    await game.pick(roll, "area", "drain");
    await game.edit(roll, { type: "area", within: [bo.ref] });
    await game.land(roll);
    expect([bo.system.harm.value, foes[0].system.harm.value]).toEqual([1, 2]);
  });

  test("leaves a miss's picks to the GM", async () => {
    const { game, ash } = fight({ has: ["defiling"] });
    expect(read(await game.roll(ash, "defiling", { total: 4 })).groups).toMatchObject([{ by: "gm" }]);
  });

  test("shares a card with the result of Bend the Will", async () => {
    const { game, ash, foes } = fight({ has: ["defiling", "thralls-signet"] });
    const { passages } = read(await game.roll(ash, "bend-the-will", { total: 10, targets: [foes[0]] }));
    expect(passages.map(({ section }) => section.slug)).toEqual(["bend-the-will", "defiling"]);
  });
});

test.each(["act-stealthily", "tracker", "read-a-person", "read-a-charged-situation", "seduce-or-coerce", "defend"])(
  "the open miss of %s says only that the GM makes a move",
  (slug) => {
    const misses = item(slug).outcomes.filter(({ results }) => results.includes("miss"));
    expect(misses).toMatchObject([{ text: "The GM makes a move.", consequences: [], picks: [] }]);
  },
);
