import type { PastedMove } from "../../authoring/paste/parse.ts";
import { loadLibrary } from "../../library/library.ts";
import { classOf } from "../../platform/any-document.ts";
import { Refusal } from "../../util/refusal.ts";
import { itemData } from "./read.ts";

/** Only a GM may make a folder, so anyone else's moves go into one that exists, or none. */
async function folderNamed(name: string): Promise<string | null> {
  const found = game.folders.find((folder) => folder.type === "Item" && folder.name === name);
  if (found || !name || !game.user.isGM) return found?.id ?? null;
  return (await Folder.create({ name, type: "Item" }))?.id ?? null;
}

export async function createMoves(chosen: readonly PastedMove[], folderName: string): Promise<void> {
  const slugs = new Set<string>();
  for (const { move } of chosen) {
    if (slugs.has(move.slug)) throw new Refusal("pasteSameName", { name: move.name });
    slugs.add(move.slug);
  }

  const library = await loadLibrary();
  const folder = await folderNamed(folderName);
  const items = chosen.map((pasted) => {
    const replaced = library.findMove(pasted.move.slug);
    if (!replaced) return { ...itemData(pasted), folder };
    // A move that replaces another keeps its category, owner and occasion, and so its place in the game.
    const { category, owner, occasion, img } = replaced;
    return { ...itemData({ ...pasted, move: { ...pasted.move, category, owner, occasion } }), img, folder };
  });
  await classOf("Item").createDocuments(items);
}
