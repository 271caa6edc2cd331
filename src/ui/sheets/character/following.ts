import type { SheetPart } from "./tab.ts";

export const FOLLOWING: SheetPart = { id: "following", context: () => ({}), handlers: {}, shown: () => false };
