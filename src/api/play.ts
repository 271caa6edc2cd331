import { loadLibrary } from "../library/library.ts";
import type { GameActor, GameItem, Message } from "../platform/documents.ts";
import * as cards from "../play/cards/cards.ts";
import { dealHarm, type Harm } from "../play/harm/harm.ts";
import * as healing from "../play/harm/heal.ts";
import { helpOrInterfere } from "../play/rolls/help.ts";
import * as hx from "../play/characters/hx.ts";
import type { ItemType } from "../rules/actors/items.ts";
import { actorArgument, actorsArgument, cardArgument, wordsArgument } from "./arguments.ts";

export { roll, use } from "./roll.ts";

type Targets = GameActor | GameActor[];
type Made = Promise<Message | null>;

const sourceIn = (options: { source?: unknown } | undefined): GameActor | undefined =>
  options?.source ? actorArgument(options.source, "source") : undefined;

export async function find(type: ItemType, slug: string): Promise<GameItem | null> {
  const found = (await loadLibrary()).find(type, slug);
  return found ? ((await fromUuid(found.uuid)) as GameItem | null) : null;
}

export const help = (actor: GameActor, card: Message): Made =>
  helpOrInterfere(actorArgument(actor, "actor"), cardArgument(card), "help");

export const interfere = (actor: GameActor, card: Message): Made =>
  helpOrInterfere(actorArgument(actor, "actor"), cardArgument(card), "interfere");

export const harm = (target: Targets, options: Harm): Made =>
  dealHarm(actorsArgument(target, "target"), {
    ...options,
    tags: wordsArgument(options?.tags, "tags"),
    source: sourceIn(options),
  });

export const heal = (target: Targets, options: healing.Healing): Made =>
  healing.heal(actorsArgument(target, "target"), { ...options, source: sourceIn(options) });

export const changeHx = (actor: GameActor, other: GameActor, by: number): Made =>
  hx.changeHx(actorArgument(actor, "actor"), actorArgument(other, "other"), by);

export const undo = (card: Message): Promise<void> => cards.undo(cardArgument(card));
