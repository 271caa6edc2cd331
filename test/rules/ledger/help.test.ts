import { expect, test } from "vitest";
import { applyCard } from "../../../src/rules/engine/cards/edit.ts";
import { spendSurplus } from "../../../src/rules/engine/followings/lead.ts";
import { helpOrInterfere } from "../../../src/rules/engine/rolls/help.ts";
import { dropModifier, modifiersInForce } from "../../../src/rules/rolls/modifiers.ts";
import { item } from "../support/content.ts";
import { read } from "../support/game.ts";
import { race, rollAs, seat, standing } from "./seat.ts";

const fromSheet = (client, helper, { ref }, approach = "help") =>
  rollAs(client, helper, "help-or-interfere", { targets: [ref], approach });

function table(...setups) {
  const seated = seat(...setups);
  seated.game.dice = () => [4, 4];
  return seated;
}

test("help before a roll needs no Apply, and only the best counts", async () => {
  const { game, ash, bo, ashs, bos } = table();
  const cy = game.pc("Cy");
  await fromSheet(bos, bo, ash);
  await fromSheet(game.playerOf(cy), cy, ash);
  const roll = await game.posted(rollAs(ashs, ash, "str"));
  expect([read(roll).total, ash.system.modifiers]).toEqual([9, {}]);
  await game.helpOrInterfere(game.pc("Di"), roll, "help");
  expect(read(roll).total).toBe(9);
});

test("help given three times in advance is listed once, beside the interference, and is removed as one", async () => {
  const { game, ash, bo, bos } = table();
  const cy = game.pc("Cy");
  for (let n = 0; n < 3; n++) await fromSheet(bos, bo, ash);
  await fromSheet(game.playerOf(cy), cy, ash, "interfere");
  const held = structuredClone(ash.system.modifiers);
  const listed = modifiersInForce(held).toSorted(([, a], [, b]) => b.amount - a.amount);
  expect(listed.map(([, { amount }]) => amount)).toEqual([1, -2]);
  dropModifier(held, listed[0][0]);
  expect(Object.values(held).map(({ amount }) => amount)).toEqual([-2]);
});

test("a second go from the sheet is refused, and says so", async () => {
  const { ash, bo, ashs, bos } = table();
  await rollAs(ashs, ash, "str");
  await fromSheet(bos, bo, ash);
  await expect(fromSheet(bos, bo, ash, "interfere")).rejects.toThrow("alreadyHelped");
});

test("help from the sheet never lands on a Help card", async () => {
  const { game, ash, bo, ashs, bos } = table();
  const helping = await game.posted(fromSheet(ashs, ash, game.pc("Cy")));
  await fromSheet(bos, bo, ash);
  expect(helping.card.revisions).toEqual({});
});

test("deleting an interference card allows no second go", async () => {
  const { game, ash, bo, ashs, bos } = table();
  const roll = await game.posted(rollAs(ashs, ash, "str"));
  await game.posted(bos.deleteCard(await helpOrInterfere(bos, bo.uuid, roll.id, "interfere")));
  await expect(helpOrInterfere(bos, bo.uuid, roll.id, "help")).rejects.toThrow("alreadyHelped");
  expect(read(roll).total).toBe(6);
});

test("help that is rolled while the roller and the GM are away counts when one returns", async () => {
  const { game, ash, bo, ashs, tab, bos } = table();
  const roll = await game.posted(rollAs(ashs, ash, "str"));
  for (const client of [ashs, tab, game.gm]) client.disconnect();
  await helpOrInterfere(bos, bo.uuid, roll.id, "help").catch(() => {});
  game.join(ashs.userId);
  await game.idle();
  expect(read(roll).total).toBe(9);
});

race("two users who help for one character make one help between them", async (seed) => {
  const { game, ash, bo, ashs, bos } = table();
  const roll = await game.posted(rollAs(ashs, ash, "str"));
  const go = (client, how) => () => helpOrInterfere(client, bo.uuid, roll.id, how);
  await game.atOnce(seed, go(bos, "help"), go(game.gm, "interfere"));
  const [, counted, ...more] = standing(game);
  expect([Object.keys(roll.card.revisions), more]).toEqual([[counted.id], []]);
  expect(read(roll).total).toBe(counted.card.approachRole === "help" ? 9 : 6);
});

test("helping Tithing from 6 to 7 takes the cult out of want", async () => {
  const { game, ash, bo, ashs, bos } = table({ has: ["tithing"] });
  const cult = game.following("Cult", "cult", [], ash);
  cult.owners = ash.owners;
  const roll = await game.posted(rollAs(ashs, ash, "tithing", { modifier: -3 }));
  expect(cult.system.fortune.state).toBe("want");
  await game.posted(helpOrInterfere(bos, bo.uuid, roll.id, "help"));
  expect([ash.system.barter, cult.system.fortune.state]).toEqual([1, "mixed"]);
});

test("a fortune is still corrected after some of its barter is spent", async () => {
  const { game, ash } = table({ has: ["tithing"] });
  const cult = game.following("Cult", "cult", [], ash);
  game.give(cult, item("cult", { fortune: { mixed: "all", barter: "session" } }));
  const roll = await game.roll(ash, "tithing", { total: 10 });
  await spendSurplus(game.gm, cult.uuid);
  await game.helpOrInterfere(game.pc("Cy"), roll, "interfere");
  await applyCard(game.gm, roll.id);
  expect(cult.system.fortune).toMatchObject({ state: "mixed", wants: ["desertion"], barter: 0 });
});
