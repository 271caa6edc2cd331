import { generation } from "../../data/generation.ts";
import { type Schema, SchemaField } from "../../data/nested-fields.ts";
import { type Data, getProperty, setProperty } from "../../data/objects.ts";
import { allowOptions, notImplemented } from "../../data/strict.ts";
import { Hooks } from "../core/hooks.ts";
import { CONFIG, game, getDocumentClass } from "../core/state.ts";
import { Document } from "../documents/document.ts";
import { type EmbeddedCollection, EmbeddedCollectionField } from "../documents/embedded.ts";
import { directoryFields, imageField, typedFields } from "../documents/schemas.ts";
import { type Token } from "./canvas.ts";
import { type ActiveEffect, priorityOf } from "./effect.ts";
import { Item } from "./item.ts";
import { prototypeTokenFields, type TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      ...typedFields("Actor"),
      img: imageField((data: Data) => (this.implementation as typeof Actor).getDefaultArtwork(data).img),
      prototypeToken: new SchemaField(prototypeTokenFields()),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get itemTypes(): Record<string, Item[]> {
    return { ...Object.fromEntries(Item.TYPES.map((type) => [type, []])), ...this.items.documentsByType };
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    const transferred = this.items.contents.flatMap(({ effects }) => effects.filter(({ transfer }) => transfer));
    if (transferred.length && generation() === 13 && getProperty(CONFIG, "ActiveEffect.legacyTransferral"))
      throw notImplemented("CONFIG.ActiveEffect.legacyTransferral");
    yield* transferred;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter(({ statuses }) => statuses.size);
  }

  override getUserLevel(user: User = game.user): number {
    return this.isToken ? (this.ownership?.[user.id] ?? this.ownership?.default ?? 0) : super.getUserLevel(user);
  }

  override prepareData(): void {
    this.statuses = new Set();
    super.prepareData();
    if (generation() === 14) this.applyActiveEffects("final");
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    for (const effect of this.temporaryEffects) for (const status of effect.statuses) this.statuses.add(status);
    this.applyActiveEffects(generation() === 14 ? "initial" : undefined);
  }

  applyActiveEffects(phase?: string): void {
    const changes = this.appliedEffects
      .flatMap((effect) => effect._changes.map((change) => ({ ...change, effect })))
      .filter((change) => change.key && change.phase === phase)
      .sort((a, b) => priorityOf(a) - priorityOf(b));
    const Effect = getDocumentClass("ActiveEffect") as typeof ActiveEffect;
    for (const change of changes) {
      if (generation() === 14) Effect.applyChange(this, change);
      else change.effect.apply(this, change);
    }
  }

  getRollData(): unknown {
    return this.system;
  }

  getActiveTokens(linked = false, asDocuments = false): (Token | TokenDocument)[] {
    const placed =
      game.scenes.viewed?.tokens.filter((token) => (this.token ? token === this.token : token.actorId === this.id)) ??
      [];
    return placed.filter((token) => !linked || token.actorLink).map((token) => (asDocuments ? token : token.object));
  }

  async getTokenDocument(data: Data = {}, context: object = {}): Promise<Document> {
    const source = { ...(this.toObject().prototypeToken as Data), actorId: this.id };
    const token = new (getDocumentClass("Token"))(source, context);
    token.updateSource({ name: token.name || this.name, ...data });
    return token;
  }

  async toggleStatusEffect(
    id: string,
    options: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    allowOptions("Actor#toggleStatusEffect", options, ["active", "overlay"]);
    const { active, overlay } = options;
    const status = CONFIG.statusEffects.find((entry) => entry.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}" provided to Actor#toggleStatusEffect`);
    const present = this.effects
      .filter(({ statuses }) => statuses.size === 1 && statuses.has(id))
      .map((effect) => effect.id);
    if (present.length) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", present);
      return Boolean(active);
    }
    if (active === false) return undefined;
    const effect = { ...status, name: game.i18n.localize(status.name), statuses: [id] };
    if (overlay) setProperty(effect, "flags.core.overlay", true);
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }))[0];
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<Document | undefined> {
    const held = getProperty(this.system, attribute);
    const bar = held as { value: number; max: number };
    const wanted = isDelta ? Number(isBar ? bar.value : held) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(wanted, 0), bar.max) }
      : { [`system.${attribute}`]: wanted };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!getProperty(this._source, "prototypeToken.name")) this.updateSource({ "prototypeToken.name": this.name });
    if (getProperty(this._source, "prototypeToken.texture.src") === Actor.DEFAULT_ICON)
      this.updateSource({ "prototypeToken.texture.src": this.img });
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const path = "prototypeToken.texture.src";
    const isDefault = getProperty(this._source, path) === Actor.DEFAULT_ICON;
    if (changes.img && isDefault && !this.isToken && !getProperty(changes, path))
      setProperty(changes, path, changes.img);
  }
}
