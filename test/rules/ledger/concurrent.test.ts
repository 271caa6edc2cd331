import { expect } from "vitest";
import { undo } from "../../../src/rules/engine/cards/edit.ts";
import { resupply } from "../../../src/rules/engine/characters/gear.ts";
import { changeHx } from "../../../src/rules/engine/characters/hx.ts";
import { advanceThreat } from "../../../src/rules/engine/gm/threats.ts";
import { dealHarm, markWound } from "../../../src/rules/engine/harm/harm.ts";
import { spendHold } from "../../../src/rules/engine/rolls/hold.ts";
import { item } from "../support/content.ts";
import { race, rollAs, seat, standing } from "./seat.ts";

const harm =
  (client, { uuid }, amount) =>
  () =>
    dealHarm(client, [uuid], { amount, roll: false });

race("a player's 1 harm and the GM's 2 make 3, and each card undoes its own", async (seed) => {
  const { game, ash, ashs } = seat();
  const [, two] = await game.atOnce(seed, harm(ashs, ash, 1), harm(game.gm, ash, 2));
  expect(ash.system.harm.value).toBe(3);
  await undo(game.gm, two.value);
  expect(ash.system.harm.value).toBe(1);
});

race("a click on the Sol adds to harm that is dealt at that moment", async (seed) => {
  const { game, ash, ashs, tab } = seat();
  const click = (client) => () => markWound(client, ash.uuid, 1);
  await game.atOnce(seed, click(ashs), click(tab), harm(game.gm, ash, 2));
  expect(ash.system.harm.value).toBe(4);
});

race("two tabs that spend from hold 3 leave 1, with no GM connected", async (seed) => {
  const { game, ash, bo, ashs, tab } = seat();
  await game.roll(ash, "read-a-person", { total: 10, targets: [bo] });
  game.gm.disconnect();
  const [pool] = Object.keys(ash.system.hold);
  await game.atOnce(seed, ...[ashs, tab].map((client) => () => spendHold(client, ash.uuid, pool, "truth")));
  expect(ash.system.hold[pool].amount).toBe(1);
});

race("of two costs of 3 from 5 barter one counts, and undoing both leaves 5", async (seed) => {
  const { game, ash, ashs, tab } = seat({ has: ["money-talks"], sheet: { barter: 5 } });
  await game.atOnce(seed, ...[ashs, tab].map((client) => () => rollAs(client, ash, "money-talks", { spend: 3 })));
  expect([ash.system.barter, standing(game).length]).toEqual([2, 1]);
  for (const card of game.cards) await game.undo(card);
  expect(ash.system.barter).toBe(5);
});

race("two GMs wound one unlinked token, and neither its base nor its twin", async (seed) => {
  const { game } = seat();
  const base = game.npc("Raider");
  const [first, second] = [game.addToken(base, "First"), game.addToken(base, "Second")];
  await game.atOnce(seed, harm(game.gm, first, 1), harm(game.join("Assistant", { gm: true }), first, 2));
  expect([first, second, base].map(({ uuid }) => game.find(uuid).system.harm.value)).toEqual([3, 0, 0]);
});

race("two gains of Hx at +3 make one reset between them", async (seed) => {
  const { game, ash, bo, ashs } = seat({ sheet: { hx: { Bo: { value: 3, resets: 0 } } } });
  await game.atOnce(seed, ...[ashs, game.gm].map((client) => () => changeHx(client, ash.uuid, bo.uuid, 1)));
  expect([ash.system.hx.Bo.value, ash.system.xp.value]).toEqual([2, 1]);
});

race("the last barter buys one resupply, not two", async (seed) => {
  const kit = item("herbalism-kit", { uses: { value: 0, max: 6 }, resupply: 2 });
  const { game, ash, ashs, tab } = seat({ has: [kit], sheet: { barter: 1 } });
  const [gear] = game.doc(ash).items;
  await game.atOnce(seed, ...[ashs, tab].map((client) => () => resupply(client, ash.uuid, gear)));
  expect([ash.system.barter, game.find(gear.uuid).system.uses.value, standing(game).length]).toEqual([0, 2, 1]);
});

race("two GMs who advance a threat together tell of one step, and mark one", async (seed) => {
  const { game } = seat();
  const threat = game.addActor({ id: "Drought", name: "Drought", type: "threat" });
  const gms = [game.gm, game.join("Assistant", { gm: true })];
  await game.atOnce(seed, ...gms.map((client) => () => advanceThreat(client, threat.uuid)));
  expect([threat.system.countdown.value, standing(game).length]).toEqual([1, 1]);
});
