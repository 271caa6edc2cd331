import { mergeData, type TextMerge } from "../util/merge.ts";
import type { Data } from "../util/paths.ts";
import { difference, type GameActor, type GameItem, storedSystem, update } from "./documents.ts";

/**
 * Runs `save`, which makes one update to the document's `system`. Foundry replaces texts and lists whole, so that
 * update overwrites any other that reaches the server just ahead of it. This then puts the other's changes back.
 * Where both changed one value, this user's stands, unless it is a text and there is a `mergeText`.
 * `read` gives the `system` to compare, for a caller that stores it in more than one form.
 */
export async function keepingOthers(
  document: GameActor | GameItem,
  save: () => Promise<unknown>,
  mergeText?: TextMerge,
  read = (): Data => storedSystem(document),
): Promise<void> {
  const present = (): Data => structuredClone(read());
  const [before, versions] = [present(), [] as Data[]];
  const hook = `update${document.documentName}` as const;
  const id = Hooks.on(hook, ({ uuid }: { uuid: string }) => {
    if (uuid === document.uuid) versions.push(present());
  });
  await save().finally(() => Hooks.off(hook, id));

  const [theirs, mine] = versions.slice(-2);
  if (!theirs || !mine) return;
  const merged = mergeData(before, theirs, mine, (base, first, second) =>
    mergeText && typeof base === "string" && typeof first === "string" && typeof second === "string"
      ? mergeText(base, first, second)
      : (second ?? first),
  );
  const system = difference(mine, merged as Data);
  if (Object.keys(system).length) await keepingOthers(document, () => update(document, { system }), mergeText, read);
}
