import { docOf } from "../data/read.ts";
import { keepUnseen, unlinkedActors } from "../play/visibility.ts";
import { world } from "../play/world.ts";
import { woundsOfActor } from "../rules/engine/actors.ts";

export class DarkSolToken extends TokenDocument {
  protected override async _preDelete(
    options: TokenDocument.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preDelete(options, user)) === false) return false;
    await keepUnseen(unlinkedActors([this]));
  }

  /** Under hit points, a bar that is set to harm shows hit points, so changing the setting needs no change to any token. */
  override getBarAttribute(
    barName: string,
    options?: TokenDocument.GetBarAttributeOptions,
  ): TokenDocument.GetBarAttributeReturn {
    const bar = super.getBarAttribute(barName, options);
    if (bar?.attribute !== "harm" || !this.actor) return bar;
    const { track, value } = woundsOfActor(world, docOf(this.actor));
    if (track.bar === bar.attribute) return bar;
    return { type: "bar", attribute: track.bar, value: track.shown(value), max: track.max, editable: true };
  }
}
