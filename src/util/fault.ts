import { oneOf, record, text, type Value } from "./shape.ts";

/** Each has a sentence for the GM, "Fault.kind.<kind>", which says what was skipped and how to mend it. */
export const FAULT_KINDS = ["setting", "actor", "item", "compendium", "card", "file", "history"] as const;

/** One thing that could not be read and was skipped. It is reported once for its kind and id. */
export const faultShape = record({ kind: oneOf(FAULT_KINDS), id: text(), name: text() });
export type Fault = Value<typeof faultShape>;
