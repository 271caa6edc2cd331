import { SETTINGS } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import type { Tag } from "../authoring/bundle/format.ts";
import { isObject } from "../util/shape.ts";

const isTag = (tag: unknown): tag is Tag =>
  isObject(tag) && typeof tag.name === "string" && typeof tag.text === "string";

/** The table's own tags, then those in the manifests of enabled modules. The first with a name wins. */
export function tableTags(): Tag[] {
  const offered = game.modules
    .filter(({ active }) => active)
    .flatMap(({ flags }) => (flags as Record<string, { tags?: unknown } | undefined>)[SYSTEM_ID]?.tags ?? []);
  return [...SETTINGS.tags.get(), ...offered.filter(isTag)];
}
