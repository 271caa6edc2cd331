import type { Schema } from "../../data/nested-fields.ts";
import type { Data } from "../../data/objects.ts";
import { StringField } from "../../data/value-fields.ts";
import { game, ui } from "../core/state.ts";
import { Document } from "../documents/document.ts";
import { ForeignDocumentField } from "../documents/fields.ts";
import { directoryFields, imageField, textField } from "../documents/schemas.ts";
import { canvas } from "./canvas.ts";
import { ChatMessage, type Speaker, type SpeakerOptions } from "./message.ts";
import type { User } from "./user.ts";

const AsyncFunction = (async (): Promise<void> => {}).constructor as new (
  ...parts: string[]
) => (...args: unknown[]) => Promise<unknown>;

export class Macro extends Document {
  static override documentName = "Macro";
  declare command: string;
  declare readonly author: User | null;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      img: imageField("icons/svg/dice-target.svg"),
      scope: textField("global"),
      command: textField(),
    };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) return void ui.notifications.warn("You do not have permission to run this macro.");
    const given = scope as SpeakerOptions & { speaker?: Speaker };
    const speaker = given.speaker ?? ChatMessage.getSpeaker({ actor: given.actor, token: given.token });
    if (this.type === "chat") return ChatMessage.create({ content: this.command, speaker });
    const token = canvas.tokens.get(speaker.token ?? "") ?? null;
    const known = {
      speaker,
      actor: ChatMessage.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(known), `{${this.command}\n}`).apply(this, Object.values(known));
  }
}
