import { isEqual } from "../../util/paths.ts";
import type { Character } from "../actors/character.ts";
import { CARRIED, type ItemState, ofType } from "../content/items.ts";
import type { Library } from "../content/library.ts";
import { byStat, STATS } from "../stats.ts";
import { type Part, phrase } from "../sum.ts";
import { lacking, pickedIn, withPick } from "./asks.ts";
import { type CharacterDraft, type CreationContext, newDraft, OWN_STATS, readDraft } from "./draft.ts";
import { extraMoves, movesOf } from "./plan.ts";

const hasStats = ({ stats }: Character): boolean => STATS.some((stat) => stats[stat].base !== 0);

function movesToChoose(theme: ItemState<"theme">, items: ItemState[], library: Library): Part[] {
  const chosen = ofType(items, "move").filter(
    ({ category, slug }) => (category === "theme" || theme.options.includes(slug)) && !theme.granted.includes(slug),
  );
  const offered = movesOf(theme, library).filter(({ slug }) => !theme.granted.includes(slug));
  const due = Math.min(theme.choose, offered.length);
  const own = Math.min(due, chosen.filter((move) => offered.some(({ slug }) => slug === move.slug)).length);
  return [phrase("moves", due - own, theme.name), phrase("extra", extraMoves(items) - (chosen.length - own))];
}

/** What a character who was put together by hand has still to choose. `led` lists their followings' charters. */
export function stillToChoose(character: Character, items: ItemState[], led: string[], library: Library): Part[] {
  const [theme] = ofType(items, "theme");
  const one = (term: string, done: unknown, label = ""): Part => phrase(term, done ? 0 : 1, label);
  const parts = [one("race", ofType(items, "race").length), one("theme", theme), one("stats", hasStats(character))];
  if (theme) {
    const jobs = (["paying", "obligation"] as const).map((kind) =>
      phrase(kind, theme.jobs[kind] - ofType(items, "job").filter((job) => job.kind === kind).length),
    );
    const charter = library.find("charter", theme.charter);
    parts.push(
      ...movesToChoose(theme, items, library),
      one("gear", !theme.kit.length || ofType(items, ...CARRIED).some(({ grantedBy }) => !grantedBy)),
      one("following", !charter || led.includes(charter.slug), charter?.name),
      ...jobs,
    );
  }
  return parts.filter(({ amount }) => amount > 0);
}

/** A draft that starts from what is on the sheet already. */
export function draftOf(
  name: string,
  character: Character,
  items: ItemState[],
  context: CreationContext,
): CharacterDraft {
  let draft = newDraft({ name, looks: { other: character.look } });
  const [theme] = ofType(items, "theme");
  if (hasStats(character)) {
    const stats = byStat((stat) => character.stats[stat].base);
    const set = theme?.statSets.findIndex((known) => isEqual(known, stats)) ?? -1;
    if (set < 0) draft.ownStats = stats;
    if (theme) draft.picks[`stats~${theme.slug}`] = [set < 0 ? OWN_STATS : `${set}`];
  }
  // One pick can add asks, as a theme adds its moves, so the draft is read again each time.
  for (const type of ["race", "theme", "move", "job", ...CARRIED] as const) {
    for (const { slug } of ofType(items, type)) {
      const fits = ({ item }: { item?: ItemState }): boolean => item?.type === type && item.slug === slug;
      const asks = readDraft(draft, context).plan.asks.filter(({ options }) => options.some(fits));
      const ask = asks.find((open) => lacking(open, draft) > 0);
      if (ask && !asks.some((other) => pickedIn(other, draft).some(fits))) draft = withPick(draft, ask, slug);
    }
  }
  return draft;
}
