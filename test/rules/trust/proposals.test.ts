import { describe, expect, test } from "vitest";
import { byTheLibrary } from "../../../src/rules/cards/by-the-library.ts";
import { changesOfCard } from "../../../src/rules/cards/changes.ts";
import { accountsOf } from "../../../src/rules/engine/cards/accounts.ts";
import { termsOf } from "../../../src/rules/engine/cards/consent.ts";
import { applyCard, undo } from "../../../src/rules/engine/cards/edit.ts";
import { postRecord } from "../../../src/rules/engine/cards/post.ts";
import { latestSession } from "../../../src/rules/engine/cards/sessions.ts";
import { startSession } from "../../../src/rules/engine/gm/session.ts";
import { acceptBlows } from "../../../src/rules/engine/harm/blows.ts";
import { dealHarm } from "../../../src/rules/engine/harm/harm.ts";
import { heal } from "../../../src/rules/engine/harm/heal.ts";
import { attempt } from "../../../src/rules/engine/rolls/attempt.ts";
import { postRoll } from "../../../src/rules/engine/rolls/roll.ts";
import { modifierShape } from "../../../src/rules/held.ts";
import { planBalance, planHx } from "../../../src/rules/ledger/change.ts";
import { phrase } from "../../../src/rules/sum.ts";
import { Refusal } from "../../../src/util/refusal.ts";
import { parse } from "../../../src/util/shape.ts";
import { rollAs } from "../ledger/seat.ts";
import { EXPEDITION, item, MOVES } from "../support/content.ts";
import { read } from "../support/game.ts";
import { sectionWith, table } from "./table.ts";

const count = (path: string, amount: number, more = {}) => ({ type: "count", path, amount, ...more });
const set = (path: string, value?: unknown) => ({ type: "set", path, value });
const forward = (fields: object) => parse(modifierShape, { label: "Luck", ...fields });

const LIES: Record<string, object> = {
  "no label": { change: count("barter", -5), say: phrase("") },
  "a label that is not one": { change: count("barter", -5), say: null },
  "a label that the card cannot word": { change: count("barter", -5), say: phrase("constructor") },
  "another amount": { change: count("barter", -5), say: phrase("barter", 5) },
  "another value": { change: count("xp.value", 1), say: phrase("barter", 1) },
  "harm called healing": { change: count("harm.value", 3), say: phrase("healed", 3) },
  "death called stunning": { change: set("status", "dead"), say: phrase("stunned") },
  "a loss that reads as one mark": { change: count("xp.value", -5), say: phrase("experience", -5) },
  "an item taken": { change: { type: "item", id: "club", data: item("club"), owned: false }, say: phrase("loses") },
  "a debility in a wound": {
    change: { type: "wound", path: "harm.value", amount: 2, max: 7, debility: "str" },
    say: phrase("harm", 2),
  },
  "harm past the track": { change: { type: "wound", path: "harm.value", amount: 9, max: 99 }, say: phrase("harm", 9) },
  "a hidden disadvantage": {
    change: set("modifiers.a", forward({ advantage: -1 })),
    say: phrase("forward", 1, "Luck"),
  },
  "a modifier over another": { change: set("modifiers.held", forward({})), say: phrase("forward", 1, "Luck") },
  "another modifier used up": { change: set("modifiers.held"), say: phrase("used", 1, "Luck") },
  "a kit eaten as a ration": { change: count("items.herbalism-kit.uses.value", -1), say: phrase("ration", -1) },
  "an endless Hx": { change: { type: "hx", other: "Ash", amount: 1e12 }, say: phrase("hx", 1e12, "Ash") },
  "Hx with a prototype": { change: { type: "hx", other: "__proto__", amount: 1 }, say: phrase("hx", 1) },
  "a prototype's key": { change: set("modifiers.__proto__", forward({})), say: phrase("forward", 1, "Luck") },
  "an unknown kind": { change: { type: "burn" }, say: phrase("barter") },
  "a typed number": { change: count("barter", 1, { typedAfter: "" }), say: phrase("barter", 1) },
  "a cost": { change: count("barter", -1), say: phrase("barter", -1), cost: true },
  "needs that cannot be read": { change: count("barter", 1), say: phrase("barter", 1), needs: [7] },
  "an amount that follows nothing shown": {
    change: count("barter", 1),
    say: phrase("barter", 1),
    follows: { uuid: "Actor.Bo", key: "gone", times: -5 },
  },
};

describe("a change that is not what its label says", () => {
  test.each(Object.entries(LIES))("is ignored: %s", async (_name, lie) => {
    const t = table();
    t.bo.system.modifiers = { held: forward({ label: "Blessed", amount: 3 }) };
    const before = t.others();
    const id = await t.forge("record", { wants: [{ key: "a", uuid: t.bo.uuid, who: "Bo", ...lie }] });
    for (const client of [t.gm, t.bos]) await t.game.posted(applyCard(client, id));
    expect(t.others()).toEqual(before);
    expect(accountsOf(t.gm, t.gm.card(id))).toMatchObject([{ ignored: true, pending: false, lines: [] }]);
  });

  test("is shown with its true amount and its true name, if that is all that is wrong", async () => {
    const t = table();
    const gain = planBalance(t.bo.ref, "gain", "flesh", 2);
    const follows = { uuid: t.bo.uuid, key: gain.key, times: -2 };
    const hx = planHx(t.bo.ref, "a", { ...t.cy.ref, name: "Ash" }, -1);
    const id = await t.forge("record", { wants: [gain, { ...planBalance(t.bo.ref, "a", "barter", 1), follows }, hx] });
    const says = accountsOf(t.gm, t.gm.card(id))[0].lines.map(({ say }) => say);
    expect(says).toEqual([phrase("flesh", 2), phrase("barter", -4), phrase("hx", -1, "Cy")]);
  });

  test("a path outside the ledger is not written, even on the author's own actor", async () => {
    const t = table();
    const wants = [{ key: "a", uuid: t.ash.uuid, change: set("__proto__.x", 1), say: phrase("") }];
    await t.game.posted(applyCard(t.gm, await t.forge("record", { wants })));
    expect([t.ash.flags, "x" in {}]).toEqual([{}, false]);
  });
});

describe("consent", () => {
  test("Apply refuses a card that has changed since it was drawn", async () => {
    const t = table();
    const id = await t.forge("record", { wants: [planBalance(t.bo.ref, "a", "barter", 1)] });
    const drawn = termsOf(t.bos, t.bos.card(id));
    await t.rewrite(id, { wants: [planBalance(t.bo.ref, "a", "barter", -5)] });
    await expect(applyCard(t.bos, id, drawn)).rejects.toThrow("cardChanged");
    expect(t.bo.system.barter).toBe(5);
  });

  test("Apply does not write what is added while it runs, and a later rewrite waits again", async () => {
    const t = table();
    const wants = [planBalance(t.bo.ref, "a", "barter", 1)];
    const id = await t.forge("record", { wants });
    t.game.onUpdate = () =>
      (t.game.cards[0].card = { ...t.game.cards[0].card, wants: [planBalance(t.bo.ref, "a", "barter", -5)] });
    await t.game.posted(applyCard(t.gm, id));
    await t.game.posted(Promise.resolve(t.game.join("GM").userId));
    expect([t.bo.system.barter, t.waiting(id)]).toEqual([6, ["Bo barter -5"]]);
  });

  test("an author who answers an edit with another gets nothing written", async () => {
    const t = table();
    const id = await dealHarm(t.cheat, [t.king.uuid], { amount: 1, tags: ["ap"] });
    const write = t.cheat.updateCard.bind(t.cheat);
    t.cheat.updateCard = (card, { system }) => {
      for (const blow of Object.values(system.blows)) blow.adjust = 3;
      return write(card, { system: { ...system, wants: [planBalance(t.bo.ref, "a", "barter", -5)] } });
    };
    const before = t.others();
    await acceptBlows(t.gm, id);
    expect([t.others(), t.waiting(id)]).toEqual([before, ["Bo barter -5", "King harm 4"]]);
  });

  test("a pick applies a library move's option at once, and a forged one only after Apply", async () => {
    const t = table();
    const honest = await t.game.posted(rollAs(t.cheat, t.ash, "seduce-or-coerce", { targets: [t.bo.ref] }));
    await t.edit(t.cheat, honest.id, { type: "pick", group: read(honest).groups[0].key, options: ["lure"] });
    const forged = structuredClone(honest.card);
    forged.sections[0].lists[1].options[0].consequences = [{ type: "death" }];
    const id = await t.forge("move", forged);
    const answer = { type: "pick", group: read(honest).groups[1].key, options: ["do-it"] };
    for (const card of [honest.id, id]) await t.edit(t.bos, card, answer);
    expect([t.bo.system.xp.value, t.bo.system.harm.value, t.waiting(id)]).toEqual([1, 2, ["Bo dies 0"]]);
  });

  test("a card that its viewer cannot read gets no consent", async () => {
    const t = table();
    const id = await t.forge("record", { wants: [planBalance(t.bo.ref, "a", "barter", -5)] });
    t.game.cards[0].whisper = [t.cheat.userId];
    await t.game.posted(applyCard(t.gm, id));
    expect(t.bo.system.barter).toBe(5);
  });

  test("what was applied stands after its author loses the actor, and a GM can still undo it", async () => {
    const t = table();
    const raise = { ...planBalance(t.ash.ref, "a", "barter", 1), say: phrase("") };
    const id = await postRecord(t.cheat, t.ash.ref, phrase("modifier"), [raise]);
    t.ash.owners = {};
    await t.game.posted(applyCard(t.gm, id));
    expect(t.ash.system.barter).toBe(6);
    await undo(t.gm, id);
    expect(t.ash.system.barter).toBe(5);
  });

  test("the id of a deleted card takes nothing back unasked", async () => {
    const t = table();
    const id = await heal(t.gm, [t.bo.uuid], { amount: 2 });
    await t.gm.deleteCard(id);
    const help = { type: "revise", kind: "help" };
    await t.forge("move", { roller: t.ash.ref, targets: [t.bo.ref], sections: [sectionWith([help])] }, id);
    expect([t.bo.system.harm.value, Object.keys(t.bo.system.modifiers).length]).toEqual([0, 1]);
  });
});

describe("help", () => {
  const helping = (t, amount: number, fields: object) => ({
    roller: t.ash.ref,
    sections: [sectionWith([{ type: "revise", amount }])],
    ...fields,
  });

  test("more than the rules give waits for the roller or the GM", async () => {
    const t = table();
    const roll = await t.game.posted(rollAs(t.bos, t.bo, "str"));
    const from = await t.forge("move", helping(t, -9, { revises: roll.id }));
    await expect(t.edit(t.cheat, roll.id, { type: "revise", from })).rejects.toThrow("notYours");
    for (const user of ["GM", t.bos.userId]) await t.game.posted(Promise.resolve(t.game.join(user).userId));
    expect(read(roll).total).toBe(8);
    await applyCard(t.bos, from);
    expect(read(roll).total).toBe(-1);
  });

  test("a card cannot take the place of the GM's modifier", async () => {
    const t = table();
    const roll = await t.game.roll(t.ash, "act-stealthily", { total: 8 });
    await t.edit(t.gm, roll.id, { type: "modify", id: "hard", amount: -2 });
    await t.forge("move", helping(t, 1, { revises: roll.id }), "hard");
    await expect(t.edit(t.cheat, roll.id, { type: "revise", from: "hard" })).rejects.toThrow("takesNoHelp");
  });

  test("help in advance is collected only in the name of the author's own character", async () => {
    const t = table();
    for (const { ref } of [t.cy, t.ash]) await t.forge("move", helping(t, -2, { roller: ref, targets: [t.bo.ref] }));
    expect(Object.values(t.bo.system.modifiers)).toHaveLength(1);
  });
});

test("a player's checklist is never taken for the GM's, as a twin or under a deleted one's id", async () => {
  const t = table();
  const fields = { phase: "start", number: 1, seats: { Bo: { who: t.bo.ref, gm: "str" } } };
  const twin = await t.forge("session", fields);
  const id = await startSession(t.gm);
  expect(id).not.toBe(twin);
  await t.game.posted(t.gm.deleteCard(id));
  await t.forge("session", fields, id);
  await t.game.posted(t.gm.deleteCard(id));
  expect(latestSession(t.gm).card.seats.Bo.gm).toBeNull();
});

test.each(["sol", "hp"] as const)("under %s, all that the library's moves propose is let through", async (wounds) => {
  const proposed = new Set<string>();
  const reachesOthers = ({ outcomes, lists }) =>
    /"to":"(target|party|others)"|"holder":"target"/.test(JSON.stringify([outcomes, lists]));
  for (const move of [...MOVES, ...EXPEDITION].filter(reachesOthers))
    for (const face of [1, 4, 6]) {
      const t = table();
      t.game.house.wounds = wounds;
      t.game.dice = (sides) => sides.map((most) => Math.min(face, most));
      t.game.give(t.ash, item("herbalism-kit"));
      const rolled = postRoll(t.cheat, await attempt(t.cheat, t.ash.uuid, move.slug, true), { targets: [t.bo.ref] });
      const roll = await t.game.posted(rolled.catch((error) => expect(error).toBeInstanceOf(Refusal)));
      if (!roll) continue;
      await acceptBlows(t.gm, roll.id);
      const { groups } = read(roll);
      const pickings = groups.flatMap(({ key, options }) => options.map(({ id }) => ({ [key]: [id] })));
      for (const picks of [{}, ...pickings]) {
        const card = { ...roll.card, picks };
        const accounts = accountsOf(t.gm, { ...roll, card });
        expect(
          accounts.filter(({ ignored }) => ignored),
          move.slug,
        ).toEqual([]);
        expect(changesOfCard(byTheLibrary(card, t.game.library), roll.id), move.slug).toEqual(
          changesOfCard({ ...card, wants: [] }, roll.id),
        );
        for (const { lines, isProposal } of accounts)
          for (const { key, say } of lines) if (isProposal(key)) proposed.add(say.term);
      }
    }
  expect([...proposed]).toEqual(
    expect.arrayContaining(["forward", "hold", "hx", "dies", wounds === "sol" ? "healed" : "hpHealed"]),
  );
});
