import { cardOf } from "../../data/read.ts";
import { type Message, storedFlags, storedSystem, update } from "../../platform/documents.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { type Data, isEqual, valueAt } from "../../util/paths.ts";
import { blob, list, parse, record, text, type Value } from "../../util/shape.ts";
import { world } from "../world.ts";

/* Only actors have a ledger, so a card that refreshes the world's own items keeps their old fields in a flag. */

const rewritesShape = list(record({ id: text(), before: blob<Data>(), after: blob<Data>() }));
export type WorldRewrite = Value<typeof rewritesShape>[number];

/** It is stored as JSON text, which Foundry can neither merge nor take apart. */
export async function noteRewrites(card: string, rewrites: WorldRewrite[]): Promise<void> {
  const message = game.messages.get(card);
  if (message) await update(message, { flags: { [SYSTEM_ID]: { worldRewrites: JSON.stringify(rewrites) } } });
}

/** A field that has been edited since stays as it is. */
async function takeBack(message: Message): Promise<void> {
  const { worldRewrites } = storedFlags(message);
  if (typeof worldRewrites !== "string" || !message.author?.isGM || !cardOf(message, "record")?.undone) return;
  for (const { id, before, after } of parse(rewritesShape, JSON.parse(worldRewrites))) {
    const item = game.items.get(id);
    if (!item) continue;
    const stored = storedSystem(item);
    const restored = Object.entries(before).filter(([field]) => isEqual(stored[field], after[field]));
    if (restored.length) await world.update(item.uuid, { system: { ...stored, ...Object.fromEntries(restored) } });
  }
}

/** `run` reports a task that fails. */
export function watchRenewalUndo(run: (task: () => unknown) => Promise<void>): void {
  Hooks.on("updateChatMessage", (message, changes, _options, userId) => {
    const isMyUndo = userId === game.user.id && valueAt({ ...changes }, "system.undone");
    if (isMyUndo && game.user.isGM) void run(() => takeBack(message));
  });
}
