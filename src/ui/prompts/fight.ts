import { requireActor, uuidsOf } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { type Fight, joinFight } from "../../play/fight.ts";
import { possibleTargets } from "../../play/targets.ts";
import { world } from "../../play/world.ts";
import { isAbsent } from "../../rules/engine/cards/presence.ts";
import { Refusal } from "../../util/refusal.ts";
import type { Field } from "../kit/fields.ts";
import { prompt } from "../kit/prompt.ts";
import { actorChoice } from "./targets.ts";

/** For a new fight, those who are present and those on the scene start ticked. */
export function promptFighters(fight: Fight | null): Promise<unknown> {
  const groups = Object.entries(possibleTargets()).map(([where, actors]) => ({
    where,
    actors: actors.filter((actor) => !fight?.combatants.some((fighter) => fighter.actor === actor)),
  }));
  if (!groups.some(({ actors }) => actors.length)) throw new Refusal("nobodyToAdd");
  return prompt({
    title: t(fight ? "Fight.add" : "Fight.begin"),
    confirm: t(fight ? "Prompt.add" : "Fight.confirm"),
    fields: () =>
      groups.map(({ where, actors }): Field => ({
        type: "checks",
        name: where,
        label: t(`Target.${where}`),
        hidden: !actors.length,
        value: uuidsOf(actors.filter((actor) => !fight && where !== "world" && !isAbsent(world, actor))),
        choices: actors.map(actorChoice),
      })),
    submit: (answers) => joinFight(groups.flatMap(({ where }) => answers.list(where) ?? []).map(requireActor), fight),
  });
}
