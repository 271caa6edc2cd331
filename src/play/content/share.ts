import { gather } from "../../library/gather.ts";
import { packsNamed, preview } from "../../library/preview.ts";
import { forget } from "../../library/library.ts";
import { documentsById, store } from "../../library/store.ts";
import { tableTags } from "../../library/tags.ts";
import type { GameItem } from "../../platform/documents.ts";
import { queue } from "../../util/queue.ts";
import { SETTINGS } from "../../platform/settings.ts";
import type { AnyDocument } from "../../platform/shared.ts";
import { type ParsedBundle, writeBundle } from "../../authoring/bundle/file.ts";
import { kindOf, KINDS, type Tag } from "../../authoring/bundle/format.ts";
import { mergeTags } from "../../authoring/bundle/plan.ts";
import { Refusal } from "../../util/refusal.ts";
import { withHooks } from "../hooks.ts";

export const sharedTags = (): Tag[] => mergeTags(tableTags().toReversed()).toReversed();

/** The bundle as JSON text. It is named after its first document unless it is given a name. */
export function exportBundle(chosen: AnyDocument[], name = ""): Promise<string | null> {
  return withHooks("exportBundle", [chosen], async () => {
    const { documents } = await gather(chosen);
    if (!documents.length) throw new Refusal("nothingToExport");
    return writeBundle(name.trim() || (documents[0]?.name ?? ""), sharedTags(), documents);
  });
}

export interface ImportOptions {
  /** The ids of compendiums, at most one for each kind of document. */
  packs?: string[];
  /** The keys of changed documents and tags that are to stay as they are. */
  kept?: ReadonlySet<string>;
}

const inTurn = queue();

async function write(reading: ParsedBundle, { packs: ids = [], kept = new Set() }: ImportOptions): Promise<GameItem[]> {
  const packs = packsNamed(ids);
  const isDue = ({ key, status }: { key: string; status: string }): boolean =>
    status === "new" || (status === "changed" && !kept.has(key));
  const { steps, tags } = await preview(reading, packs);
  try {
    for (const kind of KINDS) {
      const due = steps.filter((step) => kindOf(step.entry) === kind && isDue(step));
      await store(kind, due, packs[kind]);
    }
    const dueTags = tags.filter(isDue).map(({ tag }) => tag);
    if (dueTags.length) await SETTINGS.tags.set(mergeTags([...SETTINGS.tags.get(), ...dueTags]));
  } catch (error) {
    throw new Refusal("importStopped", { cause: error instanceof Error ? error.message : String(error) });
  } finally {
    forget(packs.Item?.collection);
  }

  // Foundry skips, without throwing, a document that it finds invalid or that a module vetoes.
  const missing = (await preview(reading, packs)).steps.filter(({ status }) => status === "new");
  if (missing[0]) throw new Refusal("importSkipped", { name: missing[0].entry.name, count: missing.length });
  const items = await documentsById("Item", packs.Item);
  const imported = steps.flatMap(({ entry }) => (kindOf(entry) === "Item" && items.get(entry._id)) || []);
  return imported as unknown as GameItem[];
}

/** Gives the bundle's items as they now are in the world or the compendium, whether or not they had to be written. */
export function importBundle(reading: ParsedBundle, options: ImportOptions = {}): Promise<GameItem[] | null> {
  if (!game.user.isGM) throw new Refusal("importNeedsGm");
  return withHooks("importBundle", [reading.bundle], () => inTurn(() => write(reading, options)));
}
