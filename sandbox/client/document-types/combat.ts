import type { Schema } from "../../data/nested-fields.ts";
import type { Data } from "../../data/objects.ts";
import { allowOptions } from "../../data/strict.ts";
import { DocumentIdField, NumberField } from "../../data/value-fields.ts";
import { confirmDeletion } from "../apps/prompts.ts";
import { CONFIG, game } from "../core/state.ts";
import { Document } from "../documents/document.ts";
import { type EmbeddedCollection, EmbeddedCollectionField } from "../documents/embedded.ts";
import { ForeignDocumentField } from "../documents/fields.ts";
import { baseFields, booleanField, imageField, integerField, textField, typedFields } from "../documents/schemas.ts";
import type { Actor } from "./actor.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export class Combatant extends Document {
  static override documentName = "Combatant";
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...typedFields("Combatant", "base"),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      name: textField(),
      img: imageField(),
      hidden: booleanField(),
      defeated: booleanField(),
      initiative: new NumberField({ required: true }),
    };
  }

  get combat(): Document | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false);
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user: User = game.user): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override prepareDerivedData(): void {
    this.name ||= (this.token ?? this.actor)?.name ?? "Unknown";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
  }
}

export class Combat extends Document {
  static override documentName = "Combat";
  declare readonly scene: Scene | null;
  declare combatants: EmbeddedCollection<Combatant>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...typedFields("Combat", "base"),
      active: booleanField(),
      round: integerField(),
      turn: integerField(null),
      sort: integerField(),
      scene: new ForeignDocumentField("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  /** Foundry hands the comparison to `sort` unbound, so it has no `this`. */
  setupTurns(): Combatant[] {
    return (this.turns = this.combatants.contents.toSorted(this._sortCombatants));
  }

  _sortCombatants(this: void, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByActor(actor: Actor): Combatant[] {
    return this.combatants.filter((combatant) => combatant.actor === actor);
  }

  activate(options?: Data): Promise<unknown> {
    allowOptions("Combat#activate", options);
    return Combat.updateDocuments(game.combats.map((combat): Data => ({ _id: combat.id, active: combat === this })));
  }

  startCombat(): Promise<unknown> {
    return this.update({ round: 1, turn: 0 });
  }

  nextRound(): Promise<unknown> {
    return this.update({ round: this.round + 1, turn: this.turn === null ? null : 0 });
  }

  previousRound(): Promise<unknown> {
    return this.update({ round: Math.max(0, this.round - 1) });
  }

  nextTurn(): Promise<unknown> {
    const turn = (this.turn ?? -1) + 1;
    return turn < this.turns.length ? this.update({ turn }) : this.nextRound();
  }

  async endCombat(): Promise<this> {
    if (await confirmDeletion("this encounter")) await this.delete();
    return this;
  }
}
