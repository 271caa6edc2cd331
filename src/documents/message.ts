import { recheckCard } from "../data/card-fault.ts";
import { renderCard } from "../ui/cards/render.ts";

export class DarkSolMessage<
  out SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  override prepareBaseData(): void {
    super.prepareBaseData();
    recheckCard(this);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    await renderCard(this, element);
    return element;
  }
}
