import { recheckCard } from "../data/card-fault.ts";
import { cardOf } from "../data/read.ts";
import { systemAfter } from "../play/direct-writes.ts";
import { ME } from "../play/visibility.ts";
import { type Card, cardRules } from "../rules/cards/card.ts";
import { renderCard } from "../ui/cards/render.ts";
import { summaryOf } from "../ui/cards/summary.ts";

/** A card that is too malformed to describe keeps the text that it has. Drawing it reports the fault. */
function summarise(...args: Parameters<typeof summaryOf>): string | undefined {
  try {
    return summaryOf(...args);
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
    const card = cardOf(this);
    const content = card && summarise(card, this.id ?? "", this.blind);
    if (content) this.updateSource({ content });
  }

  /** Keeps the stored text current, in the same write. */
  protected override async _preUpdate(
    changes: ChatMessage.UpdateData,
    options: ChatMessage.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const card = cardOf(this);
    // A migration replaces the data whole, and may change its type.
    if (!card || options.recursive === false || !("system" in changes || "blind" in changes)) return;
    const system = systemAfter(this, changes.system ?? {}, true);
    const after = system && ({ ...system, type: card.type } as Card);
    const content = after && summarise(after, this.id ?? "", changes.blind ?? this.blind);
    if (content) changes.content = content;
  }

  /** A card speaks under the name by which this user knows its actor. */
  override get alias(): string {
    const card = cardOf(this);
    const subject = card && cardRules(card).subject?.(card);
    return !subject || subject.kind === "pc" ? super.alias : ME.nameOf(subject);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    await renderCard(this, element);
    return element;
  }
}
