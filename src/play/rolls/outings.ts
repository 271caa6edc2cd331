import { actorStateOf, refOf } from "../../data/read.ts";
import { actorAt, type GameActor, type Message } from "../../platform/documents.ts";
import type { Card } from "../../rules/cards/card.ts";
import type { Move } from "../../rules/content/move.ts";
import { pitchCamp } from "../../rules/expedition/camp.ts";
import type { Outing, Task } from "../../rules/expedition/tasks.ts";
import { best, unique } from "../../rules/sum.ts";
import { statSum } from "../../rules/actors/state.ts";
import type { Stat } from "../../rules/stats.ts";
import { hitPointsAt, theParty } from "../actors.ts";
import { editCard, postCard } from "../cards/cards.ts";
import { onceOnlyId } from "../cards/offers.ts";

/** A journey or a camp is one card for the whole party. Asked for by that card, the same move is its night's roll. */
export function outingFor({ occasion }: Move, from?: { offeredBy?: string }): Outing["type"] | undefined {
  return (occasion === "journey" || occasion === "camp") && !from?.offeredBy ? occasion : undefined;
}

export function setOut(
  caller: GameActor,
  { move, img }: { move: Move; img: string },
  type: Outing["type"],
  companions: { uuid: string }[] = [],
): Promise<Message> {
  const others = companions.length ? companions.flatMap(({ uuid }) => actorAt(uuid) ?? []) : theParty();
  const figures = unique([caller, ...others]).map((actor) => actorStateOf(actor));
  // A first guess, which the party can change on the card.
  const bestAt = (stat: Stat, busy = ""): string =>
    best(figures, (actorState) => statSum(actorState, stat).value - (actorState.party.uuid === busy ? 9 : 0))?.party
      .uuid ?? "";

  const fields = { name: move.name, img, text: move.trigger, caller: refOf(caller) };
  const how = { title: move.name, mode: "public" } as const;
  const keenest = bestAt("wis");
  if (type === "camp") {
    return postCard(
      "camp",
      { ...fields, campers: pitchCamp(figures), tasks: { provisions: keenest, camp: caller.uuid } },
      how,
    );
  }
  const tasks = { scout: keenest, navigate: bestAt("int", keenest) };
  return postCard("journey", { ...fields, party: figures.map(({ party }) => party), tasks }, how);
}

/** The id of the card on which a task is rolled. */
export const taskId = (message: Message, task: Task): string => onceOnlyId("task", message.id ?? "", task);

/** Spends the rations, and heals those who ate and slept. */
export function wake(message: Message, { campers }: Card<"camp">): Promise<void> {
  const sleepers = Object.values(campers).flatMap(({ uuid }) => {
    const actor = actorAt(uuid);
    if (!actor) return [];
    const hp = hitPointsAt(actor);
    return { uuid, harm: hp?.damage ?? actorStateOf(actor).sheet.harm.value, maxHp: hp?.max ?? 0 };
  });
  return editCard(message, { type: "enter", key: "morning", value: { sleepers } });
}
