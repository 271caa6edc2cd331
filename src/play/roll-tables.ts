import { sameWord } from "../rules/content/situation.ts";
import { Refusal } from "../util/refusal.ts";

/** A table of the world's own, with the same name, takes the place of one in a compendium. */
export async function drawFrom(name: string): Promise<void> {
  const packed = game.packs
    .filter(({ documentName }) => documentName === "RollTable")
    .flatMap(({ index }) => index.contents);
  const found = [...game.tables, ...packed.toReversed()].find((table) => sameWord(table.name ?? "", name));
  const table: unknown = found && (await fromUuid(found.uuid));
  if (!(table instanceof RollTable)) throw new Refusal("noTable", { name });
  await table.draw();
}
