import { RAYS } from "../../sol.ts";
import type { Debility } from "../../stats.ts";
import { phrase } from "../../sum.ts";
import type { ChangeKind } from "./kind.ts";

/** Marks the harm of a blow. How much that is, and whether a debility can stop it, depend on the harm that it meets. */
export interface WoundChange {
  type: "wound";
  path: string;
  amount: number;
  max: number;
  /** Taken in place of harm past the rays, if the victim does not have it yet. */
  debility?: Debility;
}

export const reachesSphere = (before: number, harm: number): boolean => harm > 0 && before + harm > RAYS;

export const WOUND_CHANGE: ChangeKind<WoundChange> = {
  paths: ({ path, debility }) => (debility ? [path, `debilities.${debility}`] : [path]),
  apply(tally, { path, amount, max, debility }) {
    const before = tally.number(path);
    const stopped = !!debility && reachesSphere(before, amount) && !tally.get(`debilities.${debility}`);
    if (stopped) tally.set(`debilities.${debility}`, true);
    const done = tally.add(path, amount, 0, stopped ? RAYS : max);
    if (done && path === "harm.value" && tally.get("harm.stabilized")) tally.set("harm.stabilized", false);
    return { done, before, ...(stopped && { debility: 1 }) };
  },
  doneLabel: (_change, label, done) => (done ? { ...label, amount: done } : phrase("")),
};
