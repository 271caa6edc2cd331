import type { BundleTag } from "../authoring/bundle/format.ts";
import { getSetting } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { isObject } from "../util/shape.ts";

const isTag = (tag: unknown): tag is BundleTag =>
  isObject(tag) && typeof tag.name === "string" && typeof tag.text === "string";

/** The world's own tags, then those in the manifests of enabled modules. The first with a name wins. */
export function customTags(): BundleTag[] {
  const offered = game.modules
    .filter(({ active }) => active)
    .flatMap(({ flags }) => (flags as Record<string, { tags?: unknown } | undefined>)[SYSTEM_ID]?.tags ?? []);
  return [...getSetting("tags"), ...offered.filter(isTag)];
}
