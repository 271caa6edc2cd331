import { cardDocOf, cardOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import type { Message } from "../../platform/documents.ts";
import { world } from "../../play/world.ts";
import type { CardType } from "../../rules/cards/card.ts";
import { senderFor } from "../../rules/engine/cards/log.ts";
import { queue } from "../../util/queue.ts";
import { act, isEcho } from "../kit/act.ts";
import { afterPress, makeOperable, placeIn, returnTo } from "../kit/focus.ts";
import { render } from "../kit/templates.ts";
import { CARD_VIEWS } from "./kinds.ts";
import type { CardView, Viewing } from "./viewing.ts";

async function viewingOf(message: Message): Promise<Viewing | undefined> {
  const library = await loadLibrary();
  const doc = cardDocOf(message);
  return doc && { ...doc, library, viewer: senderFor(world, doc) };
}

const kindOf = ({ card }: Viewing): Promise<CardView<CardType>> => CARD_VIEWS[card.type]();

const edits = queue();
let lastEdit: Promise<unknown> = Promise.resolve();

/** A click waits for what was just typed or ticked, so that it acts on the card as the user left it. */
function work(message: Message, name: string, control: HTMLElement, event: Event): void {
  const run = (): Promise<void> =>
    act(async () => {
      const viewing = await viewingOf(message);
      try {
        if (viewing) await (await kindOf(viewing)).handlers[name]?.(viewing, control, event);
      } catch (error) {
        redraw(message);
        throw error;
      }
    });
  if (event.type === "change") lastEdit = edits(run);
  else void lastEdit.then(run);
}

/** Fills Foundry's message with our card. Those who may not see its content keep Foundry's placeholder. */
export async function drawCard(message: Message, element: HTMLElement): Promise<void> {
  const content = element.querySelector<HTMLElement>(".message-content");
  if (!content || !message.isContentVisible || !cardOf(message)) return;
  await afterPress();
  const viewing = await viewingOf(message);
  if (!viewing) return;
  const kind = await kindOf(viewing);
  content.innerHTML = await render(kind.template, { undone: viewing.card.undone, ...(await kind.context(viewing)) });
  element.classList.add("darksol", "ds-message");

  makeOperable(content);
  content.addEventListener("click", (event) => {
    const control = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!control || !content.contains(control)) return;
    // The chat log has actions of its own, and would hear this one.
    event.stopPropagation();
    if (!isEcho(event, control)) work(message, control.dataset.action ?? "", control, event);
  });
  content.addEventListener("change", (event) => {
    const control = event.target as HTMLElement;
    if (control.dataset.change) work(message, control.dataset.change, control, event);
  });

  const prior = ui.chat.element?.ownerDocument.activeElement?.closest(`[data-message-id="${message.id}"]`);
  const place = prior ? placeIn(prior) : undefined;
  if (place) setTimeout(() => returnTo(element, place));
}

const stale = new Set<Message>();

/** Draws cards again, in the log and where they are popped out, once for a burst of changes. */
export function redraw(...messages: Message[]): void {
  if (!stale.size && messages.length) {
    setTimeout(() => {
      // The typings for 13 leave this member out.
      const log = ui.chat as unknown as { updateMessage(message: Message): Promise<void> };
      for (const message of stale) {
        if (!game.messages.has(message.id ?? "") || !message.visible) continue;
        // The log holds only its latest messages, and would take in an older one out of order.
        if (message.logged) void log.updateMessage(message);
        message.render(false);
      }
      stale.clear();
    });
  }
  for (const message of messages) stale.add(message);
}
