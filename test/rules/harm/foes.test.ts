import { describe, expect, test } from "vitest";
import { blowsOn, redraft } from "../../../src/rules/engine/harm/blows.ts";
import { attackWith } from "../../../src/rules/engine/harm/harm.ts";
import { type Message, TestGame } from "../support/game.ts";

function fight(harm = 0) {
  const game = new TestGame();
  const ash = game.pc("Ash", { has: ["obsidian-sword"] });
  const hound = game.npc("Hound", ["club"], { harm: { value: harm, stabilized: false, stunned: false } });
  const blows = ({ id }: Message) => blowsOn(game.gm, game.gm.card(id), game.library);
  const objections = (message: Message) => blows(message).map(({ objection }) => objection?.reason);
  const attack = (foe = hound) => game.roll(ash, "go-into-combat", { targets: [foe] });
  return { game, ash, hound, blows, objections, attack };
}

describe("the fallen", () => {
  test("do not attack", async () => {
    const { game, ash, hound } = fight(4);
    await expect(attackWith(game.gm, hound.uuid, undefined, [ash.uuid])).rejects.toMatchObject({ reason: "fallen" });
  });

  test("include an NPC who is out of hit points", async () => {
    const { game, ash } = fight();
    game.house = { ...game.house, wounds: "hp" };
    const { uuid } = game.npc("Rat", [], { hp: { max: 2, damage: 2 } });
    await expect(attackWith(game.gm, uuid, undefined, [ash.uuid])).rejects.toMatchObject({ reason: "fallen" });
  });

  test("strike back on the card that fells them, but not on another", async () => {
    const { game, ash, hound, objections, attack } = fight(2);
    const [first, second] = [await attack(), await attack()];
    await game.land(first);
    const hurt = ash.system.harm.value;
    expect([hound.system.harm.value, hurt > 0]).toEqual([4, true]);
    expect(objections(second)).toEqual([undefined, "fallen"]);
    await game.land(second);
    expect(ash.system.harm.value).toBe(hurt);
  });

  test("strike again once their death is undone", async () => {
    const { game, hound, objections, attack } = fight();
    const [card, death] = [await attack(), await game.harm(hound, 4)];
    expect(objections(card)).toEqual([undefined, "fallen"]);
    await game.undo(death.message);
    expect(objections(card)).toEqual([undefined, undefined]);
  });

  test("land an attack that was waiting only if it is included", async () => {
    const { game, ash, hound, blows } = fight();
    const card = await game.posted(attackWith(game.gm, hound.uuid, undefined, [ash.uuid]));
    await game.harm(hound, 4);
    expect(await game.land(card)).toEqual([]);
    await redraft(game.gm, card.id, blows(card)[0].blow.key, { spared: false });
    expect(await game.land(card)).toHaveLength(1);
  });
});
