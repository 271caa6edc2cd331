import type { Message } from "../platform/documents.ts";
import { drawCard } from "../ui/cards/draw.ts";

export class DarkSolMessage extends ChatMessage {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    await drawCard(this as Message, element);
    return element;
  }
}
