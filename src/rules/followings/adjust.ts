import type { Feature } from "../content/charter.ts";
import type { Adjustment, Following } from "./following.ts";

/** Whether a feature completely replaces an earlier one. */
function overrides(next: Feature, earlier: Feature): boolean {
  if (next.type === "number") return next.mode === "set" && earlier.type === "number" && earlier.of === next.of;
  if (next.type === "headcount") return earlier.type === "headcount" && earlier.of === next.of;
  return next.type === "size" && earlier.type === "size";
}

/** Adds one of the GM's adjustments, and drops those that it replaces. */
export function adjusted(all: Following["adjustments"], id: string, added: Adjustment): Following["adjustments"] {
  const kept = Object.entries(all).filter(([, { effect }]) => !overrides(added.effect, effect));
  return { ...Object.fromEntries(kept), [id]: added };
}
