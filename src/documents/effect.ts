import { docOf, isSystemItem } from "../data/read.ts";
import { bearerOf, isActor, isItem } from "../platform/documents.ts";
import { applyChangeOn14, changesOf } from "../platform/generation.ts";
import { isOurKey } from "../rules/actors/active-effects.ts";
import { ACTOR_FIELDS } from "../rules/actors/fields.ts";
import { isAtWork } from "../rules/actors/sources.ts";
import type { Data } from "../util/paths.ts";
import { syncBearer } from "./statuses.ts";

/** The rules add these changes to their own sums. If Foundry applied them too, some would count twice. */
const isLeftToRules = (target: unknown, { key }: { key: string }): boolean =>
  isActor(target) && target.type in ACTOR_FIELDS && isOurKey(key);

export class DarkSolEffect<
  out SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** Foundry 14 calls this. */
  static applyChange(target: unknown, change: { key: string }, options?: object): Data {
    return isLeftToRules(target, change) ? {} : applyChangeOn14(this, target, change, options);
  }

  /** Foundry 13 calls this. */
  override apply(actor: Actor.Implementation, change: ActiveEffect.ChangeData): Data {
    return isLeftToRules(actor, change) ? {} : super.apply(actor, change);
  }

  /** An item's Active Effects rest when its own effects do, as while armor is not worn. */
  override get isSuppressed(): boolean {
    const item = this.parent;
    if (super.isSuppressed) return true;
    if (!isItem(item) || !item.actor || !isSystemItem(item)) return false;
    return !docOf(item.actor).items.some((held) => held.id === item.id && isAtWork(held));
  }

  protected override _onCreate(
    data: ActiveEffect.CreateData,
    options: ActiveEffect.Database.OnCreateOperation,
    userId: string,
  ): void {
    super._onCreate(data, options, userId);
    if (changesOf(this).length) syncBearer(bearerOf(this), userId);
  }

  protected override _onUpdate(
    changes: ActiveEffect.UpdateData,
    options: ActiveEffect.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changes, options, userId);
    syncBearer(bearerOf(this), userId);
  }

  protected override _onDelete(options: ActiveEffect.Database.OnDeleteOperation, userId: string): void {
    super._onDelete(options, userId);
    if (changesOf(this).length) syncBearer(bearerOf(this), userId);
  }
}
