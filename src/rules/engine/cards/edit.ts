import { unique } from "../../../util/lists.ts";
import { must } from "../../../util/refusal.ts";
import { record, text } from "../../../util/shape.ts";
import { amend } from "../../cards/amend.ts";
import { cardRules, subjectOf } from "../../cards/card.ts";
import { showsEffectOf } from "../../cards/changes.ts";
import { type Intent, intentShape } from "../../cards/intent.ts";
import type { Blow } from "../../harm/blow.ts";
import { activeGm } from "../actors.ts";
import type { CardDoc, UserDoc } from "../documents.ts";
import type { Query, World } from "../world.ts";
import { applyGift } from "./gifts.ts";
import { disband } from "./improvements.ts";
import { cardAt, isMine, senderFor } from "./log.ts";
import { isClosed, objectionToEdit, objectionToUndo, refuseIf } from "./objections.ts";
import { presentBlow } from "./present-blow.ts";
import { settleCard } from "./settle.ts";

/** Those who could write an edit to a card for this user, in the order in which they are asked. */
function writersOf(world: World, doc: CardDoc): string[] {
  const [me, author] = [world.me(), world.users().find((user) => user.id === doc.author)];
  const able = isMine(world, doc) ? [me] : [author?.connected && author, activeGm(world), me.gm && me];
  return unique(able.flatMap((user) => (user ? user.id : [])));
}

/** The card that this one helps, hinders or guards, if it does not show that yet. */
export function awaitingRevision(world: World, { id, card, readable }: CardDoc): CardDoc | undefined {
  if (card.type !== "move" || !readable) return undefined;
  const revised = world.card(card.revises);
  return revised && !showsEffectOf(revised.card, card, id) && !isClosed(world, revised) ? revised : undefined;
}

/** Whether this user can have that done just now. If nobody can, it is done when someone who can connects. */
export function mayPassOn(world: World, doc: CardDoc): boolean {
  const revised = awaitingRevision(world, doc);
  const entitled = !!revised && (world.me().gm || isMine(world, doc) || isMine(world, revised));
  return entitled && writersOf(world, revised).length > 0;
}

const MOST_REVISIONS = 4;

/** Copies what a card does to another card onto that one. It looks again after each edit, as it may have changed. */
export async function passOn(world: World, id: string): Promise<void> {
  for (let n = 0, doc; n < MOST_REVISIONS && (doc = cardAt(world, id, "move")) && mayPassOn(world, doc); n++)
    await editCard(world, doc.card.revises, { type: "revise", from: id });
}

/** Does all that the card calls for and this user may do. */
export async function applyCard(world: World, id: string): Promise<void> {
  const doc = world.card(id);
  if (!doc) return;
  await (doc.card.type === "gift" ? applyGift(world, id) : settleCard(world, doc));
  await passOn(world, id);
}

/**
 * What an author's client does for its card when another user acts on it: it settles the card's subject and their
 * following. A card that turns out not to count is taken back wherever this user can.
 */
export function settleOwn(world: World, doc: CardDoc): Promise<void> {
  const own = [subjectOf(doc.card), cardRules(doc.card).following?.(doc.card)?.uuid];
  return settleCard(world, doc, ({ uuid }) => !!doc.unpaid || own.includes(uuid));
}

function maySee({ whisper, author, blind }: CardDoc, user: UserDoc): boolean {
  return !whisper.length || user.gm || whisper.includes(user.id) || (author === user.id && !blind);
}

async function writeEdit(world: World, cardId: string, intent: Intent, user: UserDoc): Promise<string> {
  const library = await world.library();
  const doc = must(world.card(cardId), "cardGone");
  // These two name nothing on the card. Any other edit could be used to probe a hidden result.
  must(intent.type === "revise" || intent.type === "undo" || maySee(doc, user), "hidden");

  const helper = intent.type === "revise" ? world.card(intent.from) : undefined;
  const reviser = user.gm || [helper?.author, doc.author].includes(user.id) ? helper?.card : undefined;
  const present = (blow: Blow): Blow => presentBlow(world, doc, blow, library);
  const after = amend(doc.card, { cardId, intent, sender: senderFor(world, doc, user), reviser, present });
  refuseIf(objectionToEdit(world, doc, intent, after));
  const { type: _type, ...system } = after;
  await world.updateCard(cardId, { system });
  if (isMine(world, doc) && user.id !== world.me().id) await settleOwn(world, world.card(cardId) ?? doc);
  return String(system.edition);
}

/** Answers with the card's new edition. */
export const EDIT_CARD: Query<{ card: string; intent: Intent }> = {
  name: "editCard",
  shape: record({ card: text(), intent: intentShape }),
  answer: (world, { card, intent }, sender) => world.inTurn("editCard", () => writeEdit(world, card, intent, sender)),
};

const CATCH_UP_MS = 2000;

/**
 * Edits a card and applies the result. Only its author or a GM can write to a card. Everyone asks the same one of them,
 * even a GM who could write it directly, because Foundry would merge two simultaneous edits into a card that neither
 * meant.
 */
export async function editCard(world: World, id: string, intent: Intent): Promise<void> {
  const doc = must(world.card(id), "cardGone");
  const writers = writersOf(world, doc);
  must(writers.length, "nobodyToAsk", { name: world.users().find((user) => user.id === doc.author)?.name ?? "" });
  const edition = Number(await world.query(EDIT_CARD, { card: id, intent }, writers));
  // The answer can arrive before the edit itself does.
  await world.until(() => (world.card(id)?.card.edition ?? Infinity) >= edition, CATCH_UP_MS);
  await applyCard(world, id);
}

export async function undo(world: World, id: string): Promise<void> {
  const doc = must(world.card(id), "cardGone");
  refuseIf(objectionToUndo(world, doc));
  await world.withHooks("undo", [id], async () => {
    await editCard(world, id, { type: "undo" });
    if (doc.card.type === "record") await disband(world, subjectOf(doc.card), id);
  });
}
