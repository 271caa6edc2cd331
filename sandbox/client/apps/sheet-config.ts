import type { Data } from "../../data/objects.ts";
import { allowOptions, strict } from "../../data/strict.ts";
import type { Document } from "../documents/document.ts";
import type { ApplicationV2 } from "./application.ts";

type SheetClass = new (options: Data) => ApplicationV2;

interface Registration {
  documentName: string;
  sheet: SheetClass;
  types?: string[];
  makeDefault?: boolean;
}

const registered: Registration[] = [];

export const DocumentSheetConfig = strict("DocumentSheetConfig", {
  registerSheet(
    { documentName }: { documentName: string },
    _scope: string,
    sheet: SheetClass,
    options: Partial<Registration> = {},
  ): void {
    allowOptions("registerSheet", options, ["types", "makeDefault", "label"]);
    registered.push({ ...options, documentName, sheet });
  },
});

export function sheetClassFor({ documentName, type }: Document): SheetClass | undefined {
  const fitting = registered.filter(
    (entry) => entry.documentName === documentName && (!entry.types?.length || entry.types.includes(type)),
  );
  return (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1))?.sheet;
}
