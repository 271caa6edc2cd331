import { cardDocOf, cardOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import type { Message } from "../../platform/documents.ts";
import { world } from "../../play/world.ts";
import type { CardType } from "../../rules/cards/card.ts";
import { senderFor } from "../../rules/engine/cards/log.ts";
import { queue } from "../../util/queue.ts";
import { type Control, dispatch } from "../kit/controls.ts";
import { focusPlaceIn, restoreFocus } from "../kit/focus.ts";
import { addCommonListeners, afterPress } from "../kit/listeners.ts";
import { redrawCards } from "../kit/redraw.ts";
import { render } from "../kit/templates.ts";
import { CARD_COMPONENTS } from "./kinds.ts";
import type { CardComponent, CardContext } from "./parts/component.ts";

async function contextOf(message: Message): Promise<CardContext | undefined> {
  const library = await loadLibrary();
  const doc = cardDocOf(message);
  return doc && { ...doc, library, viewer: senderFor(world, doc) };
}

const componentOf = ({ card }: CardContext): CardComponent<CardType> => CARD_COMPONENTS[card.type];

const edits = queue();
let lastEdit: Promise<unknown> = Promise.resolve();

/** Edits run in order, and a click waits for them, so that it acts on the card as the user left it. */
function runHandler(message: Message, name: string, control: Control): Promise<void> {
  const run = async (): Promise<void> => {
    try {
      const context = await contextOf(message);
      if (context) await componentOf(context).handlers[name]?.(context, control);
    } catch (error) {
      redrawCards(message.id);
      throw error;
    }
  };
  if (control.event.type !== "change") return lastEdit.then(run);
  const edit = edits(run);
  lastEdit = Promise.allSettled([edit]);
  return edit;
}

/** Fills Foundry's message element with our card. Those who may not see its content keep Foundry's placeholder. */
export async function renderCard(message: Message, element: HTMLElement): Promise<void> {
  const content = element.querySelector<HTMLElement>(".message-content");
  if (!content || !message.isContentVisible || !cardOf(message)) return;
  await afterPress();
  const context = await contextOf(message);
  if (!context) return;
  const { template, view } = componentOf(context);
  content.innerHTML = await render(template, { undone: context.card.undone, ...(await view(context)) });
  element.classList.add("darksol", "ds-message");
  addCommonListeners(content);
  const run = (name: string, control: Control): Promise<void> => runHandler(message, name, control);
  content.addEventListener("change", (event) => dispatch(event, "change", run));
  // The chat log has actions of its own, and must not get this click.
  content.addEventListener("click", (event) => dispatch(event, "action", run) && event.stopPropagation());
  const prior = ui.chat.element?.ownerDocument.activeElement?.closest(`[data-message-id="${message.id}"]`);
  const place = prior ? focusPlaceIn(prior) : undefined;
  if (place) setTimeout(() => restoreFocus(element, place));
}
