import { expect, test } from "vitest";
import { mistakesIn } from "../../../src/authoring/check/mistakes.ts";
import { checkCard } from "../../../src/rules/cards/check.ts";
import { changeHx } from "../../../src/rules/engine/characters/hx.ts";
import { move, read } from "../../authoring/bundle/sample.ts";
import { catalogWith, made } from "../../authoring/check/catalog.ts";
import { TestGame } from "../support/game.ts";

const bond = (amount) => ({ target: "pc", outcomes: [{ text: "Closer.", consequences: [{ type: "hx", amount }] }] });
const oversizedIn = (item) =>
  mistakesIn(item, catalogWith()).flatMap(({ reason, path }) => (reason === "oversized" ? path : []));

test("the editor flags each amount past the limit, and no count of goods", () => {
  expect(oversizedIn(made("move", "Bond", bond(999)))).toEqual([]);
  expect(oversizedIn(made("move", "Bond", bond(-1000)))).toEqual(["outcomes.0.consequences.0.amount"]);
  expect(oversizedIn(made("theme", "Smith", { kit: [{ custom: 1e9 }] }))).toEqual(["kit.0.custom"]);
  expect(oversizedIn(made("weapon", "Darts", { harm: 1e12, quantity: 5000, price: 5000 }))).toEqual(["harm"]);
});

test("a bundle with such an amount opens whole, and says where it is", () => {
  const owner = { type: "npc", name: "Rul", items: [move("Oath", bond(1e12))] };
  const { bundle, notes } = read(move("Bond", bond(1e12)), owner);
  expect(bundle.documents[0].system).toMatchObject(bond(1e12));
  const field = "system.outcomes.0.consequences.0.amount";
  expect(notes).toMatchObject(["Bond", "Oath"].map((name) => ({ reason: "oversized", details: { name, field } })));
});

test("Hx changes by up to the limit, and a card that holds more is malformed", async () => {
  const game = new TestGame();
  const [ash, bo] = [game.pc("Ash", { has: [made("move", "Bond", bond(1))] }), game.pc("Bo")];
  await expect(changeHx(game.gm, ash.uuid, bo.uuid, 1000)).rejects.toThrow("badNumber");
  const direct = structuredClone((await game.posted(changeHx(game.gm, ash.uuid, bo.uuid, 999))).card);
  const rolled = structuredClone((await game.roll(ash, "bond", { targets: [bo] })).card);
  [direct, rolled].forEach(checkCard);
  direct.wants[0].change.amount = 1e12;
  rolled.sections[0].outcomes[0].consequences[0].amount = 1e12;
  expect(() => checkCard(direct)).toThrow("badNumber");
  expect(() => checkCard(rolled)).toThrow("oversized");
});

test("a roll with such an amount, in its move or in an effect, is refused by name and posts nothing", async () => {
  const game = new TestGame();
  const keen = made("gear", "Whetstone", { effects: [{ type: "harm", amount: 1000 }] });
  const [ash, bo] = [game.pc("Ash", { has: [made("move", "Bond", bond(1e12))] }), game.pc("Bo", { has: [keen] })];
  const refusal = (name, value) => ({ reason: "oversized", details: { name, value, max: 999 } });
  await expect(game.roll(ash, "bond", { targets: [bo] })).rejects.toMatchObject(refusal("Bond", 1e12));
  await expect(game.roll(bo, "threaten-violence")).rejects.toMatchObject(refusal("Whetstone", 1000));
  expect(game.cards).toEqual([]);
});
