import { expect, test } from "vitest";
import { noChoices } from "../../../src/rules/advancement/asks.ts";
import { improvementOffers } from "../../../src/rules/advancement/improvements.ts";
import { accountsOf } from "../../../src/rules/engine/cards/accounts.ts";
import { applyCard, undo } from "../../../src/rules/engine/cards/edit.ts";
import { postRecord } from "../../../src/rules/engine/cards/post.ts";
import { advancementContext } from "../../../src/rules/engine/characters/context.ts";
import { improve } from "../../../src/rules/engine/characters/improve.ts";
import { editActor, stepValue } from "../../../src/rules/engine/edit-actor.ts";
import { markCondition } from "../../../src/rules/engine/followings/ritual.ts";
import { startSession } from "../../../src/rules/engine/gm/session.ts";
import { ritual } from "../../../src/rules/followings/rituals.ts";
import { modifierShape } from "../../../src/rules/held.ts";
import { gainHx, loseHxResetting } from "../../../src/rules/hx.ts";
import { asCost, planBalance, planChange, planSet } from "../../../src/rules/ledger/change.ts";
import { STEPS_KEPT } from "../../../src/rules/ledger/history.ts";
import { ENTRIES_KEPT, readLedger } from "../../../src/rules/ledger/log.ts";
import { phrase } from "../../../src/rules/sum.ts";
import { parse } from "../../../src/util/shape.ts";
import { item } from "../support/content.ts";
import { read } from "../support/game.ts";
import { Chance, Network } from "../support/network.ts";
import { race, seat } from "./seat.ts";

const logOf = (actor) => actor.flags.log[actor.id];
const barter = (ref, amount) => planBalance(ref, "test", "barter", amount);

test("a roll that changes several values and a kit is one write to the actor", async () => {
  const { game, ash, bo } = seat({ has: ["herbalism-kit"], sheet: { modifiers: { a: parse(modifierShape) } } });
  const written = [];
  game.onUpdate = (uuid) => written.push(uuid);
  await game.roll(ash, "herbalism-kit-stabilize", { spend: 2, dice: [1, 1], targets: [bo] });
  await game.roll(ash, "act-stealthily");
  expect(written).toEqual([ash.uuid, `${ash.uuid}.Item.herbalism-kit`]);
});

test("the log stays short, and forgets the cards that are deleted", async () => {
  const { game, ash } = seat();
  for (let n = 0; n < STEPS_KEPT + 60; n++) {
    const { id } = await game.record(barter(ash.ref, 1));
    if (n > 1) await game.gm.deleteCard(id);
  }
  const { entries, checkpoints } = logOf(ash);
  expect(Object.keys(entries).length).toBeLessThan(2 * ENTRIES_KEPT);
  const [{ history }, ...others] = Object.values(checkpoints).map((text) => JSON.parse(text));
  expect([Object.keys(history.closed), others]).toEqual([game.cards.map(({ id }) => id), []]);
  expect(ash.system.barter).toBe(STEPS_KEPT + 60);
});

test("a log that has not changed is not folded again", async () => {
  const { game, ash } = seat();
  await game.record(barter(ash.ref, 1));
  const first = readLedger(logOf(ash));
  expect(readLedger(structuredClone(logOf(ash)), first)).toBe(first);
});

test("an entry that is held up for several checkpoints still counts, once", async () => {
  const { game, ash, ashs } = seat();
  const network = new Network(game, new Chance(1));
  network.held.add(ashs.up);
  const late = stepValue(ashs, ash.uuid, "barter", () => 100);
  for (let n = 0; n < 5 * ENTRIES_KEPT; n++)
    await Promise.all([stepValue(game.gm, ash.uuid, "barter", () => 1), network.drain()]);
  await Promise.all([late, network.close()]);
  expect(ash.system.barter).toBe(100 + 5 * ENTRIES_KEPT);
});

test.each([0, 3 * ENTRIES_KEPT])(
  "an older edition of a card that arrives %i entries after a newer one is ignored",
  async (between) => {
    const { game, ash, bo, ashs, tab } = seat();
    const { id } = await game.posted(postRecord(game.playerOf(bo), bo.ref, phrase("modifier"), [barter(ash.ref, 2)]));
    const network = new Network(game, new Chance(1));
    network.held.add(tab.up);
    void applyCard(tab, id);
    const run = (call) => Promise.all([call, network.drain()]);
    await run(applyCard(ashs, id));
    await run(undo(game.gm, id));
    for (let n = 0; n < between; n++) await run(stepValue(ashs, ash.uuid, "flesh", () => 1));
    // The tab closes as its write lands, so that it cannot put right what it did.
    tab.up.waiting.shift()();
    tab.disconnect();
    await network.close();
    expect(game.doc(ash).character.barter).toBe(0);
  },
);

test("a copy of an actor starts from its stored values, and no card has touched it", async () => {
  const { game, ash } = seat();
  await game.record(barter(ash.ref, 3));
  const copy = game.addActor({ ...ash, id: "Copy", system: { ...ash.system, barter: 9 }, owners: [] });
  copy.flags = ash.flags;
  await stepValue(game.gm, copy.uuid, "barter", () => 1);
  expect([copy.system.barter, ash.system.barter, game.doc(copy).ledger.history.steps.length]).toEqual([10, 3, 1]);
});

test("a token follows its base actor until it changes, and takes none of the base's entries", async () => {
  const { game } = seat();
  const base = game.npc("Raider");
  const [token, twin] = [game.addToken(base, "First"), game.addToken(base, "Second")];
  await game.harm(token, 2);
  const { message } = await game.harm(base, 1);
  const harm = () => [token, twin, base].map((actor) => game.doc(actor).npc.harm.value);
  expect(harm()).toEqual([2, 1, 1]);
  await game.undo(message);
  expect(harm()).toEqual([2, 0, 0]);
});

test("a token uses up a forward that it inherits, although it cannot remove the key", async () => {
  const { game, ash } = seat({ sheet: { modifiers: { a: parse(modifierShape) } } });
  const token = game.addToken(ash, "Double");
  const totals = [
    await game.roll(token, "act-stealthily", { dice: [3, 3] }),
    await game.roll(token, "act-stealthily", { dice: [3, 3] }),
  ];
  expect([totals.map((roll) => read(roll).total), Object.keys(ash.system.modifiers)]).toEqual([[7, 6], ["a"]]);
});

test("a change to a path that the ledger does not keep is never made", async () => {
  const { game, ash } = seat();
  await game.record(planSet(ash.ref, "__proto__.x", 1, phrase("")), planSet(ash.ref, "notes", "Mine", phrase("")));
  expect([{}.x, ash.system.notes]).toEqual([undefined, ""]);
});

test("a gain that is undone after it was spent takes what there is, and a refund goes to the rest", async () => {
  const { game, ash } = seat();
  const gain = await game.record(barter(ash.ref, 3));
  const cost = await game.record(asCost(barter(ash.ref, -3)));
  await game.record(barter(ash.ref, 1));
  const state = () => [ash.system.barter, game.accounts(gain)[0].lines.map(({ spent }) => spent)];
  await game.undo(gain);
  expect(state()).toEqual([0, [2]]);
  await game.undo(cost);
  expect(state()).toEqual([1, []]);
});

test("a loss that the purse cannot cover says by how much", async () => {
  const { game, ash } = seat({ sheet: { barter: 1 } });
  const charge = await game.record(barter(ash.ref, -3));
  await game.record(barter(ash.ref, 5));
  expect([ash.system.barter, game.accounts(charge)[0].lines]).toMatchObject([5, [{ state: "done", short: 2 }]]);
});

const type =
  (client, { uuid }, value) =>
  () =>
    editActor(client, uuid, (system) => (system.barter = value));

race("of two typed numbers one stands, and a card's change at that moment is added to it", async (seed) => {
  const { game, ash, ashs, tab } = seat({ sheet: { barter: 5 } });
  await game.atOnce(seed, type(ashs, ash, 10), type(tab, ash, 20), () => game.record(barter(ash.ref, 1)));
  expect([11, 21]).toContain(ash.system.barter);
});

test("undo takes a card's change off a number that has been typed since", async () => {
  const { game, ash, ashs } = seat();
  const { message } = await game.harm(ash, 2);
  await ashs.macro(ash.uuid, ({ harm }) => (harm.value = 5));
  await game.undo(message);
  expect(ash.system.harm.value).toBe(3);
});

test("a macro that writes a value as it is, or one that no card changes, adds no entry", async () => {
  const { ash, ashs } = seat({ sheet: { barter: 5 } });
  await ashs.macro(ash.uuid, (system) => Object.assign(system, { barter: 5, look: "Dusty" }));
  expect([ash.system.look, ash.flags]).toEqual(["Dusty", {}]);
});

test("harm that is marked by hand reopens a stabilized wound", async () => {
  const { ash, ashs } = seat({ sheet: { harm: { value: 4, stabilized: true, stunned: false } } });
  await ashs.macro(ash.uuid, ({ harm }) => harm.value++);
  expect(ash.system.harm).toMatchObject({ value: 5, stabilized: false });
});

race("facts, a ritual's conditions and an item's uses each keep two users' edits", async (seed) => {
  const { game, ash, ashs, tab } = seat({ has: [item("rations", { uses: { value: 5, max: 10 } })] });
  const place = game.following("Grove", "sanctuary", [], ash);
  place.owners = ash.owners;
  place.system.rituals.rain = parse(ritual, { conditions: [{ text: "Time" }, { text: "Blood" }] });
  const edits = (client, i) => [
    () => editActor(client, ash.uuid, ({ facts }) => facts.push(`fact ${i}`)),
    () => markCondition(client, place.uuid, "rain", i, true),
    () => stepValue(client, ash.items[0].uuid, "uses.value", () => -1),
  ];
  await game.atOnce(seed, ...edits(ashs, 0), ...edits(tab, 1));
  expect(ash.system.facts.toSorted()).toEqual(["fact 0", "fact 1"]);
  expect([place.system.rituals.rain.conditions, ash.items[0].system.uses.value]).toMatchObject([
    [{ met: true }, { met: true }],
    3,
  ]);
});

race("two GMs who start a session together post one checklist", async (seed) => {
  const { game } = seat();
  const gms = [game.gm, game.join("Assistant", { gm: true })];
  const [first, second] = await game.atOnce(seed, ...gms.map((client) => () => startSession(client)));
  expect([game.cards.map(({ id }) => id), second.value]).toEqual([[first.value], first.value]);
});

race("two tabs take one improvement once, although the experience would pay for two", async (seed) => {
  const { game, ash, ashs, tab } = seat({ has: ["warrior"], sheet: { xp: { value: 10 } } });
  const context = advancementContext(game.gm, game.doc(ash), game.library);
  const { key } = improvementOffers(context).find(({ improvement }) => improvement.type === "stat");
  await game.atOnce(seed, ...[ashs, tab].map((client) => () => improve(client, ash.uuid, key, noChoices())));
  expect([ash.system.xp.value, Object.keys(ash.system.improvements).length]).toEqual([5, 1]);
});

const entryWith = (more) => JSON.stringify({ n: 2, card: "", edition: 0, opening: [], changes: [], ...more });

test.each([
  ["a null entry", { entries: { bad: null } }],
  ["an entry that is cut short", { entries: { bad: '{"n":2,"ca' } }],
  ["an entry with no number", { entries: { bad: entryWith({ n: "two" }) } }],
  ["a change of no known kind", { entries: { bad: entryWith({ changes: [{ key: "", say: {}, change: {} }] }) } }],
  ["a change with no label", { entries: { bad: entryWith({ changes: [{ key: "", change: { type: "set" } }] }) } }],
  ["a null checkpoint", { checkpoints: { bad: null } }],
  ["a checkpoint with no history", { checkpoints: { bad: '{"count":99,"n":1,"history":{}}' } }],
])("%s is skipped and named, and leaves the log in time", async (_what, damage) => {
  const { game, ash } = seat({ sheet: { barter: 0 } });
  const first = await game.record(barter(ash.ref, 2));
  game.patch(ash.uuid, { system: {}, flags: { log: { [ash.id]: damage } } });
  expect(readLedger(logOf(ash)).errors).toHaveLength(1);
  for (let n = 0; n < 2 * ENTRIES_KEPT + 2; n++) await game.record(barter(ash.ref, 1));
  await undo(game.gm, first.id);
  expect(game.gm.actor(ash.uuid).character.barter).toBe(2 * ENTRIES_KEPT + 2);
  expect(readLedger(logOf(ash)).errors).toEqual([]);
});

test("an enormous change of Hx is worked out, not counted through", () => {
  expect(gainHx({ value: 3, resets: 0 }, 3e12 + 1)).toEqual({ value: 1, resets: 1e12 + 1 });
  expect(loseHxResetting(0, 3e12 + 1)).toEqual({ value: -1, earned: 1e12 });
});

test("an item's text is rewritten and restored, but a later edit stays, and the log never supplies it", async () => {
  const { game, ash } = seat({ has: ["rations"] });
  const uuid = `${ash.uuid}.Item.rations`;
  const text = () => game.gm.actor(ash.uuid).items.find((held) => held.uuid === uuid).description;
  const before = text();
  const change = { type: "rewrite", path: "description", value: "Fresh", before };
  const rewrite = () => game.record(planChange({ ...ash.ref, uuid }, "text", change, phrase("refreshed")));
  const first = await rewrite();
  expect(text()).toBe("Fresh");
  await undo(game.gm, first.id);
  expect(text()).toBe(before);

  const second = await rewrite();
  await game.gm.macro(uuid, (system) => (system.description = "Mine"));
  await undo(game.gm, second.id);
  expect(text()).toBe("Mine");
  expect(accountsOf(game.gm, game.gm.card(second.id))[0].lines).toMatchObject([{ state: "kept" }]);

  await game.record(planSet({ ...ash.ref, uuid }, "description", "<img onerror>", phrase("refreshed")));
  expect(text()).toBe("Mine");
});
