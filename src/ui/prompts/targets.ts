import { standInsOf } from "../../data/fighters.ts";
import { refOf } from "../../data/read.ts";
import { type GameActor, requireActor } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { isStanding, possibleTargets } from "../../play/targets.ts";
import { knownOf } from "../../play/visibility.ts";
import { about, type ActorRef, nameOnlyRef } from "../../rules/ref.ts";
import { byName } from "../../util/lists.ts";
import { must } from "../../util/refusal.ts";
import type { Choice, ChoiceGroup } from "../kit/choices.ts";
import type { Answers, Field } from "../kit/fields.ts";
import { chooseOne } from "../kit/prompt.ts";
import { nameOf } from "../views/words.ts";

export const actorChoice = (actor: GameActor): Choice => ({ value: actor.uuid, label: nameOf(refOf(actor)) });

export function targetChoices(except?: { uuid: string }, onlyParty = false, peaceful = false): ChoiceGroup[] {
  return Object.entries(possibleTargets(peaceful))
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
  options: { except?: { uuid: string }; value?: string; pcOnly?: boolean; peaceful?: boolean },
): Field[] {
  const { except, value = "", pcOnly = false, peaceful = false } = options;
  const choices = [
    ...(pcOnly ? [] : [{ value: "", label: t("Target.stranger") }]),
    ...targetChoices(except, pcOnly, peaceful),
  ];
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

/** Acts on the actor or, if tokens or copies are here in its place, on the one of them that the user chooses. */
export async function withIndividual(actor: GameActor, act: (one: GameActor) => Promise<void>): Promise<void> {
  const standIns = standInsOf(actor);
  if (!standIns.length) return act(actor);
  const standing = standIns.filter((one) => isStanding(one) && !!knownOf(one).name);
  must(standing.length, "noneStanding", about(refOf(actor)));
  const options = standing.map((one) => ({ one, name: nameOf(refOf(one)) }));
  const chosen = await chooseOne(nameOf(refOf(actor)), t("Fight.which"), options.sort(byName));
  if (chosen) await act(chosen.one);
}
