import type { ActorRef } from "../actors/ref.ts";
import type { Card } from "../cards/card.ts";
import type { Sender } from "../cards/intent.ts";
import type { Move } from "../content/move.ts";
import { Refusal } from "../../util/refusal.ts";
import { parse, record, text } from "../../util/shape.ts";

export type Outing = Card<"journey" | "camp">;

/** Each task is done by rolling the common move with that occasion, in this order. */
export const TASKS = {
  journey: ["scout", "navigate"],
  camp: ["provisions", "camp"],
} as const satisfies Record<Outing["type"], Move["occasion"][]>;
export type Task = (typeof TASKS)[Outing["type"]][number];

export function membersOf(card: Outing): ActorRef[] {
  return card.type === "journey" ? card.party : Object.values(card.campers).sort((a, b) => a.watch - b.watch);
}

export const isMember = (card: Outing, sender: Sender): boolean =>
  sender.gm || membersOf(card).some(({ uuid }) => sender.owns(uuid));

/** The party shares out its tasks. Only the GM says on whose watch the night turns. */
export const mayAssign = (card: Outing, task: string, sender: Sender): boolean =>
  task === "camp" ? sender.gm : isMember(card, sender);

const assignment = record({ uuid: text() });

export function assign(card: Outing, task: string, value: object, sender: Sender): void {
  const { uuid } = parse(assignment, value);
  if (!mayAssign(card, task, sender)) throw new Refusal("notYours");
  const known = TASKS[card.type].some((name) => name === task);
  if (!known || !membersOf(card).some((member) => member.uuid === uuid)) throw new Refusal("notInParty");
  card.tasks[task] = uuid;
}
