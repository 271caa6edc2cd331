import { generation } from "../../data/generation.ts";
import type { Data } from "../../data/objects.ts";
import { allowOptions } from "../../data/strict.ts";
import { escapeHTML } from "../../data/utils.ts";
import { coreEntry, type MenuEntry } from "../apps/context-menu.ts";
import { h, select } from "../core/dom.ts";
import { Roll } from "../core/roll.ts";
import { game, ui } from "../core/state.ts";
import { modes, modeSetting } from "../document-types/message-modes.ts";
import { ChatMessage } from "../document-types/message.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

/** The default of `CONFIG.ChatMessage.batchSize`. */
const BATCH_SIZE = 100;

async function postInput(text: string): Promise<void> {
  const speaker = ChatMessage.getSpeaker();
  const formula = /^\/r(?:oll)?\s+(.*)/.exec(text)?.[1];
  const rollData = ChatMessage.getSpeakerActor(speaker)?.getRollData() as Data | undefined;
  if (formula) await new Roll(formula, rollData).toMessage({ speaker });
  else await ChatMessage.create({ speaker, content: escapeHTML(text) });
}

function onkeydown(event: KeyboardEvent): void {
  const box = event.target as HTMLTextAreaElement;
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  if (!box.value.trim()) return;
  postInput(box.value.trim()).then(
    () => (box.value = ""),
    (error: Error) => ui.notifications.warn(escapeHTML(error.message)),
  );
}

export class ChatLog extends AbstractSidebarTab {
  static override tabName = "chat";
  static override DEFAULT_OPTIONS: Data = {
    actions: {
      deleteMessage: (_event: Event, target: HTMLElement): unknown =>
        game.messages.get(target.closest<HTMLElement>("[data-message-id]")?.dataset.messageId)?.delete(),
    },
  };

  readonly #log = h("ol.chat-log.plain.themed.theme-light");
  readonly #scroll = h("div.chat-scroll", { tabindex: 0, onscroll: () => this.#onScroll() }, this.#log);
  /** The ids of the messages above the top of the log, oldest first. */
  #undrawn: string[] = [];
  #queue: Promise<void> = Promise.resolve();

  get isAtBottom(): boolean {
    return this.#scroll.scrollHeight - this.#scroll.scrollTop - this.#scroll.clientHeight < 40;
  }

  /** Rendering again leaves the log alone, as in Foundry: only `updateMessage` redraws a card. */
  protected override async _renderHTML(): Promise<HTMLElement[]> {
    if (this.element.children.length) return [];
    const choices = Object.entries(modes()).map(([mode, { label }]): [string, string] => [mode, label]);
    const onchange = (): unknown => game.settings.set("core", modeSetting(), mode.value);
    const mode = select(
      { id: "roll-mode", "aria-label": "Roll mode", onchange },
      choices,
      String(game.settings.get("core", modeSetting())),
    );
    const box = h("textarea#chat-message", {
      "aria-label": "Chat message",
      placeholder: "Say something, or /roll 2d6",
      onkeydown,
    });
    const messages = game.messages.contents.toSorted((a, b) => a.timestamp - b.timestamp);
    this.#undrawn = messages.filter(({ visible }) => visible).map(({ id }) => id);
    await this.#drawBatch();
    return [this.#scroll, h("div.chat-form", {}, mode, box)];
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.append(...(result as HTMLElement[]));
  }

  protected override async _onFirstRender(): Promise<void> {
    this._createContextMenu(() => this._getEntryContextOptions(), ".message[data-message-id]", {
      hookName: "getChatMessageContextOptions",
      parentClassHooks: false,
      // On 13 the menu is put inside the message (13236 in Foundry's tracker).
      fixed: generation() > 13,
    });
    await this.scrollBottom();
  }

  protected _getEntryContextOptions(): MenuEntry[] {
    const remove = ({ dataset }: HTMLElement): unknown => game.messages.get(dataset.messageId)?.delete();
    return [coreEntry("Delete", "trash", () => game.user.isGM, remove)];
  }

  async scrollBottom(options?: Data): Promise<void> {
    allowOptions("ChatLog#scrollBottom", options);
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  #onScroll(): void {
    if (this.#undrawn.length && this.#scroll.scrollTop === 0) void this.#drawBatch();
  }

  #drawBatch(): Promise<void> {
    return this.#enqueue(async () => {
      const cards: HTMLElement[] = [];
      for (const message of this.#undrawn.splice(-BATCH_SIZE).flatMap((id) => game.messages.get(id) ?? [])) {
        message.logged = true;
        cards.push(await message.renderHTML());
      }
      const fromBottom = this.#scroll.scrollHeight - this.#scroll.scrollTop;
      this.#log.prepend(...cards);
      this.#scroll.scrollTop = this.#scroll.scrollHeight - fromBottom;
    });
  }

  postOne(message: ChatMessage, options?: Data): Promise<void> {
    allowOptions("ChatLog#postOne", options);
    return this.updateMessage(message);
  }

  updateMessage(message: ChatMessage, options?: Data): Promise<void> {
    allowOptions("ChatLog#updateMessage", options);
    return this.#enqueue(async () => {
      if (!message.visible || !game.messages.has(message.id)) return this.#card(message.id)?.remove();
      if (this.#undrawn.includes(message.id)) return;
      message.logged = true;
      const card = await message.renderHTML();
      const old = this.#card(message.id);
      const follow = this.#scroll.isConnected && (this.isAtBottom || (!old && message.isAuthor));
      const later = game.messages.contents.slice(game.messages.contents.indexOf(message) + 1);
      if (old) old.replaceWith(card);
      else this.#log.insertBefore(card, (game.ready && later.map(({ id }) => this.#card(id)).find(Boolean)) || null);
      if (follow) await this.scrollBottom();
    });
  }

  deleteMessage(id: string, options?: Data): Promise<void> {
    allowOptions("ChatLog#deleteMessage", options);
    return this.#enqueue(async () => this.#card(id)?.remove());
  }

  #card(id: string): Element | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  #enqueue(task: () => Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(task).catch((error: unknown) => console.error(error)));
  }
}
