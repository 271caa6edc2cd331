import { onlyIn } from "../../data/generation.ts";
import { ArrayField, type Schema, SchemaField } from "../../data/nested-fields.ts";
import type { Data } from "../../data/objects.ts";
import { allowOptions, refuseOptions } from "../../data/strict.ts";
import { DocumentIdField, FilePathField, HTMLField, StringField } from "../../data/value-fields.ts";
import { Hooks } from "../core/hooks.ts";
import { Roll } from "../core/roll.ts";
import { game, ui } from "../core/state.ts";
import { Document } from "../documents/document.ts";
import { ForeignDocumentField, JSONField } from "../documents/fields.ts";
import { baseFields, booleanField, integerField, typedFields } from "../documents/schemas.ts";
import type { Actor } from "./actor.ts";
import { controlledTokens, Token } from "./canvas.ts";
import { drawMessage } from "./message-html.ts";
import { applyMode, modeSetting } from "./message-modes.ts";
import { type TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export interface SpeakerOptions {
  actor?: Actor | null;
  token?: Token | TokenDocument | null;
  alias?: string;
}

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  declare readonly author: User | null;
  declare timestamp: number;
  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  /** Whether the chat log has started to draw this message. */
  logged = false;

  static override defineSchema(): Schema {
    const speaker = {
      scene: new DocumentIdField(),
      actor: new DocumentIdField(),
      token: new DocumentIdField(),
      alias: new StringField(),
    };
    const evaluated = (json: string): boolean => Boolean((JSON.parse(json) as Data).evaluated);
    return {
      ...baseFields(),
      ...typedFields("ChatMessage", "base"),
      style: integerField(),
      timestamp: integerField(null),
      blind: booleanField(),
      emote: booleanField(),
      content: new HTMLField(),
      flavor: new HTMLField(),
      title: new StringField(),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      speaker: new SchemaField(speaker),
      whisper: new ArrayField(new DocumentIdField()),
      rolls: new ArrayField(new JSONField({ validate: evaluated, validationError: "must be an evaluated Roll" })),
      sound: new FilePathField({ categories: ["AUDIO"] }),
    };
  }

  static _withMode(data: Data, options: Data): Data {
    return applyMode(data, options[modeSetting()] as string | undefined);
  }

  static getWhisperRecipients(name: string): User[] {
    if (["GM", "DM"].includes(name.toUpperCase())) return game.users.filter(({ isGM }) => isGM);
    return name.toLowerCase() === "players"
      ? game.users.players
      : game.users.filter((user) => user.name === name || user.character?.name === name);
  }

  static getSpeaker(given: SpeakerOptions = {}): Speaker {
    allowOptions("ChatMessage.getSpeaker", given, ["actor", "token", "alias"]);
    const placed =
      given.token ?? (given.actor ? (given.actor.token ?? given.actor.getActiveTokens()[0]) : [...controlledTokens][0]);
    const token = placed instanceof Token ? placed.document : placed;
    const actor = token?.actor ?? given.actor ?? game.user.character;
    const scene = (token?.parent ?? game.scenes.viewed)?.id ?? null;
    return {
      scene,
      token: token?.id ?? null,
      actor: actor?.id ?? null,
      alias: given.alias ?? (token ?? actor ?? game.user).name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor ?? this.author)?.name || "";
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whispered roll is visible to all, as a placeholder. A GM does not see whispers meant for others. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User = game.user): number {
    return this._source.author === user.id ? 3 : 0;
  }

  override canUserModify(user: User, _action: string, data?: Data): boolean {
    return super.canUserModify(user, "update", data);
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).map((json) => Roll.fromJSON(json));
  }

  getRollData(): unknown {
    return this.speakerActor?.getRollData() ?? {};
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    refuseOptions("ChatMessage#renderHTML", options, ["canDelete", "canClose"]);
    const model = this._model as { renderHTML?(options: Data): Promise<HTMLElement> } | undefined;
    const element = model?.renderHTML ? await model.renderHTML(options) : await drawMessage(this);
    Hooks.callAll(
      "renderChatMessageHTML",
      this,
      element,
      ...(model?.renderHTML ? [] : [{ message: this.toObject(false) }]),
    );
    return element;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (options.rollMode) onlyIn(13, "The option rollMode");
    if (options.messageMode) onlyIn(14, "The option messageMode");
    const mode = (options.messageMode ?? (this.isRoll ? options.rollMode : undefined)) as string | undefined;
    this.updateSource({
      timestamp: this.timestamp ?? Date.now(),
      ...(mode ? applyMode({ whisper: this.whisper }, mode) : {}),
    });
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    void ui.chat?.postOne(this);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    void ui.chat?.updateMessage(this);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    void ui.chat?.deleteMessage(this.id);
  }
}

/** Adds `applyRollMode` or `applyMode`, and makes the other one throw. */
export function installModeMethods(): void {
  for (const [owner, name] of [
    [13, "applyRollMode"],
    [14, "applyMode"],
  ] as const) {
    const onData = (data: Data, mode?: string): Data => {
      onlyIn(owner, `ChatMessage.${name}`);
      return applyMode(data, mode);
    };
    Reflect.set(ChatMessage, name, onData);
    Reflect.set(ChatMessage.prototype, name, function (this: ChatMessage, mode?: string): void {
      this.updateSource(onData({ whisper: this.whisper }, mode));
    });
  }
}
