import type { Data } from "../../util/paths.ts";
import { phrase } from "../sum.ts";
import { changeKind, type PlannedChange } from "./change.ts";

/** The changes that cancel these. `stored` gives a document's data from before they are made. */
export function reversalOf(changes: readonly PlannedChange[], stored: (uuid: string) => Data): PlannedChange[] {
  return changes.flatMap(({ key, uuid, who, change, say }) => {
    const kind = changeKind(change);
    const inverse = kind.inverse?.(change, stored(uuid));
    return inverse ? { key, uuid, who, change: inverse, say: kind.inverseLabel?.(change, say) ?? phrase("") } : [];
  });
}
