import { describe, expect, test } from "vitest";
import { type Card, newCard, titleOf } from "../../../src/rules/cards/card.ts";
import { type Blow, blowShape } from "../../../src/rules/harm/blow.ts";
import { afterArmor } from "../../../src/rules/harm/sum.ts";
import { planChange } from "../../../src/rules/ledger/change.ts";
import type { ActorRef } from "../../../src/rules/ref.ts";
import type { Knowledge } from "../../../src/rules/secrets/knowledge.ts";
import { dealtOnly, isSecretShare, recordText, redactBlow, redactTitle } from "../../../src/rules/secrets/redact.ts";
import { part, phrase } from "../../../src/rules/sum.ts";
import { parse } from "../../../src/util/shape.ts";

const yana: ActorRef = { uuid: "Actor.yana", name: "Yana", kind: "pc" };
const queen: ActorRef = { uuid: "Actor.queen", name: "Queen", kind: "npc" };
const gang: ActorRef = { uuid: "Actor.gang", name: "Knives", kind: "following" };

/** Knows this much of every foe. */
function viewer(known: Partial<Knowledge> = {}) {
  const knows = ({ kind, name }: ActorRef): Knowledge =>
    kind === "pc"
      ? { name, contents: true, wounds: true, all: true }
      : { name: "", contents: false, wounds: false, all: false, ...known };
  return { knows, nameOf: (ref: ActorRef) => knows(ref).name || "someone" };
}
const [unseen, seen, observed] = [viewer(), viewer({ name: "Queen" }), viewer({ name: "Queen", contents: true })];
const title = (card: Card, by = unseen) => titleOf(redactTitle(card, by), (key, details) => `${details?.name ?? key}`);

const blow = (key: string, more: Partial<Blow> = {}): Blow =>
  parse(blowShape, {
    key,
    from: queen,
    to: yana,
    cause: "Fang",
    harm: [part("Fang", 2), part("Rage", 1)],
    tags: ["ap", "cursed"],
    ...more,
  });
const [attack, counter] = [blow("harm~a"), blow("counter~a")];
const [harmCard, moveCard] = [newCard("harm", { threats: [attack] }), newCard("move", {})];
const BARE = { cause: "", harm: [phrase("stated", 3)], tags: ["ap"] };

describe("a foe's blow", () => {
  test("is explained in full to those who may read the foe's sheet", () => {
    expect(redactBlow(attack, harmCard, false, observed)).toEqual(attack);
    expect(redactBlow(counter, moveCard, false, observed)).toEqual(counter);
  });

  test("names only the weapon that the foe is seen to use", () => {
    const named = { cause: "Fang", harm: [part("Fang", 3)], tags: ["ap", "cursed"] };
    expect(redactBlow(attack, harmCard, false, seen)).toMatchObject(named);
    expect(redactBlow(counter, moveCard, true, seen)).toMatchObject(named);
    expect(redactBlow(counter, moveCard, false, seen)).toMatchObject(BARE);
    expect(title(harmCard, seen)).toBe("Fang");
  });

  test("is only a number if the foe is unseen, or is a gang in disguise", () => {
    expect(redactBlow(attack, harmCard, true, unseen)).toMatchObject(BARE);
    expect(title(harmCard)).toBe("Harm.title");
    expect(redactBlow(blow("harm~a", { from: gang }), harmCard, true, viewer({ name: "Mob" }))).toMatchObject(BARE);
  });

  test("stays unstated while nobody has said how much it is", () => {
    expect(redactBlow(blow("counter~a", { harm: [] }), moveCard, false, unseen).harm).toEqual([]);
  });
});

test("a blow at a foe does not name what shields them", () => {
  const strike = blow("strike~a", { from: yana, to: queen, immune: "Amulet" });
  expect(redactBlow(strike, moveCard, true, seen)).toEqual({ ...strike, immune: "Queen" });
  expect(redactBlow(strike, moveCard, true, observed)).toEqual(strike);
});

test("a blow at a foe with secret armor keeps its step of size, unless that would give away someone unseen", () => {
  const strike = (more: Partial<Blow>) => blow("strike~a", { to: queen, armor: [phrase("armor", 2)], ...more });
  const [byGang, atGang] = [strike({ size: "medium" }), strike({ size: "lone", victimSize: "small" })];
  const shown = (one: Blow, by = seen) => afterArmor(dealtOnly(one, by));
  expect(shown(byGang)).toEqual({ value: 5, parts: [...byGang.harm, phrase("size", 2)] });
  expect([shown(atGang), shown(byGang, unseen), shown(atGang, unseen)].map(({ value }) => value)).toEqual([2, 5, 3]);
  expect(dealtOnly({ ...atGang, hp: { max: 6, dice: [] } }, unseen).victimSize).toBe("small");
});

test("a leader's share of a gang's harm is shown only with the wounds of one of them", () => {
  const card = { ...moveCard, blows: { "strike~a": blow("strike~a", { from: yana, to: gang }) } };
  const share = (to: ActorRef) => blow("share~strike~a", { from: null, to, harm: [phrase("share", 1, "Knives")] });
  expect(isSecretShare(share(queen), card, seen)).toBe(true);
  expect(isSecretShare(share(queen), card, viewer({ name: "Queen", wounds: true }))).toBe(false);
  expect(isSecretShare(share(yana), card, unseen)).toBe(false);
  expect(redactBlow(share(yana), card, false, unseen).harm).toEqual([phrase("share", 1, "someone")]);
});

test("a gift's title does not name a hidden recipient", () => {
  expect(title(newCard("gift", { from: yana, to: queen }))).toBe("someone");
});

test("a threat's step is told while it stands and the threat is shown, and always to its owner", () => {
  const change = { type: "count", path: "countdown.value", amount: 1 } as const;
  const card = newCard("record", {
    actor: queen,
    title: phrase("countdown", 0, "Queen"),
    text: "She marches",
    wants: [planChange(queen, "countdown", change, phrase("countdown", 2))],
  }) as Card<"record">;
  const undone = { ...card, undone: true };
  expect([recordText(card, 2, observed), recordText(card, undefined, seen)]).toEqual(["She marches", "She marches"]);
  expect(recordText(undone, 1, viewer({ all: true }))).toBe("She marches");
  expect(recordText(undone, 2, observed)).toBe("");
  expect(recordText(card, 1, observed)).toBe("");
  expect(recordText(card, 2, seen)).toBe("");
  expect(recordText(card, undefined, unseen)).toBe("");
  expect(title(card)).toBe("someone");
});
