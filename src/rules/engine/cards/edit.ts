import { unique } from "../../../util/lists.ts";
import { must } from "../../../util/refusal.ts";
import { record, text } from "../../../util/shape.ts";
import { amend } from "../../cards/amend.ts";
import { subjectOf } from "../../cards/card.ts";
import { showsEffectOf } from "../../cards/changes.ts";
import { type Intent, intentShape } from "../../cards/intent.ts";
import { activeGm } from "../actors.ts";
import type { CardDoc, UserDoc } from "../documents.ts";
import type { Query, World } from "../world.ts";
import { requireReturnable } from "./gifts.ts";
import { isMine, senderFor } from "./log.ts";
import { accountsOf, settleCard } from "./settle.ts";

/** The id of the card that this one helps or hinders, if that does not show it yet and this user may update it. */
export function awaitingRevision(world: World, doc: CardDoc): string | undefined {
  const { id, card, readable } = doc;
  if (card.type !== "move" || !readable || !(isMine(world, doc) || world.me().gm)) return undefined;
  const revised = world.card(card.revises);
  return revised && !showsEffectOf(revised.card, card, id) ? revised.id : undefined;
}

/** Does all that the card calls for and this user may do. */
export async function applyCard(world: World, id: string): Promise<void> {
  const doc = world.card(id);
  if (!doc) return;
  await settleCard(world, doc);
  const revised = awaitingRevision(world, world.card(id) ?? doc);
  if (revised) await editCard(world, revised, { type: "revise", from: id });
}

/**
 * Settles only the card's subject and their items. A client does this for its own card when another user acts on it.
 */
export function settleSubject(world: World, doc: CardDoc): Promise<void> {
  const subject = subjectOf(doc.card);
  return settleCard(world, doc, ({ actor }) => subject !== "" && actor === subject);
}

function maySee({ whisper, author, blind }: CardDoc, user: UserDoc): boolean {
  return !whisper.length || user.gm || whisper.includes(user.id) || (author === user.id && !blind);
}

async function writeEdit(world: World, cardId: string, intent: Intent, user: UserDoc): Promise<string> {
  const doc = must(world.card(cardId), "cardGone");
  // These two name nothing on the card. Any other edit could be used to probe a hidden result.
  must(intent.type === "revise" || intent.type === "undo" || maySee(doc, user), "hidden");

  const helper = intent.type === "revise" ? world.card(intent.from) : undefined;
  const reviser = user.gm || helper?.author === user.id ? helper?.card : undefined;
  const { type: _type, ...system } = amend(doc.card, { cardId, intent, sender: senderFor(world, doc, user), reviser });
  await world.updateCard(cardId, { system });
  if (isMine(world, doc) && user.id !== world.me().id) await settleSubject(world, world.card(cardId) ?? doc);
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
  const [me, author] = [world.me(), world.users().find((user) => user.id === doc.author)];
  const able = isMine(world, doc) ? [me] : [author?.connected && author, activeGm(world), me.gm && me];
  const writers = unique(able.flatMap((user) => (user ? user.id : [])));
  must(writers.length, "nobodyToAsk", { name: author?.name ?? "" });

  const edition = Number(await world.query(EDIT_CARD, { card: id, intent }, writers));
  // The answer can arrive before the edit itself does.
  await world.until(() => (world.card(id)?.card.edition ?? Infinity) >= edition, CATCH_UP_MS);
  await applyCard(world, id);
}

export async function undo(world: World, id: string): Promise<void> {
  const doc = must(world.card(id), "cardGone");
  must(!accountsOf(world, doc).some(({ closed }) => closed), "closed");
  requireReturnable(world, doc);
  await world.withHooks("undo", [id], () => editCard(world, id, { type: "undo" }));
}
