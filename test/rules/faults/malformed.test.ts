import fc from "fast-check";
import { expect, test } from "vitest";
import { CARD_FIELDS, newCard, showsActor, spotlightOf, titleOf } from "../../../src/rules/cards/card.ts";
import { checkCard } from "../../../src/rules/cards/check.ts";
import { ITEM_FIELDS } from "../../../src/rules/content/fields.ts";
import { applyCard } from "../../../src/rules/engine/cards/edit.ts";
import { showItem } from "../../../src/rules/engine/cards/post.ts";
import { listWaiting } from "../../../src/rules/engine/waiting/list.ts";
import { armorSum } from "../../../src/rules/harm/armor.ts";
import { planBalance, planChange, planHx, planSet } from "../../../src/rules/ledger/change.ts";
import { factsOf } from "../../../src/rules/rolls/questions.ts";
import { phrase } from "../../../src/rules/sum.ts";
import { Refusal } from "../../../src/util/refusal.ts";
import { type Form, record, ShapeError } from "../../../src/util/shape.ts";
import { made } from "../../authoring/check/catalog.ts";
import { item } from "../support/content.ts";
import { TestGame } from "../support/game.ts";

const RUNS = { seed: 14, numRuns: Number(process.env.FUZZ_RUNS ?? 100) };
const WORDS = ["", "a", "b", "Actor.Ash", "Actor.Bo", "odd", "threaten-violence", "miss", "__proto__", "constructor"];

/** Any value that Foundry would store in a field of this shape. */
function anyOf(form: Form): fc.Arbitrary<unknown> {
  const fields = (all) => Object.fromEntries(Object.entries<Form>(all).map(([key, field]) => [key, anyOf(field)]));
  switch (form.kind) {
    case "text":
      return fc.constantFrom(...WORDS);
    case "int":
      return fc.integer({ min: form.min ?? -9, max: Math.min(form.max ?? 9, 12) });
    case "flag":
      return fc.boolean();
    case "oneOf":
      return fc.constantFrom(...form.values);
    case "list":
      return fc.array(anyOf(form.of), { maxLength: form.of.kind === "blob" ? 0 : 2 });
    case "map":
      return fc.dictionary(fc.constantFrom("a", "b", "0"), anyOf(form.of), { maxKeys: 2, noNullPrototype: true });
    case "maybe":
      return fc.option(anyOf(form.of), { freq: 2 });
    case "record":
      return fc.record(fields(form.fields), { noNullPrototype: true });
    case "union":
      return fc.oneof(
        ...Object.entries(form.kinds).map(([type, own]) => fc.record({ ...fields(own), type: fc.constant(type) })),
      );
    case "blob":
      return fc.constant({});
  }
}

const anyIn = (types) =>
  fc.oneof(...Object.entries(types).map(([type, fields]) => fc.tuple(fc.constant(type), anyOf(record(fields)))));

function passes(card) {
  try {
    checkCard(card);
    return true;
  } catch {
    return false;
  }
}

/** An action may be refused, by the rules or by the store's schema. */
function allowRefusal(error) {
  if (!(error instanceof Refusal || error instanceof ShapeError)) throw error;
}

/** Puts a card in the log as a macro would, and does what every client and the GM do with all cards. */
async function readAsAll(game, card) {
  const message = await game.record();
  message.card = card;
  listWaiting(game.gm, game.library);
  showsActor(card, "Actor.Bo");
  spotlightOf(card);
  await applyCard(game.gm, message.id).catch(allowRefusal);
  await game.undo(message).catch(allowRefusal);
}

function table() {
  const game = new TestGame();
  return { game, ash: game.pc("Ash"), bo: game.pc("Bo") };
}

test("a card of any values is either found malformed or breaks no reader", async () => {
  let sound = 0;
  const property = fc.asyncProperty(anyIn(CARD_FIELDS), async ([type, fields]) => {
    const card = newCard(type, fields);
    if (passes(card)) await readAsAll(table().game, card).then(() => sound++);
  });
  await fc.assert(property, RUNS);
  expect(sound).toBeGreaterThan(RUNS.numRuns / 2);
});

test("a planned change with any field missing or of the wrong type is found", async () => {
  const { ash, bo } = table();
  const data = { name: "Rope", type: "gear", img: "", system: {} };
  const changes = [
    planBalance(ash.ref, "pay", "barter", 2),
    planHx(ash.ref, "bond", bo.ref, 1),
    planSet(ash.ref, "harm.stunned", true, phrase("stunned")),
    planChange(ash.ref, "rope", { type: "item", id: "rope", data, owned: true }, phrase("item")),
  ];
  const missed = [];
  for (const planned of changes) {
    expect(passes(newCard("record", { wants: [planned] }))).toBe(true);
    for (const [holder, prefix] of [
      [(one) => one, ""],
      [(one) => one.change, "change."],
    ]) {
      for (const key of Object.keys(holder(planned))) {
        for (const junk of [undefined, null, [], 0.5]) {
          const broken = structuredClone(planned);
          holder(broken)[key] = junk;
          if (passes(newCard("record", { wants: [broken] })) && prefix + key !== "change.value") missed.push(broken);
        }
      }
    }
  }
  expect(missed).toEqual([]);
  for (const wants of [[{}], [{ ...changes[0], change: { type: "constructor" } }], [{ ...changes[0], follows: 1 }]])
    expect(passes(newCard("record", { wants }))).toBe(false);
});

test.each(["", "wager"])("a record whose title has the unknown term %j shows no string's key", (term) => {
  const strings = { "Record.untitled": "Changes" };
  const card = newCard("record", { title: phrase(term) });
  expect(titleOf(card, (key) => strings[key] ?? `DARKSOL.${key}`)).toBe("Changes");
});

test("an item's card needs its item", async () => {
  const { game } = table();
  expect(passes((await game.posted(showItem(game.gm, item("waterskin")))).card)).toBe(true);
  expect(passes(newCard("item", {}))).toBe(false);
});

test("a character who holds an item of any values can still be read, roll and be harmed", async () => {
  const property = fc.asyncProperty(anyIn(ITEM_FIELDS), async ([type, system]) => {
    const { game, ash, bo } = table();
    game.give(ash, made(type, "Odd", { ...system, slug: "odd" }));
    const known = game.repertoire(ash);
    factsOf(known);
    armorSum(known.state);
    const own = known.moves.filter(({ move }) => move.slug === "odd").map(({ move }) => move);
    for (const move of ["threaten-violence", ...own])
      await game.roll(ash, move, { targets: [bo], dice: [5, 5] }).catch(allowRefusal);
    await game.harm(ash, 2).catch(allowRefusal);
    listWaiting(game.gm, game.library);
    expect(game.cards.filter(({ card }) => !passes(card))).toEqual([]);
  });
  await fc.assert(property, RUNS);
});
