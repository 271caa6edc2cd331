import { best } from "../../util/lists.ts";
import type { Character } from "../actors/character.ts";
import { blankSheet } from "../actors/state.ts";
import { itemState, type ItemState, ofType } from "../content/items.ts";
import { weaponHarm } from "../gear/gear.ts";
import { byStat } from "../stats.ts";
import { total } from "../sum.ts";
import { type CharacterDraft, type DraftPlan, lookOf } from "./draft.ts";

/** All that a new character will own. A move that is about one weapon starts out with their best. */
export function outfitOf(draft: CharacterDraft, { plan, builds }: DraftPlan): ItemState[] {
  const built = builds.flatMap((_, place) => draft.weapons[place] ?? []).map((data) => itemState(data));
  const items = [...built, ...plan.items];
  const value = best(ofType(items, "weapon"), (weapon) => total(weaponHarm(weapon)))?.name ?? "";
  return items.map((item) =>
    item.type === "move" && item.choice?.kind === "weapon" ? { ...item, choice: { ...item.choice, value } } : item,
  );
}

/** A character's sheet with a finished draft written on it. */
export function sheetOf(draft: CharacterDraft, { stats, theme }: DraftPlan, before = blankSheet()): Character {
  return {
    ...before,
    stats: byStat((stat) => ({ ...before.stats[stat], base: stats?.[stat] ?? before.stats[stat].base })),
    look: lookOf(draft),
    barter: Math.max(theme?.barter ?? 0, before.barter),
    made: true,
  };
}
