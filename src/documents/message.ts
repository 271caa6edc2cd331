import { recheckCard } from "../data/card-fault.ts";
import { cardOf } from "../data/read.ts";
import { ME } from "../play/visibility.ts";
import { cardRules } from "../rules/cards/card.ts";
import { renderCard } from "../ui/cards/render.ts";

export class DarkSolMessage<
  out SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  override prepareBaseData(): void {
    super.prepareBaseData();
    recheckCard(this);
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
