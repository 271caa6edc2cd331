import { recheckCard } from "../data/card-fault.ts";
import { cardOf } from "../data/read.ts";
import { type Message, storedSystem } from "../platform/documents.ts";
import { systemAfter } from "../play/direct-writes.ts";
import { ME } from "../play/visibility.ts";
import { type Card, cardRules, isCardType } from "../rules/cards/card.ts";
import { renderCard } from "../ui/cards/render.ts";
import { summaryOf } from "../ui/cards/summary.ts";
import type { Data } from "../util/paths.ts";

/** Undefined for a message that is no card, or is too malformed to describe. Drawing it reports that. */
function summarise({ id, type }: Message, system: Data | undefined, blind: boolean): string | undefined {
  try {
    return system && isCardType(type) ? summaryOf({ ...system, type } as Card, id ?? "", blind) : undefined;
  } catch {
    return undefined;
  }
}

export class DarkSolMessage<
  out SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  override prepareBaseData(): void {
    super.prepareBaseData();
    recheckCard(this);
  }

  protected override async _preCreate(
    data: ChatMessage.CreateData,
    options: ChatMessage.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const content = !this.content && summarise(this, storedSystem(this), this.blind);
    if (content) this.updateSource({ content });
  }

  /** Keeps the stored text current, in the same write. */
  protected override async _preUpdate(
    changes: ChatMessage.UpdateData,
    options: ChatMessage.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    // A migration replaces the data whole, and may change its type.
    if (!isCardType(this.type) || options.recursive === false || !("system" in changes || "blind" in changes)) return;
    const content = summarise(this, systemAfter(this, changes.system ?? {}, true), changes.blind ?? this.blind);
    if (content) changes.content = content;
  }

  /** A card speaks under the name by which this user knows its actor. */
  override get alias(): string {
    const card = cardOf(this);
    const subject = card && cardRules(card).subject?.(card);
    return !subject || subject.kind === "pc" ? super.alias : ME.nameOf(subject);
  }

  /** A blind roll keeps its dice from their roller. A card with no dice, such as spent hold, has nothing to keep. */
  override get isContentVisible(): boolean {
    return super.isContentVisible || (this.isAuthor && !this.isRoll && isCardType(this.type));
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    await renderCard(this, element);
    return element;
  }
}
