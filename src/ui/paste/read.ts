import { loadLibrary } from "../../library/library.ts";
import { t } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import type { Doubt } from "../../authoring/paste/doubt.ts";
import { parseMoves, type Pasted } from "../../authoring/paste/parse.ts";

export async function readPaste(text: unknown): Promise<Pasted[]> {
  const rolled = (await loadLibrary()).all("move").filter(({ rolls }) => rolls.length > 0);
  return parseMoves(text, rolled, t("Paste.untitled"));
}

/** The text stays with the item as it came, whatever was made of it. */
export function itemData({ move: { name, ...system }, source }: Pasted): object {
  return { name, type: "move", system, flags: { [SYSTEM_ID]: { pasted: source } } };
}

export const doubtText = ({ reason, text }: Doubt): string => t(`Paste.doubt.${reason}`, { text });

export function warningsOf(pasted: readonly Pasted[]): string[] {
  if (!pasted.length) return [t("Paste.nothing")];
  return pasted.flatMap(({ move, doubts }) => doubts.map((doubt) => `${move.name}: ${doubtText(doubt)}`));
}
