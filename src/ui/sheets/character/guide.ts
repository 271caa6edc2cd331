import type { SheetPart } from "./tab.ts";

export const GUIDE: SheetPart = { id: "guide", context: () => ({}), handlers: {}, shown: () => false };
