import { belongingsOf, partyOf } from "../data/read.ts";
import { editSystem, type GameActor, type Message } from "../platform/documents.ts";
import { ofType } from "../rules/actors/belonging.ts";
import { type Character, HX_MAX, HX_MIN } from "../rules/actors/character.ts";
import { wantHx } from "../rules/ledger/change.ts";
import { LARGEST_AMOUNT, Refusal, wholeNumber } from "../rules/refusal.ts";
import { phrase } from "../rules/sum.ts";
import { requireCharacter, requireOwner } from "./actors.ts";
import { announced } from "./hooks.ts";
import { postRecord } from "./record.ts";

function requirePair(actor: GameActor, other: GameActor): void {
  requireCharacter(actor);
  requireCharacter(other);
  if (actor === other) throw new Refusal("hxWithSelf");
}

export function changeHx(actor: GameActor, other: GameActor, by: number): Promise<Message | null> {
  requirePair(actor, other);
  wholeNumber(by, "hx", -LARGEST_AMOUNT);
  return announced("changeHx", [actor, other, by], () =>
    postRecord(actor, phrase("hx", by, other.name), [wantHx(partyOf(actor), "change", partyOf(other), by)]),
  );
}

/** One card for both. */
export function markHxSpecial(actor: GameActor, other: GameActor): Promise<Message> {
  requireOwner(actor);
  requirePair(actor, other);
  const [self, friend] = [partyOf(actor), partyOf(other)];
  const text = ofType(belongingsOf(actor), "theme")[0]?.hxSpecial ?? "";
  const wants = [wantHx(self, "special", friend, 1), wantHx(friend, "special", self, 1)];
  return postRecord(actor, phrase("hxSpecial", 0, other.name), wants, { text });
}

/** Written by hand, which earns nothing and leaves no reset to step back through. */
export function setHx(actor: GameActor, otherId: string, value: number): Promise<void> {
  wholeNumber(value, "hx", HX_MIN, HX_MAX);
  return editSystem<Character>(actor, ({ hx }) => {
    hx[otherId] = { value, resets: 0 };
  });
}
