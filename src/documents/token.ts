import { hitPointsAt } from "../play/actors.ts";

export class DarkSolToken extends TokenDocument {
  /** Under hit points, a bar that is set to harm shows those, so that no token needs changing with the setting. */
  override getBarAttribute(
    barName: string,
    options?: TokenDocument.GetBarAttributeOptions,
  ): TokenDocument.GetBarAttributeReturn {
    const bar = super.getBarAttribute(barName, options);
    const hp = bar?.attribute === "harm" && this.actor && hitPointsAt(this.actor);
    return hp ? { type: "bar", attribute: "hp", value: hp.max - hp.damage, max: hp.max, editable: true } : bar;
  }
}
