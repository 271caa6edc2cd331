import { refOf } from "../../data/read.ts";
import { editSystem, type GameActor, type Message, newId } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import type { FollowingActor } from "../../rules/actors/following.ts";
import type { Move } from "../../rules/content/move.ts";
import type { Ritual, RitualCondition } from "../../rules/followings/rituals.ts";
import { planSet } from "../../rules/ledger/change.ts";
import { Refusal } from "../../util/refusal.ts";
import { phrase } from "../../rules/sum.ts";
import { requireOwner } from "../actors.ts";
import { requireFollowing } from "./lead.ts";
import { postRecord } from "../cards/record.ts";

export function ritualAt(place: GameActor, id: string): Ritual {
  const ritual = requireFollowing(place).rituals[id];
  if (!ritual) throw new Refusal("ritualGone");
  return ritual;
}

export function beginRitual(actor: GameActor, place: GameActor, move: Move, aim: string): Promise<Message> {
  if (!aim) throw new Refusal("needsAim");
  const ritual: Ritual = { aim, move: move.slug, label: move.name, conditions: [], done: false };
  const begun = planSet(refOf(place), `rituals.${newId()}`, ritual, phrase("ritualBegun"));
  const text = t("Ritual.asked", { aim, place: place.name });
  return postRecord(actor, phrase("ritual", 0, move.name), [begun], { text });
}

export const conditionText = ({ text, detail }: RitualCondition): string =>
  text && detail ? t("Ritual.detailed", { text, detail }) : text || detail;

export function setConditions(place: GameActor, id: string, conditions: RitualCondition[]): Promise<Message> {
  if (!game.user.isGM) throw new Refusal("gmOnly");
  if (!conditions.length) throw new Refusal("needsCondition");
  const { aim } = ritualAt(place, id);
  const set = planSet(refOf(place), `rituals.${id}.conditions`, conditions, phrase("ritualConditions"));
  const text = conditions
    .map((one, i) =>
      i ? t(`Ritual.${one.or ? "orText" : "andText"}`, { text: conditionText(one) }) : conditionText(one),
    )
    .join(" ");
  return postRecord(place, phrase("ritual", 0, aim), [set], { text });
}

export function markCondition(place: GameActor, id: string, index: number, met: boolean): Promise<void> {
  requireOwner(place);
  return editSystem<FollowingActor>(place, ({ rituals }) => {
    const condition = rituals[id]?.conditions[index];
    if (condition) condition.met = met;
  });
}

export function completeRitual(place: GameActor, id: string): Promise<Message> {
  requireOwner(place);
  const done = planSet(refOf(place), `rituals.${id}.done`, true, phrase("ritualDone"));
  return postRecord(place, phrase("ritual", 0, ritualAt(place, id).aim), [done], { text: t("Ritual.accomplished") });
}
