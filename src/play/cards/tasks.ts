import { cardOf } from "../../data/read.ts";
import type { Library } from "../../library/library.ts";
import { actorAt, type GameActor, type GameItem, type Message } from "../../platform/documents.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import type { ActorRef } from "../../rules/actors/ref.ts";
import type { Card } from "../../rules/cards/card.ts";
import { entriesIn, type Filed } from "../../rules/ledger/filing.ts";
import { type Data, valueAt } from "../../util/paths.ts";
import { followingsFor, isPlayable } from "../../rules/rolls/questions.ts";
import { isDue } from "../../rules/gm/seating.ts";
import { present } from "../../rules/gm/session.ts";
import { repertoire } from "../actors.ts";
import { undo } from "./cards.ts";
import { onceOnlyId } from "./offers.ts";
import { attemptWith } from "../rolls/roll.ts";

/** A move that a checklist or a request calls on someone to make. */
export interface Task {
  /** Of the card that making it posts. */
  id: string;
  who: ActorRef;
  move: string;
  name: string;
  /** Set for a move with nothing to roll, of which the card only reminds them. */
  reminder: string;
  following?: ActorRef;
  optional: boolean;
  done: boolean;
  /** The card that answered it, unless that has been deleted. */
  answer: Message | undefined;
}

/** Whether a card's changes stand on this document. Its receipt outlives the card. */
export function wasChangedBy(cardId: string, document: GameActor | GameItem | undefined): boolean {
  const path = `flags.${SYSTEM_ID}.ledger.receipts.${cardId}`;
  const receipt = document && (valueAt(document._source as unknown as Data, path) as Filed | undefined);
  return entriesIn(receipt).some(({ live }) => live);
}

/** The rolls that stand, from this card to the next of its type. */
function rollsSince(message: Message): { message: Message; card: Card<"move"> }[] {
  const all: Message[] = game.messages.contents;
  const later = all.slice(all.indexOf(message) + 1);
  const end = later.findIndex((other) => other.type === message.type && !cardOf(other)?.undone);
  return later.slice(0, end < 0 ? undefined : end).flatMap((other) => {
    const card = cardOf(other, "move");
    return card && !card.undone ? { message: other, card } : [];
  });
}

function sessionTasks(message: Message, card: Card<"session">, library: Library): Task[] {
  const rolls = rollsSince(message);
  return present(card).flatMap(({ who }) => {
    const actor = actorAt(who.uuid);
    if (!actor) return [];
    const known = repertoire(actor, library);
    const moves = known.moves.filter(({ move }) => isDue(move, card));
    return moves.flatMap(({ move: { slug, name, trigger, occasion }, move }) => {
      const composed = attemptWith(actor, move, library, known).move;
      const led = followingsFor(known, composed).map(({ party }) => party);
      return (led.length ? led : [undefined]).map((following): Task => {
        const id = onceOnlyId("task", message.id ?? "", who.uuid, slug, following?.uuid ?? "");
        // One made from the sheet counts too.
        const fits = ({ card: roll }: (typeof rolls)[number]): boolean =>
          roll.roller.uuid === who.uuid &&
          roll.move.slug === slug &&
          (!following || roll.following?.uuid === following.uuid);
        const answer = game.messages.get(id) ?? rolls.find(fits)?.message;
        return {
          id,
          who,
          move: slug,
          name: led.length > 1 ? `${name} (${following?.name})` : name,
          reminder: isPlayable(composed) ? "" : trigger || name,
          following,
          optional: occasion === "downtime",
          done: !!answer || [actor, actorAt(following?.uuid ?? "")].some((held) => wasChangedBy(id, held)),
          answer,
        };
      });
    });
  });
}

export function tasksOn(message: Message, library: Library): Task[] {
  const card = cardOf(message);
  if (card?.type === "session") return sessionTasks(message, card, library);
  if (card?.type !== "request") return [];
  return card.asked.map((who) => {
    const id = onceOnlyId("task", message.id ?? "", who.uuid);
    const answer = game.messages.get(id);
    return { id, who, move: card.move, name: card.name, reminder: "", optional: false, done: !!answer, answer };
  });
}

/** The rolls that this card's buttons made, and that still stand. */
export function answersTo(message: Message): Message[] {
  return game.messages.filter((other) => {
    const card = cardOf(other, "move");
    return card?.offeredBy === message.id && !card.undone;
  });
}

/** Newest first, and the card itself last, so that each finds things as it left them. */
export async function undoWithAnswers(message: Message): Promise<void> {
  for (const answer of answersTo(message).toReversed()) await undo(answer);
  if (!cardOf(message)?.undone) await undo(message);
}
