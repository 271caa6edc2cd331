import { type CharacterDraft, type CreationContext, readDraft } from "../../../src/rules/advancement/draft.ts";
import { outfitOf, sheetOf } from "../../../src/rules/advancement/outfit.ts";
import { itemState, type ItemState } from "../../../src/rules/content/items.ts";
import { Library } from "../../../src/rules/content/library.ts";
import { creationContext } from "../../../src/rules/engine/characters/context.ts";
import { ownedCopies } from "../../../src/rules/gear/owned.ts";
import { ITEMS, library } from "../support/content.ts";
import { TestGame } from "../support/game.ts";

const { gm } = new TestGame();

export const contextWith = (...more: ItemState[]): CreationContext =>
  creationContext(gm, new Library([...ITEMS, ...more]));

export const context = contextWith();
export const THEMES = library.sorted("theme");
export const themeOf = (slug: string) => THEMES.find((theme) => theme.slug === slug)!;

/** What finishing a draft would store. */
export function made(draft: CharacterDraft, given = context) {
  const planned = readDraft(draft, given);
  return {
    ...planned,
    sheet: sheetOf(draft, planned),
    items: ownedCopies(outfitOf(draft, planned), []).map((data, i) =>
      itemState(data, { id: `item${i}`, uuid: `item${i}`, sort: 0 }),
    ),
  };
}

/** The same run of numbers for the same seed. */
export function seeded(seed: number) {
  let state = seed + 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
