import { describe, expect, test } from "vitest";
import { blowsOn, redraft } from "../../../src/rules/engine/harm/blows.ts";
import { attackWith } from "../../../src/rules/engine/harm/harm.ts";
import { total } from "../../../src/rules/sum.ts";
import { seat } from "../ledger/seat.ts";
import type { PcSetup } from "../support/game.ts";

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
