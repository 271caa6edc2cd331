import type { Data } from "../../data/objects.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { h, icon, withHTML } from "../core/dom.ts";
import { game } from "../core/state.ts";
import type { ChatMessage } from "./message.ts";

async function contentOf(message: ChatMessage): Promise<string> {
  const isPrivate = !message.isContentVisible;
  const secrets = message.speakerActor?.isOwner ?? game.user.isGM;
  const rollData = message.getRollData() as Data;
  const content = isPrivate ? "" : await TextEditor.enrichHTML(message.content, { secrets, rollData });
  // Content with any element in it takes the place of the rolls.
  if (!message.isRoll || /<\w/.test(content)) return content;
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
}

/** Core's own card: a header, and the content, the rolls or a placeholder for a hidden roll. */
export async function drawMessage(message: ChatMessage): Promise<HTMLElement> {
  const { author, isContentVisible, whisper, blind, flavor } = message;
  const time = new Date(message.timestamp).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
  const remove = h(
    "a.message-delete",
    { "data-action": "deleteMessage", role: "button", "aria-label": "Delete message" },
    icon("trash"),
  );
  const recipients = whisper.map((id) => game.users.get(id)?.name).join(", ");
  const header = h(
    "header.message-header.flexrow",
    {},
    h("h4.message-sender", {}, isContentVisible ? message.alias : author?.name),
    h("span.message-metadata", {}, h("time.message-timestamp", {}, time), game.user.isGM && remove),
    isContentVisible && recipients && h("span.whisper-to", {}, `To: ${recipients}`),
    isContentVisible
      ? flavor && withHTML("span.flavor-text", flavor)
      : h("span.flavor-text", {}, `${author?.name} privately rolled some dice`),
  );
  const marks = [whisper.length && "whisper", blind && "blind"].filter(Boolean).join(" ");
  const content = withHTML("div.message-content", await contentOf(message));
  return h("li.chat-message.message.flexcol", { class: marks, "data-message-id": message.id }, header, content);
}
