import { describe, expect, test, vi } from "vitest";
import { showsActor } from "../../../src/rules/cards/card.ts";
import { acceptBlows, blowsOn, redraft } from "../../../src/rules/engine/harm/blows.ts";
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
    expect(showsActor(card.card, hound.uuid)).toBe(true);
    expect(await game.land(card)).toEqual([]);
    await redraft(game.gm, card.id, blows(card)[0].blow.key, { spared: false });
    expect(await game.land(card)).toHaveLength(1);
  });
});

describe("a living foe whom the GM has marked defeated", () => {
  function marked() {
    const seated = fight();
    const skull = { on: false };
    const read = seated.game.gm.actor.bind(seated.game.gm);
    vi.spyOn(seated.game.gm, "actor").mockImplementation((uuid) => {
      const doc = read(uuid);
      return doc && Object.assign(doc, { isDefeated: () => skull.on && uuid === seated.hound.uuid });
    });
    return { ...seated, skull };
  }

  test("does not attack, and lands a waiting attack only once the mark is gone", async () => {
    const { game, ash, hound, skull } = marked();
    const card = await game.posted(attackWith(game.gm, hound.uuid, undefined, [ash.uuid]));
    skull.on = true;
    await expect(attackWith(game.gm, hound.uuid, undefined, [ash.uuid])).rejects.toMatchObject({ reason: "defeated" });
    expect(await game.land(card)).toEqual([]);
    skull.on = false;
    expect(await game.land(card)).toHaveLength(1);
  });

  test("is still wounded, but strikes back only if that is included", async () => {
    const { game, ash, hound, skull, blows, objections, attack } = marked();
    const card = await attack();
    skull.on = true;
    await game.land(card);
    expect([hound.system.harm.value, ash.system.harm.value, objections(card)[1]]).toEqual([3, 0, "defeated"]);
    await redraft(game.gm, card.id, blows(card)[1].blow.key, { spared: false });
    await game.land(card);
    expect(ash.system.harm.value).toBeGreaterThan(0);
  });
});

describe("an actor from which like foes are made", () => {
  function pack() {
    const seated = fight();
    const tokens = ["Hound 1", "Hound 2"].map((name) => seated.game.addToken(seated.hound, name));
    // Foundry's side works this out from its scenes and fights.
    const read = seated.game.gm.actor.bind(seated.game.gm);
    vi.spyOn(seated.game.gm, "actor").mockImplementation((uuid) => {
      const doc = read(uuid);
      return doc && Object.assign(doc, { isCopied: () => uuid === seated.hound.uuid });
    });
    return { ...seated, tokens };
  }

  test("is not wounded by a roll or an attack, even if the blow is included", async () => {
    const { game, hound, blows, objections, attack } = pack();
    const guard = game.npc("Guard", ["club"]);
    for (const card of [await attack(), await game.posted(attackWith(game.gm, guard.uuid, undefined, [hound.uuid]))]) {
      const { key } = blows(card)[0].blow;
      await redraft(game.gm, card.id, key, { spared: false });
      await acceptBlows(game.gm, card.id, [key]);
      expect([objections(card)[0], hound.system.harm.value]).toEqual(["original", 0]);
    }
  });

  test("is not wounded when one of them is", async () => {
    const { game, hound, tokens, attack } = pack();
    await game.land(await attack(tokens[0] as never));
    expect([hound, ...tokens].map((one) => game.doc(one).npc.harm.value)).toEqual([0, 3, 0]);
  });

  test("still takes harm that is dealt to it outright", async () => {
    const { game, hound } = pack();
    await game.harm(hound, 1);
    expect(hound.system.harm.value).toBe(1);
  });

  test("is hurt in person while it has none", async () => {
    const { game, hound, attack } = fight();
    await game.land(await attack());
    expect(hound.system.harm.value).toBe(3);
  });
});
