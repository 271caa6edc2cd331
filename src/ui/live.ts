import { cardOf } from "../data/read.ts";
import { forget } from "../library/library.ts";
import type { GameActor, GameItem, Message } from "../platform/documents.ts";
import { onSettingChange, SETTINGS } from "../platform/settings.ts";
import { changedFlags } from "../play/events.ts";
import { syncAllStatuses } from "../play/statuses.ts";
import { showsActor } from "../rules/cards/card.ts";
import { cardsSettledBy } from "../rules/engine/cards/settle.ts";
import { redraw } from "./cards/draw.ts";
import { act } from "./kit/act.ts";
import { refreshWindows } from "./kit/window.ts";

/** Older cards are drawn afresh when they change or are scrolled to, so the cost does not grow with the log. */
const LIVE_CARDS = 20;

const recentCards = (): Message[] => game.messages.contents.slice(-LIVE_CARDS).filter((message) => cardOf(message));

function actorChanged(actor: GameActor | null, changes: object = {}): void {
  if (!actor || actor.pack) return;
  refreshWindows(actor);
  // Who may help, and who has hold over whom, shows as buttons on other people's rolls.
  const changed = Object.keys({ ...changes, ...(changes as { system?: object }).system });
  const everyone = changed.some((key) => ["hold", "status", "ownership"].includes(key));
  const touched = recentCards().filter((message) => {
    const card = cardOf(message);
    return card && (everyone || showsActor(card, actor.uuid));
  });
  redraw(...touched, ...cardsSettledBy(changedFlags(changes)).flatMap((id) => game.messages.get(id) ?? []));
}

function itemChanged(item: GameItem, changes: object = {}): void {
  if (item.actor) return actorChanged(item.actor, changes);
  forget(item.pack);
  refreshWindows();
}

/** A new or undone card changes the buttons of the card that it answers, and the reverse. */
function cardChanged(message: Message): void {
  const card = cardOf(message, "move");
  if (!card) return;
  const helpers = recentCards().filter((other) => cardOf(other, "move")?.revises === message.id);
  const offerer = game.messages.get(card.offeredBy);
  const gatherer = offerer && cardOf(offerer, "move")?.offeredBy;
  redraw(...helpers, ...[card.revises, card.offeredBy, gatherer ?? ""].flatMap((id) => game.messages.get(id) ?? []));
}

/** Tokens show other bars and statuses, though nothing stored on them has changed. */
function woundsChanged(): void {
  for (const token of canvas.ready ? (canvas.tokens?.placeables ?? []) : [])
    token.renderFlags.set({ refreshBars: true });
  if (game.user.isActiveGM) void act(syncAllStatuses);
}

/** Keeps windows and cards true to what they show of other documents. Foundry redraws a document's own. */
export function keepViewsLive(): void {
  Hooks.on("updateActor", (actor, changes) => actorChanged(actor, changes));
  Hooks.on("createActor", (actor) => actorChanged(actor, { status: true }));
  Hooks.on("deleteActor", (actor) => actorChanged(actor, { status: true }));
  Hooks.on("deleteToken", () => redraw(...recentCards()));
  Hooks.on("updateToken", (_token, changes) => ("hidden" in changes ? redraw(...recentCards()) : undefined));
  Hooks.on("createItem", (item) => itemChanged(item));
  Hooks.on("updateItem", (item, changes) => itemChanged(item, changes));
  Hooks.on("deleteItem", (item) => itemChanged(item));
  Hooks.on("createChatMessage", cardChanged);
  Hooks.on("updateChatMessage", cardChanged);
  Hooks.on("deleteChatMessage", cardChanged);
  onSettingChange((key) => {
    if (key === SETTINGS.wounds.key) woundsChanged();
    forget();
    refreshWindows();
    redraw(...recentCards());
  });
}
