import type { PastedItemData } from "../ui/paste/read.ts";
import { worded } from "./arguments.ts";

export const pasteCalls = {
  /** Creates nothing. Each move is data for `Item.create`, and each warning a sentence that names its move. */
  parseMoves: worded(async (text: string): Promise<{ moves: PastedItemData[]; warnings: string[] }> => {
    const { readPaste, itemData, warningsOf } = await import("../ui/paste/read.ts");
    const pasted = await readPaste(text);
    return { moves: pasted.map(itemData), warnings: warningsOf(pasted) };
  }),
};
