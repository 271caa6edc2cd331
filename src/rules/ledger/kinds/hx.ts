import { gainHx, loseHx, loseHxResetting } from "../../hx.ts";
import type { ChangeKind } from "./kind.ts";

/** Changes Hx with another character, and marks experience for each reset. */
export interface HxChange {
  type: "hx";
  /** The other character's id. */
  other: string;
  amount: number;
  /** The house rule by which a fall to −3 resets too. */
  resetsLow?: boolean;
}

export const HX_CHANGE: ChangeKind<HxChange> = {
  paths: ({ other }) => [`hx.${other}`, "xp.value"],
  apply(tally, { other, amount, resetsLow }) {
    const path = `hx.${other}`;
    const now = { value: tally.number(`${path}.value`), resets: tally.number(`${path}.resets`) };
    const low = loseHxResetting(now.value, resetsLow ? -amount : 0);
    const next =
      amount >= 0 ? gainHx(now, amount) : low.earned ? { value: low.value, resets: 0 } : loseHx(now, -amount);
    const resets = low.earned + Math.max(0, next.resets - now.resets);
    tally.set(path, next);
    if (!resets) return { done: next.value - now.value };
    tally.add("xp.value", resets);
    return { done: amount, resets };
  },
  doneLabel: (_change, label, done) => ({ ...label, amount: done }),
};
