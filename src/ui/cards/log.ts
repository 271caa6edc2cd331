import { ChatLog } from "../../platform/chat-log.ts";
import type { Message } from "../../platform/documents.ts";
import { queue } from "../../util/queue.ts";
import { afterPress } from "../kit/listeners.ts";
import { fieldsInUse, patch } from "../kit/patch.ts";
import { redrawCards } from "../kit/redraw.ts";

/** Foundry's chat log, except that a card is patched, not replaced, while one of its fields is in use. */
export class DarkSolChatLog extends ChatLog {
  /** One at a time, so that each card is looked at just before it is drawn. */
  readonly #inTurn = queue();

  override updateMessage(message: Message, options?: object): Promise<void> {
    return this.#inTurn(async () => {
      await afterPress();
      if (!game.messages.has(message.id ?? "")) return;
      const copies = this.element?.ownerDocument.querySelectorAll<HTMLElement>(
        `.ds-message[data-message-id="${message.id}"]`,
      );
      const card = [...(copies ?? [])].find((copy) => fieldsInUse(copy).length);
      if (!card || !message.visible || !patch(card, await message.renderHTML()).length)
        return super.updateMessage(message, options);
      // Foundry may show a message in several places. The others catch up when the user moves on.
      card.addEventListener("focusout", () => redrawCards(message.id), { once: true });
    });
  }
}
