import { characterOf } from "../../data/read.ts";
import { RAYS, SEGMENTS } from "../../rules/sol.ts";
import { numberAt } from "../../util/paths.ts";

/** The colours of the Sol on the sheet. */
const [RAY, SPHERE, SPENT, EMBER] = [0xffd873, 0xf0782e, 0x0e0907, 0x993908];

/** A token whose harm bar is a row of segments that go dark. Foundry's bar would be empty while they were unharmed. */
export class SolToken extends foundry.canvas.placeables.Token {
  protected override _drawBar(
    number: number,
    bar: PIXI.Graphics,
    data: NonNullable<TokenDocument.GetBarAttributeReturn>,
  ): boolean {
    if (data.attribute !== "harm" || data.type !== "bar") return super._drawBar(number, bar, data);
    const hasSol = !!this.actor && !!characterOf(this.actor);
    const count = hasSol ? SEGMENTS : data.max;
    // The typings leave `uiScale` out.
    const scale = numberAt({ ...canvas.dimensions }, "uiScale") || 1;
    const [height, step, gap] = [(this.document.height >= 2 ? 15 : 10) * scale, this.w / count, 1.5 * scale];

    bar.clear();
    // Harm starts at the right, with the rays.
    for (let segment = 0; segment < count; segment++) {
      const [left, right] = [this.w - (segment + 1) * step + gap, this.w - segment * step - gap];
      const [isRay, isDark] = [hasSol && segment < RAYS, segment < data.value];
      bar.lineStyle(scale, isDark ? EMBER : SPENT).beginFill(isDark ? SPENT : isRay ? RAY : SPHERE);
      if (isRay) bar.drawPolygon([left, 0, right, height / 2, left, height]);
      else bar.drawRoundedRect(left, 0, right - left, height, 2 * scale);
      bar.endFill();
    }
    bar.position.set(0, number === 0 ? this.h - height : 0);
    return true;
  }
}
