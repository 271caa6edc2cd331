import { characterOf, docOf } from "../../data/read.ts";
import type { GameActor } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { type Fight, type Fighter, joinFight, markMoment, momentsIn } from "../../play/fight.ts";
import { isExposed, withinReach } from "../../play/sight.ts";
import { world } from "../../play/world.ts";
import { requireGm } from "../../rules/engine/actors.ts";
import { latestSession } from "../../rules/engine/gm/session-log.ts";
import { isAbsent } from "../../rules/engine/gm/session.ts";
import { leastSeen } from "../../rules/gm/spotlight.ts";
import { byName } from "../../util/lists.ts";
import { Refusal } from "../../util/refusal.ts";
import { dataOf } from "../kit/act.ts";
import { promptAttack, promptHarm } from "../prompts/harm.ts";
import { type Field, prompt } from "../prompts/prompt.ts";
import { actorChoice, requireActor } from "../prompts/whom.ts";
import { woundsView } from "../views/wounds.ts";
import { openSheet } from "./show.ts";
import type { FoundryTracker } from "./tracker.ts";

/** The party, and then everyone else. The order never changes under the pointer. */
export function fightView(fight: Fight, fights: Fight[]): object {
  const moments = momentsIn(fight);
  const rows = fight.combatants
    .filter(({ visible }) => visible)
    .map((fighter) => ({
      id: fighter.id,
      name: fighter.name ?? "",
      img: fighter.img,
      hidden: fighter.hidden,
      down: fighter.isDefeated,
      pc: !!fighter.actor && !!characterOf(fighter.actor),
      moments: moments(fighter),
      wounds: fighter.actor && isExposed(fighter.actor) && woundsView(docOf(fighter.actor)),
    }))
    .sort(byName);
  const overlooked = leastSeen(rows.filter(({ pc, down }) => pc && !down));
  const side = (pc: boolean): object[] =>
    rows.filter((row) => row.pc === pc).map((row) => ({ ...row, overlooked: overlooked.includes(row) }));
  return {
    sides: [
      { label: t("Whom.party"), rows: side(true) },
      { label: t("Fight.others"), rows: side(false) },
    ].filter((group) => group.rows.length),
    others: fights.length > 1 && fights.map((other, i) => ({ id: other.id, n: i + 1, viewed: other === fight })),
  };
}

/** A new fight starts with those present, and whoever is on the scene, ticked. */
export function promptFighters(fight: Fight | null): Promise<unknown> {
  const reach = Object.entries(withinReach()).map(([where, actors]) => ({
    where,
    actors: actors.filter((actor) => !fight?.combatants.some((fighter) => fighter.actor === actor)),
  }));
  if (!reach.some(({ actors }) => actors.length)) throw new Refusal("nobodyToAdd");
  return prompt({
    title: t(fight ? "Fight.add" : "Fight.begin"),
    confirm: t(fight ? "Prompt.add" : "Fight.confirm"),
    fields: () =>
      reach.map(({ where, actors }): Field => ({
        type: "checks",
        name: where,
        label: t(`Whom.${where}`),
        hidden: !actors.length,
        value: actors
          .filter((actor) => !fight && where !== "world" && !isAbsent(latestSession(world), actor))
          .map(({ uuid }) => uuid),
        choices: actors.map(actorChoice),
      })),
    submit: (answers) => joinFight(reach.flatMap(({ where }) => answers.list(where) ?? []).map(requireActor), fight),
  });
}

const actorOf = (fighter: Fighter): GameActor => requireActor(fighter.actor?.uuid ?? fighter.uuid);

const ROW_HANDLERS: Record<string, (fighter: Fighter, fight: Fight) => unknown> = {
  more: (fighter, fight) => markMoment(fight, fighter, 1),
  fewer: (fighter, fight) => markMoment(fight, fighter, -1),
  harm: (fighter) => promptHarm([actorOf(fighter)]),
  attack: (fighter) => promptAttack(actorOf(fighter)),
  hide: (fighter) => fighter.update({ hidden: !fighter.hidden }),
  remove: (fighter) => fighter.delete(),
};

export function work({ viewed: fight }: FoundryTracker, control: HTMLElement): unknown {
  const command = control.dataset.value ?? "";
  const fighter = fight?.combatants.get(dataOf(control, "combatant-id"));
  if (command === "sheet") return fighter?.actor?.visible && openSheet(fighter.actor);
  requireGm(world);
  if (command === "add") return promptFighters(fight);
  if (command === "end") return fight?.endCombat();
  if (command === "view") return game.combats.get(dataOf(control, "key"))?.activate();
  return fight && fighter && ROW_HANDLERS[command]?.(fighter, fight);
}
