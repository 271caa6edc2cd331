import { itemsOf, refOf } from "../../data/read.ts";
import { editSystem, type GameActor, type Message } from "../../platform/documents.ts";
import { houseRules } from "../../platform/settings.ts";
import { ofType } from "../../rules/actors/items.ts";
import { type Character, HX_MAX, HX_MIN } from "../../rules/actors/character.ts";
import { idOf } from "../../rules/actors/ref.ts";
import { type PlannedChange, planExperience, planHx, planSet } from "../../rules/ledger/change.ts";
import { loseHxResetting } from "../../rules/ledger/hx.ts";
import { LARGEST_AMOUNT, Refusal, wholeNumber } from "../../util/refusal.ts";
import { phrase } from "../../rules/sum.ts";
import { requireCharacter, requireOwner } from "../actors.ts";
import { withHooks } from "../hooks.ts";
import { postRecord } from "../cards/record.ts";

function requirePair(actor: GameActor, other: GameActor): void {
  requireCharacter(actor);
  requireCharacter(other);
  if (actor === other) throw new Refusal("hxWithSelf");
}

function wantsOfChange(actor: GameActor, other: GameActor, by: number): PlannedChange[] {
  const [self, friend] = [refOf(actor), refOf(other)];
  const { value, earned } = loseHxResetting(requireCharacter(actor).hx[idOf(friend)]?.value ?? 0, -by);
  if (!earned || !houseRules().hxResetsLow) return [planHx(self, "change", friend, by)];
  return [
    planSet(self, `hx.${idOf(friend)}`, { value, resets: 0 }, phrase("hxFell", value, friend.name)),
    planExperience(self, "reset", earned, friend.name),
  ];
}

export function changeHx(actor: GameActor, other: GameActor, by: number): Promise<Message | null> {
  requirePair(actor, other);
  wholeNumber(by, "hx", -LARGEST_AMOUNT);
  return withHooks("changeHx", [actor, other, by], () =>
    postRecord(actor, phrase("hx", by, other.name), wantsOfChange(actor, other, by)),
  );
}

/** One card for both. */
export function markHxSpecial(actor: GameActor, other: GameActor): Promise<Message> {
  requireOwner(actor);
  requirePair(actor, other);
  const [self, friend] = [refOf(actor), refOf(other)];
  const text = ofType(itemsOf(actor), "theme")[0]?.hxSpecial ?? "";
  const wants = [planHx(self, "special", friend, 1), planHx(friend, "special", self, 1)];
  return postRecord(actor, phrase("hxSpecial", 0, other.name), wants, { text });
}

/** Written by hand, which earns nothing and leaves no reset to step back through. */
export function setHx(actor: GameActor, otherId: string, value: number): Promise<void> {
  wholeNumber(value, "hx", HX_MIN, HX_MAX);
  return editSystem<Character>(actor, ({ hx }) => {
    hx[otherId] = { value, resets: 0 };
  });
}
