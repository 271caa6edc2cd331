import { refOf } from "../../data/read.ts";
import { type GameActor, requireActor } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { possibleTargets } from "../../play/targets.ts";
import { type ActorRef, nameOnlyRef } from "../../rules/ref.ts";
import type { Choice, ChoiceGroup } from "../kit/choices.ts";
import type { Answers, Field } from "../kit/fields.ts";
import { nameOf } from "../views/words.ts";

export const actorChoice = (actor: GameActor): Choice => ({ value: actor.uuid, label: nameOf(refOf(actor)) });

export function targetChoices(except?: { uuid: string }, onlyParty = false): ChoiceGroup[] {
  return Object.entries(possibleTargets())
    .filter(([where]) => !onlyParty || where === "party")
    .map(([where, actors]) => ({
      label: t(`Target.${where}`),
      group: actors.filter((actor) => actor.uuid !== except?.uuid).map(actorChoice),
    }));
}

/** A choice of those who have a sheet, and a field for the name of someone who has none. */
export function targetFields(
  answers: Answers,
  label: string,
  options: { except?: { uuid: string }; value?: string; pcOnly?: boolean },
): Field[] {
  const { except, value = "", pcOnly = false } = options;
  const choices = [...(pcOnly ? [] : [{ value: "", label: t("Target.stranger") }]), ...targetChoices(except, pcOnly)];
  return [
    { type: "select", name: "target", label, value, choices },
    {
      type: "text",
      name: "targetName",
      label: t("Target.name"),
      hidden: pcOnly || (answers.given("target") ?? value) !== "",
    },
  ];
}

export function targetIn(answers: Answers, value = ""): ActorRef {
  const uuid = answers.given("target") ?? value;
  return uuid ? refOf(requireActor(uuid)) : nameOnlyRef(answers.text("targetName"));
}
