import { itemStateOf } from "../data/read.ts";
import type { GameItem } from "../platform/documents.ts";

/** What a sheet puts in a drag, beside Foundry's own data, for a move or a stat. */
export interface Shortcut {
  /** Empty for a move dragged from a compendium: the macro then uses its user's character. */
  actor: string;
  move: string;
  name: string;
  img: string;
  weapon?: string;
}

export function shortcutTo(item: GameItem): Shortcut | undefined {
  const { type, slug, name, img } = itemStateOf(item);
  return type === "move" ? { actor: item.actor?.uuid ?? "", move: slug, name, img } : undefined;
}

/** The macro names its move by slug, so it survives a renaming. Its values are JSON, so no text in them can run. */
export async function addToHotbar({ name, img, ...call }: Shortcut, slot: number): Promise<void> {
  const command = `game.system.api.use(${JSON.stringify(call)});`;
  const existing = game.macros.find((macro) => macro.command === command && macro.isAuthor);
  const macro = existing ?? (await Macro.implementation.create({ name, img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
