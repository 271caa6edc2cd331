import type { Reading } from "../../rules/moves/read.ts";
import type { Viewing } from "../cards/viewing.ts";

/** The context of the partial "ds-gm-moves" on a move's card. */
export const gmMovesView = (_viewing: Viewing<"move">, _reading: Reading): object | undefined => undefined;
