import type { Library } from "../../library/library.ts";
import { SETTINGS } from "../../platform/settings.ts";
import type { ItemType } from "../../rules/actors/items.ts";
import { subjectOf } from "../../authoring/editor/senses.ts";
import { lookUp, rootOf, type FieldNode, spotsIn } from "../../authoring/editor/spots.ts";
import { ITEM_FIELDS } from "../../rules/content/fields.ts";
import { unique } from "../../rules/sum.ts";
import type { Subject } from "./words.ts";

/** Free words match only if they are spelled alike, so fields that share a vocabulary suggest each other's. */
const VOCABULARIES: Record<string, string> = {
  "move-tags": "tag",
  "immunity-tags": "tag",
  tags: "weapon",
  "tags-add": "weapon",
  "tags-remove": "weapon",
  addTags: "weapon",
  removeTags: "weapon",
  fact: "fact",
  "traits-add": "trait",
  "traits-remove": "trait",
  wants: "trait",
  during: "trait",
  "draw-table": "table",
  "theme-group": "group",
};

/** Enough to meet every word in use, without reading all of a huge library on each change. */
const SAMPLE = 300;

const vocabularyOf = (spot: FieldNode): string | undefined => subjectOf(spot) ?? lookUp(VOCABULARIES, spot);

const known = new WeakMap<Library, Map<string, Set<string>>>();

function wordsOf(library: Library): Map<string, Set<string>> {
  const words = known.get(library) ?? new Map<string, Set<string>>();
  if (known.has(library)) return words;
  known.set(library, words);
  const items = (Object.keys(ITEM_FIELDS) as ItemType[]).flatMap((type) => library.all(type).slice(0, SAMPLE));
  for (const spot of items.flatMap((item) => spotsIn(rootOf(item.type, item)))) {
    const { value } = spot;
    const vocabulary = typeof value === "string" && value && vocabularyOf(spot);
    if (vocabulary) words.set(vocabulary, (words.get(vocabulary) ?? new Set<string>()).add(value));
  }
  return words;
}

export function suggestionsFor(spot: FieldNode, { library }: Subject): string[] {
  const vocabulary = vocabularyOf(spot);
  if (!vocabulary) return [];
  const own = vocabulary === "weapon" || vocabulary === "trait" ? SETTINGS.tags.get().map(({ name }) => name) : [];
  const tables = vocabulary === "table" ? game.tables.filter(({ visible }) => visible).map(({ name }) => name) : [];
  return unique([...(wordsOf(library).get(vocabulary) ?? []), ...own, ...tables]).sort();
}
