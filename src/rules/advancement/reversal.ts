import type { Change, PlannedChange } from "../ledger/change.ts";
import { type Data, valueAt } from "../../util/paths.ts";
import { phrase } from "../sum.ts";

function inverse(change: Change, before: Data): Change {
  switch (change.type) {
    case "item":
      return { ...change, owned: !change.owned };
    case "set":
      return { ...change, value: valueAt(before, change.path) };
    default:
      return { ...change, amount: -change.amount };
  }
}

/** The changes that take these back. `stored` gives a document's data as it is before they are made. */
export function reversalOf(wants: readonly PlannedChange[], stored: (uuid: string) => Data): PlannedChange[] {
  return wants.map((want) => {
    const { change, say } = want;
    const said = change.type === "item" ? phrase(change.owned ? "loses" : "gains", 0, say.label) : phrase("");
    const counted = change.type === "count" ? { ...say, amount: -say.amount } : said;
    return { ...want, change: inverse(change, stored(want.uuid)), say: counted };
  });
}
