import { parseMoves, type PastedMove } from "../../authoring/paste/parse.ts";
import type { PasteWarning } from "../../authoring/paste/warning.ts";
import { loadLibrary } from "../../library/library.ts";
import { t } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

export async function readPaste(text: unknown): Promise<PastedMove[]> {
  const rolled = (await loadLibrary()).all("move").filter(({ rolls }) => rolls.length > 0);
  return parseMoves(text, rolled, t("Paste.untitled"));
}

/** Data for `Item.create`. */
export interface PastedItemData {
  name: string;
  type: "move";
  system: Omit<PastedMove["move"], "name">;
  flags: Record<string, { pasted: string }>;
}

/** The pasted text is kept in a flag, so that nothing is lost if it was misread. */
export function itemData({ move: { name, ...system }, source }: PastedMove): PastedItemData {
  return { name, type: "move", system, flags: { [SYSTEM_ID]: { pasted: source } } };
}

export const warningText = ({ reason, text }: PasteWarning): string => t(`Paste.doubt.${reason}`, { text });

export function warningsOf(pasted: readonly PastedMove[]): string[] {
  if (!pasted.length) return [t("Paste.nothing")];
  return pasted.flatMap(({ move, warnings }) => warnings.map((warning) => `${move.name}: ${warningText(warning)}`));
}
