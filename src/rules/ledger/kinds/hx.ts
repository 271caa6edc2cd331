import { numberAt, putAt } from "../../../util/paths.ts";
import { gainHx, type Hx, HX_MAX, loseHx, ungainHx } from "../../hx.ts";
import { type ChangeKind, negated } from "./kind.ts";

/** Changes Hx with another character, and marks experience for each reset. */
export interface HxChange {
  type: "hx";
  /** The other character's id. */
  other: string;
  amount: number;
}

export const HX_CHANGE: ChangeKind<HxChange> = {
  apply(data, change, live, applied) {
    const amount = live ? change.amount : 0;
    const path = `hx.${change.other}`;
    const now: Hx = { value: numberAt(data, `${path}.value`), resets: numberAt(data, `${path}.resets`) };
    const done = applied?.done ?? 0;
    // A loss may have cleared the count of resets, which undoing it restores.
    const cleared = typeof applied?.before === "number" ? applied.before : 0;
    const without =
      done >= 0 ? ungainHx(now, done) : { value: Math.min(HX_MAX, now.value - done), resets: now.resets + cleared };
    const next = amount >= 0 ? gainHx(without, amount) : loseHx(without, -amount);
    const earned = Math.max(0, next.resets - without.resets);
    const xp = numberAt(data, "xp.value") + earned - Math.max(0, now.resets - without.resets);
    putAt(data, path, next);
    putAt(data, "xp.value", Math.max(0, xp));
    return {
      done: amount >= 0 ? amount : next.value - without.value,
      before: Math.max(0, without.resets - next.resets),
      resets: earned,
      spent: xp < 0,
    };
  },
  inverse: negated,
};
