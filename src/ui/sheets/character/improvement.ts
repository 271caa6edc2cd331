import type { SheetPart } from "./tab.ts";

export const IMPROVEMENT: SheetPart = { id: "improvement", context: () => ({}), handlers: {}, shown: () => false };
