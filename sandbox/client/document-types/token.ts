import { syntheticSource } from "../../data/kinds.ts";
import { type Schema, SchemaField } from "../../data/nested-fields.ts";
import { type Data, getProperty } from "../../data/objects.ts";
import { allowOptions } from "../../data/strict.ts";
import {
  DocumentIdField,
  FilePathField,
  isVideo,
  NumberField,
  ObjectField,
  StringField,
} from "../../data/value-fields.ts";
import { CONFIG, game, getDocumentClass } from "../core/state.ts";
import { Document } from "../documents/document.ts";
import { baseFields, booleanField, integerField, textField } from "../documents/schemas.ts";
import type { Actor } from "./actor.ts";
import type { Token } from "./canvas.ts";
import type { Combatant } from "./combat.ts";
import type { User } from "./user.ts";

/** Foundry shows a video's first frame. The sandbox plays none, and shows a stock picture. */
export const stillOf = (src: string): string => (isVideo(src) ? "icons/svg/mystery-man.svg" : src);

export function prototypeTokenFields(): Schema {
  const bar = (key: "primaryTokenAttribute" | "secondaryTokenAttribute"): SchemaField => {
    const initial = (): string | null => game.system[key] ?? null;
    return new SchemaField({ attribute: new StringField({ required: true, nullable: true, blank: false, initial }) });
  };
  const size = (): NumberField => new NumberField({ required: true, nullable: false, positive: true, initial: 1 });
  return {
    name: textField(),
    actorLink: booleanField(),
    disposition: new NumberField({ required: true, choices: [-2, -1, 0, 1], initial: -1 }),
    displayName: integerField(),
    displayBars: integerField(),
    width: size(),
    height: size(),
    lockRotation: booleanField(),
    texture: new SchemaField({
      src: new FilePathField({ categories: ["IMAGE", "VIDEO"], initial: "icons/svg/mystery-man.svg" }),
    }),
    sight: new SchemaField({ enabled: booleanField() }),
    bar1: bar("primaryTokenAttribute"),
    bar2: bar("secondaryTokenAttribute"),
    flags: new ObjectField(),
  };
}

const synthetics = new WeakMap<object, Actor>();
const placeables = new WeakMap<object, Token>();

export class TokenDocument extends Document {
  static override documentName = "Token";
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare width: number;
  declare height: number;
  declare texture: { src: string | null };

  static override defineSchema(): Schema {
    const own = {
      actorId: new DocumentIdField(),
      delta: new ObjectField(),
      hidden: booleanField(),
      x: integerField(),
      y: integerField(),
      sort: integerField(),
    };
    return { ...baseFields(), ...prototypeTokenFields(), ...own };
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    const actor =
      synthetics.get(this) ??
      (new (getDocumentClass("Actor"))(syntheticSource(base._source, this._source.delta), { parent: this }) as Actor);
    synthetics.set(this, actor);
    return actor;
  }

  get object(): Token {
    const token = placeables.get(this) ?? new (getProperty(CONFIG, "Token.objectClass") as typeof Token)(this);
    placeables.set(this, token);
    return token;
  }

  get combatant(): Combatant | null {
    return game.combats.viewed?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? 3;
  }

  protected override _initialize(): void {
    super._initialize();
    this._refreshActor();
  }

  private _refreshActor(): void {
    const actor = synthetics.get(this);
    if (actor && this.baseActor) actor._replaceSource(syntheticSource(this.baseActor._source, this._source.delta));
  }

  _onUpdateBaseActor(): void {
    this._refreshActor();
    synthetics.get(this)?.render();
  }

  hasStatusEffect(id: string): boolean {
    return this.actor?.statuses.has(id) ?? false;
  }

  getBarAttribute(barName: string, options: { alternative?: string } = {}): Data | null {
    allowOptions("TokenDocument#getBarAttribute", options, ["alternative"]);
    const attribute = options.alternative ?? getProperty(this._source, `${barName}.attribute`);
    if (typeof attribute !== "string" || !this.actor) return null;
    const held = getProperty(this.actor.system, attribute);
    const stored = (path: string): boolean => getProperty(this.actor?._source.system, path) !== undefined;
    if (typeof held === "number") return { type: "value", attribute, value: held, editable: stored(attribute) };
    if (typeof held !== "object" || !held || !("value" in held) || !("max" in held)) return null;
    return {
      type: "bar",
      attribute,
      value: Number(held.value),
      max: Number(held.max),
      editable: stored(`${attribute}.value`),
    };
  }

  async toggleCombatant(options: { active?: boolean } = {}): Promise<boolean> {
    allowOptions("TokenDocument#toggleCombatant", options, ["active"]);
    const { active = !this.inCombat } = options;
    if (!active) await this.combatant?.delete();
    else if (!this.inCombat) {
      if (!game.combats.viewed) await getDocumentClass("Combat").create({ active: true });
      const combatant = { tokenId: this.id, sceneId: this.parent?.id, actorId: this.actorId, hidden: this.hidden };
      await game.combats.viewed?.createEmbeddedDocuments("Combatant", [combatant]);
    }
    return this.inCombat;
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(synthetics.get(this)?.apps ?? {})) void app.close();
    for (const user of game.users) user._setTargeted(this.object, false);
    this.object.release();
    if (userId === game.userId) void this.combatant?.delete();
  }
}
