import type { Charter, CharterGroup, CharterOption } from "../content/charter.ts";
import type { Following } from "./following.ts";

export type CharterPicks = Pick<Following, "picks" | "chosenWants">;
type Improvements = Following["improvements"];

export function pickedOptions(charter: Charter, picks: Following["picks"]): CharterOption[] {
  return charter.groups.flatMap((group) => group.options).filter((option) => picks[option.id]);
}

export function contradicts(one: CharterOption, other: CharterOption): boolean {
  return one.excludes.includes(other.id) || other.excludes.includes(one.id);
}

/** The wants between which an option leaves a choice; none for most. */
export function wantChoices(option: CharterOption): string[] {
  return option.effects.flatMap((feature) => (feature.type === "eitherWant" ? feature.wants : []));
}

/** The group that an improvement changes, if the charter has one. */
export function improvedGroup(charter: Charter, change: "add" | "remove"): CharterGroup | undefined {
  return charter.groups.find((group) => group.role === (change === "add" ? "strength" : "weakness"));
}

export function pickCount(charter: Charter, group: CharterGroup, improvements: Improvements = {}): number {
  const changes = Object.values(improvements).filter((change) => improvedGroup(charter, change)?.id === group.id);
  const count = changes.reduce((sum, change) => sum + (change === "add" ? 1 : -1), group.count);
  return Math.max(0, Math.min(count, group.options.length));
}

/** Every way to fill the groups without a contradiction, in the charter's order. */
function* optionSets(
  charter: Charter,
  improvements: Improvements,
  kept: CharterOption[],
): Generator<CharterOption[], void, void> {
  function* fromGroup(index: number, taken: CharterOption[]): Generator<CharterOption[], void, void> {
    const group = charter.groups[index];
    if (!group) return yield taken;
    const open = group.options.filter((option) => !kept.includes(option));
    const missing = pickCount(charter, group, improvements) - (group.options.length - open.length);
    for (const more of extend(taken, open, missing)) yield* fromGroup(index + 1, more);
  }
  yield* fromGroup(0, kept);
}

function* extend(taken: CharterOption[], open: CharterOption[], count: number): Generator<CharterOption[], void, void> {
  if (count <= 0) return yield taken;
  for (const [index, option] of open.entries()) {
    if (open.length - index < count) return;
    if (taken.some((other) => contradicts(option, other))) continue;
    yield* extend([...taken, option], open.slice(index + 1), count - 1);
  }
}

const ticked = (options: CharterOption[]): Following["picks"] =>
  Object.fromEntries(options.map((option) => [option.id, true]));

export function* legalPicks(charter: Charter, improvements: Improvements = {}): Generator<CharterPicks> {
  for (const options of optionSets(charter, improvements, [])) {
    let choices: Following["chosenWants"][] = [{}];
    for (const option of options) {
      const wants = wantChoices(option);
      if (wants.length) choices = choices.flatMap((made) => wants.map((want) => ({ ...made, [option.id]: want })));
    }
    for (const chosenWants of choices) yield { picks: ticked(options), chosenWants };
  }
}

/** Keeps what is already picked and fills the rest. Where no legal way exists, it adds nothing. */
export function firstPicks(charter: Charter, given: Partial<Following> = {}): CharterPicks {
  return fill(charter, given, (items) => items);
}

/** As `firstPicks`, by chance. `random` gives a number from 0 up to 1, as `Math.random` does. */
export function randomPicks(charter: Charter, random: () => number, given: Partial<Following> = {}): CharterPicks {
  return fill(charter, given, (items) =>
    items
      .map((item) => ({ item, rank: random() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item),
  );
}

function fill(charter: Charter, given: Partial<Following>, order: <T>(items: T[]) => T[]): CharterPicks {
  // Options with a free-text question come last, since an automatic pick leaves it unanswered.
  const groups = charter.groups.map((group) => ({
    ...group,
    options: [...order(group.options)].sort((a, b) => Number(Boolean(a.asks)) - Number(Boolean(b.asks))),
  }));
  const kept = pickedOptions(charter, given.picks ?? {});
  const [options = kept] = optionSets({ ...charter, groups }, given.improvements ?? {}, kept);
  const chosenWants: Following["chosenWants"] = {};
  for (const option of options) {
    const wants = wantChoices(option);
    const want = wants.find((name) => name === given.chosenWants?.[option.id]) ?? order(wants)[0];
    if (want) chosenWants[option.id] = want;
  }
  return { picks: ticked(options), chosenWants };
}
