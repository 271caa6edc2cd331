import { refOf } from "../../data/read.ts";
import { actorAt, type GameActor } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { withinReach } from "../../play/sight.ts";
import { type ActorRef, nameOnlyRef } from "../../rules/ref.ts";
import { Refusal } from "../../util/refusal.ts";
import type { Answers, Choice, Field } from "./prompt.ts";

export const actorChoice = (actor: GameActor): Choice => ({ value: actor.uuid, label: refOf(actor).name });

export function reachChoices(except?: { uuid: string }, onlyParty = false): { label: string; group: Choice[] }[] {
  return Object.entries(withinReach())
    .filter(([where]) => !onlyParty || where === "party")
    .map(([where, actors]) => ({
      label: t(`Whom.${where}`),
      group: actors.filter((actor) => actor.uuid !== except?.uuid).map(actorChoice),
    }));
}

/** The field "whom", for someone with a sheet, and "stranger", for the name of someone without. */
export function whomFields(
  answers: Answers,
  label: string,
  options: { except?: { uuid: string }; value?: string; pcOnly?: boolean },
): Field[] {
  const { except, value = "", pcOnly = false } = options;
  const choices = [...(pcOnly ? [] : [{ value: "", label: t("Whom.stranger") }]), ...reachChoices(except, pcOnly)];
  return [
    { type: "select", name: "whom", label, value, choices },
    { type: "text", name: "stranger", label: t("Whom.name"), hidden: pcOnly || (answers.text("whom") ?? value) !== "" },
  ];
}

export function requireActor(uuid: string): GameActor {
  const actor = actorAt(uuid);
  if (!actor) throw new Refusal(uuid ? "targetGone" : "needsTarget");
  return actor;
}

export function whomIn(answers: Answers, value = ""): ActorRef {
  const uuid = answers.text("whom") ?? value;
  return uuid ? refOf(requireActor(uuid)) : nameOnlyRef(answers.text("stranger"));
}
