import { type Consequence, consequence } from "../../rules/content/consequence.ts";
import { option, type OptionList, type Outcome, type Picks } from "../../rules/content/move.ts";
import { parse } from "../../util/shape.ts";
import { consequencesIn } from "./consequences.ts";
import {
  bareNumber,
  costOf,
  type Counted,
  type Held,
  holdsIn,
  isAboutSpending,
  isOnlyCount,
  pickIn,
  picksTwice,
} from "./counts.ts";
import { type Doubt, doubt } from "./doubt.ts";
import type { Heading, Passage } from "./outline.ts";
import { asSentence, capitalised, isTrigger, trimmed } from "./words.ts";

/** All that is said under one heading. */
interface Gathered extends Heading {
  texts: string[];
  consequences: Consequence[];
  holds: Held[];
  picks: Map<OptionList, Counted>;
}

export interface Played {
  outcomes: Outcome[];
  lists: OptionList[];
  spends: string[];
  /** What belongs to no result, with the lists that nothing picks from. */
  rest: Passage[];
}

const LONGEST_LABEL = 50;

/** A short lead-in, such as "Spend your hold to:", heads its list. */
function labelOf({ text, under, list, paragraph }: Passage): string {
  const leads = list && !under && (paragraph > 0 || isAboutSpending(text)) && text.endsWith(":");
  return leads && text.length <= LONGEST_LABEL && !isTrigger(text) ? capitalised(trimmed(text)) : "";
}

/** Makes a passage's options into a list of the move, the first time that something is picked from them. */
class Lists {
  readonly made = new Map<Passage, OptionList>();

  constructor(private readonly doubts: Doubt[]) {}

  of(passage: Passage, texts = passage.list?.options ?? []): OptionList {
    const known = this.made.get(passage);
    if (known) return known;
    const id = `list-${this.made.size + 1}`;
    const options = texts.map((text, i) =>
      parse(option, {
        id: `${id}-${i + 1}`,
        text: capitalised(trimmed(text.replace(/[,;] (?:or|and)$/i, ""))),
        cost: costOf(text),
        consequences: consequencesIn(text, this.doubts),
      }),
    );
    if (passage.list?.marked === false) this.doubts.push(doubt("unmarkedList", texts.at(-1)));
    const list = { id, label: labelOf(passage), options };
    this.made.set(passage, list);
    return list;
  }
}

/** For each passage, the nearest with a list that could be picked from: at or after it, and before it. */
function listsAround(passages: readonly Passage[]): { next?: Passage; previous?: Passage }[] {
  let seen: Passage | undefined;
  const before = passages.map((passage) => {
    const previous = seen;
    if (passage.list) seen = passage;
    return previous;
  });
  seen = undefined;
  const after = passages.toReversed().map((passage) => (seen = passage.list ? passage : seen));
  return after.reverse().map((next, i) => ({ next, previous: before[i] }));
}

const isWithin = (narrow: Heading, broad: Heading): boolean =>
  narrow.when === broad.when &&
  narrow.results.length === 1 &&
  narrow.results.some((result) =>
    result === "advanced" ? broad.results.includes("full") : broad.results.length > 1 && broad.results.includes(result),
  );

/** "On a hit, hold 1. On a 10+, hold 3" is 3 and not 4, where "1 more" would add up. */
function outcomeOf(gathered: Gathered, all: readonly Gathered[]): Outcome {
  const holds = gathered.holds.map(({ amount, forward, holder }) => {
    const is = all
      .filter((other) => isWithin(other, gathered) && other.holds[0]?.holder === holder && !other.holds[0].more)
      .flatMap(({ results }) => results);
    const when = is.length ? [{ on: "result", is, not: true }] : [];
    return parse(consequence, { type: "hold", amount, forward, holder, when });
  });
  const picks = [...gathered.picks].map(([list, { count, by, optional, more }]): Picks => {
    const base = more ? all.find((other) => isWithin(gathered, other))?.picks.get(list) : undefined;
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
  const { results, when, texts, consequences } = gathered;
  return { results, when, text: texts.join(" "), picks, consequences: consequences.concat(holds) };
}

/** A card lets later picks replace earlier ones, so the broad results go first. */
const rank = ({ results }: Heading): number => (results.includes("advanced") ? 2 : results.length === 1 ? 1 : 0);

/** `played` says whether picks and hold outside any result happen each time that the move is made. */
export function outcomesOf(passages: readonly Passage[], played: boolean, doubts: Doubt[]): Played {
  const lists = new Lists(doubts);
  const around = listsAround(passages);
  const spending = new Set<Passage | undefined>(passages.filter(({ text }) => isAboutSpending(text)));
  const byHeading = new Map<string, Gathered>();
  const gather = (heading: Heading): Gathered => {
    const key = JSON.stringify(heading);
    const gathered: Gathered = byHeading.get(key) ?? {
      ...heading,
      texts: [],
      consequences: [],
      holds: [],
      picks: new Map(),
    };
    byHeading.set(key, gathered);
    return gathered;
  };

  let before: { hold?: Held; pick?: Counted } = {};
  passages.forEach((passage, i) => {
    const { text, under } = passage;
    if (!under) return;
    const gathered = gather(under);
    const bare = bareNumber(text);
    const holds = bare && before.hold ? [{ ...before.hold, amount: bare, forward: 0 }] : holdsIn(text);
    const pick =
      bare && before.pick ? { ...before.pick, count: bare } : isAboutSpending(text) ? undefined : pickIn(text);
    if (holds[0] ?? pick) before = { hold: holds[0], pick };

    const { next, previous } = around[i] ?? {};
    const forHold = next !== passage && spending.has(next);
    const from = next === passage ? next : /\babove\b/i.test(text) || forHold ? previous : (next ?? previous);
    const list = pick && from && lists.of(from);
    if (pick && list && !gathered.picks.has(list)) {
      gathered.picks.set(list, pick);
      if (Number.isFinite(pick.count) && pick.count > list.options.length) doubts.push(doubt("shortList", text));
    } else if (pick?.sure) doubts.push(doubt("noList", text));
    if (list && picksTwice(text)) doubts.push(doubt("byHand", text));
    if (!holds.length && /\bhold\b/i.test(text) && !isAboutSpending(text)) doubts.push(doubt("unreadHold", text));

    for (const hold of holds) gathered.holds.push(hold);
    for (const one of consequencesIn(text, doubts)) gathered.consequences.push(one);
    if (text && !((list ?? holds[0]) && isOnlyCount(text))) gathered.texts.push(asSentence(text));
  });

  const general = passages.filter(({ under }) => !under);
  const always = (): Gathered => gather({ results: [], when: [] });
  if (played && !byHeading.size)
    for (const hold of general.flatMap(({ text }) => holdsIn(text))) always().holds.push(hold);
  const holding = [...byHeading.values()].some(({ holds }) => holds.length);

  const spends: string[] = [];
  for (const passage of passages.filter(({ list }) => list)) {
    const pick = played && !passage.under ? pickIn(passage.text) : undefined;
    const free = !lists.made.has(passage);
    if (holding && (isAboutSpending(passage.text) || free)) {
      spends.push(lists.of(passage).id);
    } else if (free && pick) always().picks.set(lists.of(passage), pick);
    else if (free && byHeading.size) doubts.push(doubt("unusedList", passage.list?.options[0]));
  }

  // With no list, the sentence about spending is itself the one thing to spend on.
  const use = holding && !spends.length ? general.find(({ text }, i) => i > 0 && isAboutSpending(text)) : undefined;
  if (use) spends.push(lists.of(use, [use.text]).id);

  const all = [...byHeading.values()].sort((a, b) => rank(a) - rank(b));
  const rest = passages.flatMap((passage) => {
    const list = lists.made.has(passage) ? undefined : passage.list;
    return passage === use || lists.made.get(passage)?.label || (passage.under && !list)
      ? []
      : { ...passage, text: passage.under ? "" : passage.text, list };
  });
  return { outcomes: all.map((gathered) => outcomeOf(gathered, all)), lists: [...lists.made.values()], spends, rest };
}
