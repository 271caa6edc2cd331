import { refOf } from "../../data/read.ts";
import { requireActor } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { partyActors } from "../../play/actors.ts";
import { world } from "../../play/world.ts";
import type { Decisions } from "../../rules/engine/actions.ts";
import { isAbsent } from "../../rules/engine/cards/presence.ts";
import type { Attempt } from "../../rules/engine/rolls/attempt.ts";
import type { ActorRef } from "../../rules/ref.ts";
import type { Answers, Field } from "../kit/fields.ts";
import { prompt } from "../kit/prompt.ts";
import { actorChoice } from "./targets.ts";

/** A move for the party asks who is there if that would leave someone out. */
export const asksTravellers = ({ actor, move }: Attempt, { targets }: Decisions): boolean =>
  move.target === "party" &&
  !targets?.length &&
  partyActors().some((other) => other.uuid !== actor.uuid && isAbsent(world, other));

export function travellersField({ actor, move }: Attempt, { targets }: Decisions): Field {
  const others = partyActors().filter(({ uuid }) => uuid !== actor.uuid);
  return {
    type: "checks",
    name: "travellers",
    label: t("Roll.travellers"),
    hidden: move.target !== "party" || !others.length,
    value: (targets?.length ? targets : others.filter((other) => !isAbsent(world, other))).map(({ uuid }) => uuid),
    choices: others.map((other) => ({ ...actorChoice(other), hint: isAbsent(world, other) ? t("Roll.absent") : "" })),
  };
}

/** The roller and those ticked. Undefined if the prompt did not ask. */
export function travellersIn(answers: Answers, { actor }: Attempt): ActorRef[] | undefined {
  const ticked = answers.list("travellers")?.map((uuid) => refOf(requireActor(uuid)));
  return ticked && [actor.ref, ...ticked];
}

/** A journey or a camp begins with no roll, so there is only the party to ask about. */
export function promptOuting(
  attempted: Attempt,
  given: Decisions,
  begin: (decisions: Decisions) => Promise<string | null>,
): Promise<string | null> {
  return prompt({
    title: attempted.move.name,
    text: attempted.move.trigger,
    confirm: t("Outing.begin"),
    fields: () => [travellersField(attempted, given)],
    submit: (answers) => begin({ ...given, targets: travellersIn(answers, attempted) ?? given.targets }),
  });
}
