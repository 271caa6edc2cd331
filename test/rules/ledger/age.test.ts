import { expect, test } from "vitest";
import { applyCard, undo } from "../../../src/rules/engine/cards/edit.ts";
import { isBlowClosed } from "../../../src/rules/engine/cards/objections.ts";
import { postRecord } from "../../../src/rules/engine/cards/post.ts";
import { endScene } from "../../../src/rules/engine/gm/scene.ts";
import { heal } from "../../../src/rules/engine/harm/heal.ts";
import { freshRollOf } from "../../../src/rules/engine/rolls/help.ts";
import { expiringWith } from "../../../src/rules/gm/expiry.ts";
import { planExperience } from "../../../src/rules/ledger/change.ts";
import { phrase } from "../../../src/rules/sum.ts";
import { read } from "../support/game.ts";
import { rollAs, seat } from "./seat.ts";

const TEN_MINUTES = 600_000;

/** Marks so much experience that every earlier change to the character is too old to undo. */
async function age(client, { ref }) {
  for (let n = 0; n < 200; n++) await postRecord(client, ref, phrase("modifier"), [planExperience(ref, "a", 1, "")]);
}

test("a player's fast clock does not shut out the GM", async () => {
  const { game, ash, ashs } = seat();
  ashs.skew = TEN_MINUTES;
  await age(ashs, ash);
  await game.harm(ash, 2);
  expect([ash.system.harm.value, ash.system.xp.value]).toEqual([2, 200]);
});

test.each([TEN_MINUTES, -TEN_MINUTES])("help from a clock %i ms out goes to the roll just made", async (skew) => {
  const { game, ash, bo, ashs, bos } = seat();
  [bos.skew, game.dice] = [skew, () => [4, 4]];
  const roll = await game.posted(rollAs(ashs, ash, "str"));
  await rollAs(bos, bo, "help-or-interfere", { targets: [ash.ref], approach: "help" });
  expect(read(roll).total).toBe(9);
});

test("an offer that was never applied still waits, however old", async () => {
  const { game, ash, bo, ashs, bos } = seat({ harm: 2 });
  const offer = await heal(bos, [ash.uuid], { amount: 1, source: bo.uuid });
  await age(ashs, ash);
  await applyCard(ashs, offer);
  await game.idle();
  expect([ash.system.harm.value, bo.system.hx.Ash?.value]).toEqual([1, 1]);
});

test("a blow that is too old to take back stays on its card", async () => {
  const { game, ash, ashs } = seat();
  const { message, blow } = await game.harm(ash, 2);
  const closed = () => isBlowClosed(ashs, ashs.card(message.id), blow);
  expect(closed()).toBe(false);
  await age(ashs, ash);
  expect(closed()).toBe(true);
  await expect(game.edit(message, { type: "retract", blow: blow.key })).rejects.toThrow("closed");
  await game.apply(message);
  expect([ash.system.harm.value, Object.keys(message.card.blows)]).toEqual([2, [blow.key]]);
});

test("an old card still says what it did, and what it could not do", async () => {
  const { game, ash, ashs, bos } = seat({ harm: 1 });
  const healing = await game.posted(heal(ashs, [ash.uuid], { amount: 3 }));
  const kept = await game.posted(postRecord(bos, null, phrase("modifier"), [planExperience(ash.ref, "b", 1, "")]));
  await applyCard(ashs, kept.id);
  await undo(bos, kept.id);
  await age(ashs, ash);
  expect([healing, kept].map((card) => game.accounts(card)[0])).toMatchObject([
    { closed: true, pending: false, lines: [{ state: "done", say: { amount: -1 } }] },
    { closed: true, pending: false, lines: [{ state: "tooOld", say: { term: "earlier" } }] },
  ]);
});

test("a roll is no longer just made after the scene has ended, or a dozen messages on", async () => {
  const { game, ash, bo } = seat({ sheet: { facts: ["in battle"] } });
  const fresh = () => freshRollOf(game.gm, ash.uuid)?.id;
  const { id } = await game.roll(ash, "act-stealthily");
  expect(fresh()).toBe(id);
  await endScene(game.gm, [{ actor: ash.uuid, expiring: expiringWith(ash.system, "scene") }]);
  expect(fresh()).toBeUndefined();
  await game.roll(ash, "act-stealthily");
  for (let n = 0; n < 12; n++) await game.roll(bo, "act-stealthily");
  expect(fresh()).toBeUndefined();
});
