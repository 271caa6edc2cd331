import type { Data } from "../../util/paths.ts";
import { phrase } from "../sum.ts";
import { changeKind, type PlannedChange } from "./change.ts";

/** The changes that cancel these. `stored` gives a document's data from before they are made. */
export function reversalOf(changes: readonly PlannedChange[], stored: (uuid: string) => Data): PlannedChange[] {
  return changes.map((planned) => {
    const { change, say, uuid } = planned;
    const kind = changeKind(change);
    return {
      ...planned,
      change: kind.inverse(change, stored(uuid)),
      say: kind.inverseLabel?.(change, say) ?? phrase(""),
    };
  });
}
