import { cardOf } from "../../data/read.ts";
import {
  actorAt,
  difference,
  type GameUser,
  type Message,
  resolve,
  storedSystem,
  update,
} from "../../platform/documents.ts";
import { applyVisibility } from "../../platform/generation.ts";
import { queue } from "../../util/queue.ts";
import { defineRequest } from "../../platform/relay.ts";
import { amend } from "../../rules/cards/amend.ts";
import { type Card, CARD_FIELDS, type CardType, subjectOf } from "../../rules/cards/card.ts";
import { type Intent, intentShape, type Sender } from "../../rules/cards/intent.ts";
import { showsEffectOf, changesOfCard } from "../../rules/cards/changes.ts";
import { Refusal } from "../../util/refusal.ts";
import { parse, record, text } from "../../util/shape.ts";
import { unique } from "../../rules/sum.ts";
import { requireReturnable } from "../characters/gifts.ts";
import { withHooks } from "../hooks.ts";
import { accountsOf, cardsSettledBy, isBlindTo, settleCard } from "./settle.ts";

export interface Posting {
  /** Plain text for anything that shows the message without our system, such as an exported log. */
  title: string;
  /** Given when a second request for the same card must find the first. */
  id?: string;
  rolls?: Roll[];
  /** Left out, the card follows the user's roll mode. */
  mode?: "public" | "gm";
}

const posting = new Map<string, Promise<Message>>();

/** Card first: the message is the record of what is wanted, and the changes follow from it. */
export function postCard<T extends CardType>(type: T, fields: Partial<Card<T>>, how: Posting): Promise<Message> {
  const { id } = how;
  if (!id) return post(type, fields, how);
  const existing = game.messages.get(id);
  if (existing) return Promise.resolve(existing);
  const posted = posting.get(id) ?? post(type, fields, how).finally(() => posting.delete(id));
  posting.set(id, posted);
  return posted;
}

async function post(type: CardType, fields: object, { title, id, rolls = [], mode }: Posting): Promise<Message> {
  const system = parse(record(CARD_FIELDS[type]), fields);
  const actor = actorAt(subjectOf({ ...system, type } as Card));
  const data = {
    ...(id && { _id: id }),
    type,
    system,
    rolls,
    speaker: actor ? ChatMessage.implementation.getSpeaker({ actor }) : { alias: game.user.name },
    content: `<p>${foundry.utils.escapeHTML(title)}</p>`,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  };
  applyVisibility(data, mode);
  const rival = (): Message | undefined => game.messages.get(id ?? "");
  const message = await ChatMessage.implementation
    .create(data as unknown as ChatMessage.CreateData, { keepId: !!id })
    .catch((error: unknown) => (rival() ? undefined : Promise.reject(error as Error)));
  // Someone else has just made the same card, and is applying it.
  if (!message) return rival() ?? Promise.reject(new Refusal("vetoed"));
  await applyCard(message).catch((error: unknown) => {
    // Told only that it failed, the user would post it again.
    throw error instanceof Error && !(error instanceof Refusal)
      ? new Refusal("notApplied", { cause: error.message })
      : error;
  });
  return message;
}

export function senderFor(message: Message, user: GameUser = game.user): Sender {
  return {
    gm: user.isGM,
    author: message.author === user,
    owns: (uuid) => resolve(uuid)?.testUserPermission(user, "OWNER") ?? false,
  };
}

/** The card that this one helps or hinders, if that does not show it yet and this user may put it right. */
export function awaitingRevision(message: Message): Message | undefined {
  const card = cardOf(message, "move");
  const revised = card && game.messages.get(card.revises);
  const shown = revised && cardOf(revised);
  if (!card || !shown || isBlindTo(message) || !(message.isAuthor || game.user.isGM)) return undefined;
  return showsEffectOf(shown, card, message.id ?? "") ? undefined : revised;
}

/** Does all that the card wants and this user may do. */
export async function applyCard(message: Message): Promise<void> {
  await settleCard(message);
  const revised = awaitingRevision(message);
  if (revised) await editCard(revised, { type: "revise", from: message.id ?? "" });
}

const isAbout =
  (message: Message) =>
  (document: { uuid: string }): boolean => {
    const card = cardOf(message);
    const subject = card ? subjectOf(card) : "";
    return subject !== "" && `${document.uuid}.`.startsWith(`${subject}.`);
  };

const inTurn = queue();

const requestEdit = defineRequest("editCard", record({ card: text(), intent: intentShape }), (request, user) =>
  inTurn(async () => {
    const { intent } = request;
    const message = game.messages.get(request.card);
    const card = message && cardOf(message);
    if (!message || !card) throw new Refusal("cardGone");
    // Help names nothing on the card. Any other edit could be used to probe a hidden result.
    if (intent.type !== "revise" && intent.type !== "undo" && !maySee(message, user)) throw new Refusal("hidden");

    const helper = intent.type === "revise" ? game.messages.get(intent.from) : undefined;
    const reviser = helper && (user.isGM || helper.author === user) ? cardOf(helper) : undefined;
    const { type: _type, ...system } = amend(card, {
      cardId: request.card,
      intent,
      sender: senderFor(message, user),
      reviser,
    });
    await update(message, { system: difference(storedSystem(message), system) });
    // The author's client keeps its own character in step with its own card, and touches nobody else.
    if (message.isAuthor && !user.isSelf) await settleCard(message, isAbout(message));
    return String(system.edition);
  }),
);

function maySee(message: Message, user: GameUser): boolean {
  if (!message.whisper.length || user.isGM || message.whisper.includes(user.id ?? "")) return true;
  return message.author === user && !(message.blind && message.isRoll);
}

/**
 * Only a card's author or a GM can write to it. Everyone asks the same one of them, even a GM who could write it
 * themselves, since two edits made side by side would be merged into a card that neither meant.
 */
export async function editCard(message: Message, intent: Intent): Promise<void> {
  const { author } = message;
  const able = [author?.active && author, game.users.activeGM, game.user.isGM && game.user];
  const [writer, ...others] = message.isAuthor ? [game.user] : unique(able.flatMap((user) => user || []));
  if (!writer) throw new Refusal("nobodyToAsk", { name: author?.name ?? "" });
  const edition = await requestEdit({ card: message.id ?? "", intent }, writer, ...others);
  await caughtUp(message, Number(edition));
  await applyCard(message);
}

const CATCH_UP_MS = 2000;

/** The answer to a request can arrive before this client has taken in the edit that it reports. */
function caughtUp(message: Message, edition: number): Promise<void> {
  const isCurrent = (): boolean => (cardOf(message)?.edition ?? 0) >= edition;
  if (isCurrent()) return Promise.resolve();
  return new Promise((done) => {
    const finish = (): void => {
      clearTimeout(timer);
      Hooks.off("updateChatMessage", hook);
      done();
    };
    const timer = setTimeout(finish, CATCH_UP_MS);
    const hook = Hooks.on("updateChatMessage", () => (isCurrent() ? finish() : undefined));
  });
}

export async function undo(message: Message): Promise<void> {
  if (!cardOf(message)) throw new Refusal("notACard");
  if (accountsOf(message).some(({ closed }) => closed)) throw new Refusal("closed");
  requireReturnable(message);
  await withHooks("undo", [message], () => editCard(message, { type: "undo" }));
}

/** When another player accepts healing or a gift, the giver's own side of it follows. */
export async function followUp(changes: object, writer: GameUser | undefined): Promise<void> {
  for (const id of cardsSettledBy(changes)) {
    const message = game.messages.get(id);
    const card = message?.isAuthor && writer && !writer.isSelf ? cardOf(message) : undefined;
    if (!message || !card || senderFor(message, writer).owns(subjectOf(card))) continue;
    if (changesOfCard(card, id).some(({ follows }) => follows)) await settleCard(message, isAbout(message));
  }
}
