import { expect, test } from "vitest";
import { applyCard, editCard } from "../../../src/rules/engine/cards/edit.ts";
import { acceptBlows, blowsOn, redraft, termsOfBlow } from "../../../src/rules/engine/harm/blows.ts";
import { attackWith } from "../../../src/rules/engine/harm/harm.ts";
import { heal, letTimePass } from "../../../src/rules/engine/harm/heal.ts";
import { resolveBlow } from "../../../src/rules/harm/resolve.ts";
import { race, rollAs, seat } from "./seat.ts";

const debility = ({ blow }, stat = "str") => ({ type: "debility", blow: blow.key, debility: stat, blame: "" });
const shown = (game, { message }) => resolveBlow(blowsOn(game.gm, game.gm.card(message.id), game.library)[0].blow);

test("one debility cannot be taken on two blows", async () => {
  const { game, ash } = seat({ harm: 3 });
  const [first, second] = [await game.harm(ash, 1), await game.harm(ash, 2)];
  await game.edit(first.message, debility(first));
  expect(shown(game, second).debilities).not.toContain("str");
  await expect(game.edit(second.message, debility(second))).rejects.toThrow("noSuchDebility");
  expect(ash.system.harm.value).toBe(5);
});

race("nor by two users at once", async (seed) => {
  const { game, ash, ashs } = seat({ harm: 3 });
  const blows = [await game.harm(ash, 1), await game.harm(ash, 1)];
  const take = (client, i) => () => editCard(client, blows[i].message.id, debility(blows[i]));
  await game.atOnce(seed, take(ashs, 0), take(game.gm, 1));
  expect([ash.system.harm.value, ash.system.debilities.str]).toEqual([4, true]);
  expect(blows.filter((blow) => shown(game, blow).debility)).toHaveLength(1);
});

test("when 3 harm is undone, the 2 after it says harm 2 and grants no debility", async () => {
  const { game, ash } = seat();
  const [first, second] = [await game.harm(ash, 3), await game.harm(ash, 2)];
  await game.undo(first.message);
  expect(shown(game, second)).toMatchObject({ after: 2, debilities: [] });
  await expect(game.edit(second.message, debility(second))).rejects.toThrow("noSuchDebility");
});

test("a debility lapses when its blow no longer reaches the sphere", async () => {
  const { game, ash } = seat();
  const [first, second] = [await game.harm(ash, 3), await game.harm(ash, 2)];
  await game.edit(second.message, debility(second));
  await game.undo(first.message);
  expect([ash.system.harm.value, ash.system.debilities.str]).toEqual([2, false]);
});

test("at harm 5, a debility on the first of 2 and 3 harm leaves the 3", async () => {
  const { game, ash } = seat({ harm: 5 });
  const [first, second] = [await game.harm(ash, 2), await game.harm(ash, 3)];
  await game.edit(first.message, debility(first));
  expect([ash.system.harm.value, shown(game, second).marked]).toEqual([7, 2]);
});

test("undoing a wound and then its healing leaves no harm", async () => {
  const { game, ash } = seat();
  const { message } = await game.harm(ash, 3);
  const healing = await game.posted(heal(game.gm, [ash.uuid], { amount: 3 }));
  for (const card of [message, healing]) await game.undo(card);
  expect(ash.system.harm.value).toBe(0);
});

test("a death ends when the harm that led to it is undone", async () => {
  const { game, ash } = seat();
  const [first, second] = [await game.harm(ash, 4), await game.harm(ash, 3)];
  await game.edit(second.message, { type: "death", blow: second.blow.key });
  await game.undo(first.message);
  expect([ash.system.harm.value, ash.system.status]).toEqual([3, "play"]);
});

test.each([
  ["a failed revival spares a patient who has been healed", 2, 3, 3],
  ["a revival does nothing for a patient who has died", 10, 7, 7],
])("%s by the time that it is applied", async (_name, total, meanwhile, after) => {
  const { game, ash, bo, ashs, bos } = seat({ has: ["herbalism-kit"] }, { harm: 6 });
  game.dice = () => [total / 2, total / 2];
  const roll = await game.posted(rollAs(ashs, ash, "herbalism-kit-revive", { targets: [bo.ref] }));
  await bos.macro(bo.uuid, ({ harm }) => (harm.value = meanwhile));
  await game.posted(applyCard(bos, roll.id));
  const { lines } = game.accounts(roll).find(({ uuid }) => uuid === bo.uuid);
  expect([bo.system.harm.value, lines[0].state, ash.system.hx]).toEqual([after, "unmet", {}]);
});

test("a healer's Hx follows what the healing comes to when the wound is undone", async () => {
  const { game, ash, bo } = seat();
  const { message } = await game.harm(ash, 2);
  await game.posted(heal(game.gm, [ash.uuid], { amount: 2, source: bo.uuid }));
  expect(bo.system.hx.Ash.value).toBe(2);
  await game.posted(game.undo(message));
  expect(bo.system.hx).toEqual({});
});

test("time that waits for its owner does not mend a wound that has reached the sphere", async () => {
  const { game, ash, ashs, bos } = seat({ harm: 3 });
  const time = await letTimePass(bos, [ash.uuid]);
  await game.harm(ash, 1);
  await applyCard(ashs, time);
  expect(ash.system.harm.value).toBe(4);
});

async function attacked(wounds = "sol") {
  const table = seat();
  const { game, ash, bo, ashs } = table;
  Object.assign(game.house, { wounds });
  game.dice = ({ length }) => [1, 1].slice(0, length);
  const id = await attackWith(game.gm, game.npc("Raider", ["obsidian-sword"]).uuid, undefined, [ash.uuid, bo.uuid]);
  const blows = () => blowsOn(game.gm, game.gm.card(id), game.library);
  const keys = blows().map(({ blow }) => blow.key);
  await redraft(game.gm, id, keys[1], { spared: false });
  const seen = blows().map(termsOfBlow);
  return { ...table, id, blows, keys, seen, accept: () => acceptBlows(ashs, id, [keys[0]], seen) };
}

test.each(["sol", "hp"])("on %s, a blow that has changed since it was drawn does not land", async (wounds) => {
  const { game, ash, id, blows, keys, accept } = await attacked(wounds);
  await redraft(game.gm, id, keys[0], { adjust: 2 });
  await expect(accept()).rejects.toThrow("blowChanged");
  await redraft(game.gm, id, keys[0], { adjust: 0 });
  game.give(ash, "chitin-scale");
  await expect(accept()).rejects.toThrow("blowChanged");
  ash.items = [];
  await accept();
  expect(blows().map(({ accepted }) => accepted)).toEqual([true, false]);
});

test("nor do the others that the same click would land", async () => {
  const { game, id, blows, keys, seen } = await attacked();
  await redraft(game.gm, id, keys[1], { adjust: 2 });
  await expect(acceptBlows(game.gm, id, keys, seen)).rejects.toThrow("blowChanged");
  expect(blows().map(({ accepted }) => accepted)).toEqual([false, false]);
});

race("a blow that is adjusted as it is accepted lands as it was shown, and says that it has changed", async (seed) => {
  const { game, ash, id, blows, keys, accept } = await attacked();
  await game.atOnce(seed, accept, () => redraft(game.gm, id, keys[0], { adjust: 2 }));
  const [{ accepted, outdated }] = blows();
  expect([ash.system.harm.value, outdated]).toEqual(accepted ? [3, true] : [0, false]);
});
