import { type Consequence, consequence } from "../../rules/content/consequence.ts";
import { option, type OptionList, type Outcome, type Picks } from "../../rules/content/move.ts";
import { parse } from "../../util/shape.ts";
import { consequencesIn } from "./consequences.ts";
import {
  bareNumber,
  costOf,
  type HoldPhrase,
  holdsIn,
  isAboutSpending,
  isOnlyCount,
  pickIn,
  type PickPhrase,
  picksTwice,
} from "./counts.ts";
import type { OutlinePassage, ResultScope } from "./outline.ts";
import { asSentence, capitalised, isTrigger, trimmed } from "./text.ts";
import { type PasteWarning, warning } from "./warning.ts";

/** Everything that the text says about one result. */
interface OutcomeDraft extends ResultScope {
  texts: string[];
  consequences: Consequence[];
  holds: HoldPhrase[];
  picks: Map<OptionList, PickPhrase>;
}

export interface ParsedOutcomes {
  outcomes: Outcome[];
  lists: OptionList[];
  spends: string[];
  /** The text that belongs to no result, and the lists that nothing picks from. It becomes the description. */
  rest: OutlinePassage[];
}

const MAX_LABEL_LENGTH = 50;

/** A short lead-in, such as "Spend your hold to:", becomes the label of its list. */
function labelOf({ text, scope, list, paragraph }: OutlinePassage): string {
  const leads = list && !scope && (paragraph > 0 || isAboutSpending(text)) && text.endsWith(":");
  return leads && text.length <= MAX_LABEL_LENGTH && !isTrigger(text) ? capitalised(trimmed(text)) : "";
}

/** Makes a passage's options into a list of the move, the first time that something is picked from them. */
class ListBuilder {
  readonly made = new Map<OutlinePassage, OptionList>();

  constructor(private readonly warnings: PasteWarning[]) {}

  of(passage: OutlinePassage, texts = passage.list?.options ?? []): OptionList {
    const known = this.made.get(passage);
    if (known) return known;
    const id = `list-${this.made.size + 1}`;
    const options = texts.map((text, i) =>
      parse(option, {
        id: `${id}-${i + 1}`,
        text: capitalised(trimmed(text.replace(/[,;] (?:or|and)$/i, ""))),
        cost: costOf(text),
        consequences: consequencesIn(text, this.warnings),
      }),
    );
    if (passage.list?.marked === false) this.warnings.push(warning("unmarkedList", texts.at(-1)));
    const list = { id, label: labelOf(passage), options };
    this.made.set(passage, list);
    return list;
  }
}

/** For each passage, the nearest one with a list at or after it, and the nearest before it. */
function listsAround(passages: readonly OutlinePassage[]): { next?: OutlinePassage; previous?: OutlinePassage }[] {
  let seen: OutlinePassage | undefined;
  const before = passages.map((passage) => {
    const previous = seen;
    if (passage.list) seen = passage;
    return previous;
  });
  seen = undefined;
  const after = passages.toReversed().map((passage) => (seen = passage.list ? passage : seen));
  return after.reverse().map((next, i) => ({ next, previous: before[i] }));
}

const isWithin = (narrow: ResultScope, broad: ResultScope): boolean =>
  narrow.when === broad.when &&
  narrow.results.length === 1 &&
  narrow.results.some((result) =>
    result === "advanced" ? broad.results.includes("full") : broad.results.length > 1 && broad.results.includes(result),
  );

/** A narrower result replaces a broader one: "On a hit, hold 1. On a 10+, hold 3" gives 3. Only "1 more" adds up. */
function outcomeOf(draft: OutcomeDraft, all: readonly OutcomeDraft[]): Outcome {
  const holds = draft.holds.map(({ amount, forward, holder }) => {
    const is = all
      .filter((other) => isWithin(other, draft) && other.holds[0]?.holder === holder && !other.holds[0].additional)
      .flatMap(({ results }) => results);
    const when = is.length ? [{ on: "result", is, not: true }] : [];
    return parse(consequence, { type: "hold", amount, forward, holder, when });
  });
  const picks = [...draft.picks].map(([list, { count, by, optional, additional }]): Picks => {
    const base = additional ? all.find((other) => isWithin(draft, other))?.picks.get(list) : undefined;
    const total = count + (base?.count ?? 0);
    return {
      lists: [list.id],
      count: Number.isFinite(total) ? total : list.options.length,
      by,
      optional,
      repeat: false,
      answer: false,
    };
  });
  const { results, when, texts, consequences } = draft;
  return { results, when, text: texts.join(" "), picks, consequences: consequences.concat(holds) };
}

/** A card lets later picks replace earlier ones, so the broad results go first. */
const rank = ({ results }: ResultScope): number => (results.includes("advanced") ? 2 : results.length === 1 ? 1 : 0);

/** `isUsable` is whether the move is ever made. If so, picks and hold outside any result apply every time. */
export function outcomesOf(
  passages: readonly OutlinePassage[],
  isUsable: boolean,
  warnings: PasteWarning[],
): ParsedOutcomes {
  const lists = new ListBuilder(warnings);
  const around = listsAround(passages);
  const spending = new Set<OutlinePassage | undefined>(passages.filter(({ text }) => isAboutSpending(text)));
  const drafts = new Map<string, OutcomeDraft>();
  const draftFor = (scope: ResultScope): OutcomeDraft => {
    const key = JSON.stringify(scope);
    const draft: OutcomeDraft = drafts.get(key) ?? {
      ...scope,
      texts: [],
      consequences: [],
      holds: [],
      picks: new Map(),
    };
    drafts.set(key, draft);
    return draft;
  };

  let before: { hold?: HoldPhrase; pick?: PickPhrase } = {};
  passages.forEach((passage, i) => {
    const { text, scope } = passage;
    if (!scope) return;
    const draft = draftFor(scope);
    const bare = bareNumber(text);
    const holds = bare && before.hold ? [{ ...before.hold, amount: bare, forward: 0 }] : holdsIn(text);
    const pick =
      bare && before.pick ? { ...before.pick, count: bare } : isAboutSpending(text) ? undefined : pickIn(text);
    if (holds[0] ?? pick) before = { hold: holds[0], pick };

    const { next, previous } = around[i] ?? {};
    const forHold = next !== passage && spending.has(next);
    const from = next === passage ? next : /\babove\b/i.test(text) || forHold ? previous : (next ?? previous);
    const list = pick && from && lists.of(from);
    if (pick && list && !draft.picks.has(list)) {
      draft.picks.set(list, pick);
      if (Number.isFinite(pick.count) && pick.count > list.options.length) warnings.push(warning("shortList", text));
    } else if (pick?.needsList) warnings.push(warning("noList", text));
    if (list && picksTwice(text)) warnings.push(warning("byHand", text));
    if (!holds.length && /\bhold\b/i.test(text) && !isAboutSpending(text)) warnings.push(warning("unreadHold", text));

    for (const hold of holds) draft.holds.push(hold);
    for (const one of consequencesIn(text, warnings)) draft.consequences.push(one);
    if (text && !((list ?? holds[0]) && isOnlyCount(text))) draft.texts.push(asSentence(text));
  });

  const general = passages.filter(({ scope }) => !scope);
  const always = (): OutcomeDraft => draftFor({ results: [], when: [] });
  if (isUsable && !drafts.size)
    for (const hold of general.flatMap(({ text }) => holdsIn(text))) always().holds.push(hold);
  const holding = [...drafts.values()].some(({ holds }) => holds.length);

  const spends: string[] = [];
  for (const passage of passages.filter(({ list }) => list)) {
    const pick = isUsable && !passage.scope ? pickIn(passage.text) : undefined;
    const free = !lists.made.has(passage);
    if (holding && (isAboutSpending(passage.text) || free)) {
      spends.push(lists.of(passage).id);
    } else if (free && pick) always().picks.set(lists.of(passage), pick);
    else if (free && drafts.size) warnings.push(warning("unusedList", passage.list?.options[0]));
  }

  // With no list, the sentence about spending hold becomes the only option.
  const use = holding && !spends.length ? general.find(({ text }, i) => i > 0 && isAboutSpending(text)) : undefined;
  if (use) spends.push(lists.of(use, [use.text]).id);

  const all = [...drafts.values()].sort((a, b) => rank(a) - rank(b));
  const rest = passages.flatMap((passage) => {
    const list = lists.made.has(passage) ? undefined : passage.list;
    return passage === use || lists.made.get(passage)?.label || (passage.scope && !list)
      ? []
      : { ...passage, text: passage.scope ? "" : passage.text, list };
  });
  return { outcomes: all.map((draft) => outcomeOf(draft, all)), lists: [...lists.made.values()], spends, rest };
}
