import { leadsToList } from "./counts.ts";
import type { Line } from "./lines.ts";
import { type Heading, headingIn, isTitle, nameOn, opensMove } from "./names.ts";
import { clausesOf, startsWithResult } from "./results.ts";
import { statesRoll } from "./roll.ts";
import { endsSentence, isTrigger, sentencesOf } from "./words.ts";

export interface Block {
  text: string;
  /** "unmarked" is an option that has no bullet. */
  kind: "prose" | "option" | "unmarked";
}

/** The text of one move. */
export interface Draft {
  name: string;
  blocks: Block[];
  /** Headings and prose before it that belong to no move. */
  stray: string[];
  source: string[];
}

/** What has been seen of the move in hand. */
interface Progress {
  draft: Draft;
  /** The bullet before its name. */
  bullet: string;
  trigger: boolean;
  roll: boolean;
  results: boolean;
  /** The options since the last prose, if that prose led to a list. */
  list?: { count: number; longest: number; questions: boolean; stops: boolean; gaps: boolean; bullet: string };
}

const LONG_OPTION = 110;

/** "Basic Moves" heads a section, and names no move. */
const isSection = (name: string): boolean => /\bmoves$/i.test(name);

const hasResults = (text: string): boolean => sentencesOf(text).some((s) => clausesOf(s).some((c) => c.results));

function begin(name: string, bullet = ""): Progress {
  return { draft: { name, blocks: [], stray: [], source: [] }, bullet, trigger: false, roll: false, results: false };
}

/** Text copied from a document often loses its bullets, so a list ends where its lines stop looking alike. */
function isUnmarkedOption({ text, gap }: Line, { list }: Progress): boolean {
  if (!list || list.bullet || text.endsWith(":") || hasResults(text) || statesRoll(text)) return false;
  if (/^(?:when(?:ever)? you|for each|either way|note that)\b/i.test(text)) return false;
  if (list.count < 2) return true;
  if ((list.questions && !text.includes("?")) || (gap && !list.gaps)) return false;
  return text.length <= Math.max(LONG_OPTION, list.longest * 2);
}

/** A move with no name starts where the one before it has no room for another trigger or roll. */
function startsUnnamed({ text }: Line, next: Line | undefined, now: Progress): boolean {
  if (isSection(now.draft.name) && !now.trigger) return isTrigger(text);
  if (startsWithResult(text) || !now.draft.blocks.length) return false;
  if (!isTrigger(text))
    return now.roll && now.results && statesRoll(sentencesOf(text)[0] ?? "") && !/instead/i.test(text);
  if (statesRoll(text) || (next && /^roll/i.test(next.text))) return now.roll || now.results || !now.draft.name;
  return !now.draft.name && !/\bhold\b/i.test(text) && (now.results || !now.roll);
}

/** A bullet or a line that the list in hand would take as its next option. */
const couldBeOption = (line: Line, now: Progress): boolean =>
  now.list !== undefined && (line.bullet !== "" || isUnmarkedOption(line, now));

/** "Name: text" starts a move, unless it is an option with a label or the first line under a name. */
function inlineHeading(line: Line, now: Progress): Heading | undefined {
  const { list, draft } = now;
  // In a playbook, the moves have one kind of bullet and their options another.
  const likeMoves = line.bullet !== "" && line.bullet === now.bullet;
  const likeOptions = line.bullet !== "" && line.bullet === list?.bullet;
  const sibling = likeMoves && !likeOptions && list?.count !== 0;
  const heading = headingIn(line, sibling);
  if (!heading || sibling || (heading.sure && statesRoll(heading.rest))) return heading;

  if (likeOptions && !likeMoves) return undefined;
  if (couldBeOption(line, now) && (now.trigger || now.roll)) return heading.sure && list?.count ? heading : undefined;
  const underName = draft.name !== "" && !draft.blocks.length && !isSection(draft.name);
  return underName && !heading.sure ? undefined : heading;
}

function headingOf(line: Line, next: Line | undefined, now: Progress): Omit<Heading, "sure"> | undefined {
  const inline = line.heading ? undefined : inlineHeading(line, now);
  if (inline) return inline;
  const { list } = now;
  const name = nameOn(line, next);
  if (name === undefined) return undefined;
  if (line.heading || !list || !couldBeOption(line, now)) return { name, rest: "" };
  const unlike = line.bullet ? line.bullet !== list.bullet : isTitle(name) || list.stops || (line.gap && !list.gaps);
  return list.count > 0 && unlike && (opensMove(next?.text ?? "") || (list.count > 1 && list.stops))
    ? { name, rest: "" }
    : undefined;
}

function addProse(text: string, now: Progress): void {
  now.draft.blocks.push({ text, kind: "prose" });
  now.trigger ||= isTrigger(text);
  now.roll ||= statesRoll(text);
  now.results ||= hasResults(text);
  const list = { count: 0, longest: 0, questions: true, stops: true, gaps: false, bullet: "" };
  now.list = leadsToList(text) ? list : undefined;
}

function addOption({ text, bullet, gap }: Line, now: Progress): void {
  // A result can run on from the last option.
  const sentences = sentencesOf(text);
  const end = sentences.findIndex(startsWithResult);
  now.draft.blocks.push({
    text: end < 0 ? text : sentences.slice(0, end).join(" "),
    kind: bullet ? "option" : "unmarked",
  });
  const { count = 0, longest = 0, questions = true, stops = true } = now.list ?? {};
  now.list = {
    count: count + 1,
    longest: Math.max(longest, text.length),
    questions: questions && text.includes("?"),
    stops: stops && endsSentence(text),
    gaps: gap,
    bullet,
  };
  if (end > 0) addProse(sentences.slice(end).join(" "), now);
}

/** Gives headings and introductions to the move after them or, at the end, to the one before. */
function withStrays(all: readonly Progress[]): Draft[] {
  const drafts: Draft[] = [];
  let strays: Draft[] = [];
  const textOf = (): string[] =>
    strays.flatMap(({ name, blocks }) => [name, ...blocks.map(({ text }) => text)]).filter(Boolean);
  const sourceOf = (): string[] => strays.flatMap(({ source }) => source);

  for (const { draft, trigger, roll, results } of all) {
    const titled = draft.name !== "" && draft.blocks.length > 0 && !isSection(draft.name);
    if (!trigger && !roll && !results && !titled) strays.push(draft);
    else {
      drafts.push({ ...draft, stray: textOf(), source: sourceOf().concat(draft.source) });
      strays = [];
    }
  }
  const last = drafts.pop();
  if (last) return [...drafts, { ...last, stray: last.stray.concat(textOf()), source: last.source.concat(sourceOf()) }];
  const blocks = textOf().map((text): Block => ({ text, kind: "prose" }));
  return blocks.length ? [{ name: "", blocks, stray: [], source: sourceOf() }] : [];
}

export function splitMoves(paragraphs: readonly Line[]): Draft[] {
  let now = begin("");
  const all = [now];
  paragraphs.forEach((line, i) => {
    const next = paragraphs[i + 1];
    const heading = headingOf(line, next, now);
    const rolls = statesRoll(line.text) && (isTrigger(line.text) || /^roll/i.test(line.text));
    const bulleted = line.bullet !== "" && now.draft.blocks.length > 0 && !startsWithResult(line.text) && !rolls;
    const option = !heading && (bulleted || (isUnmarkedOption(line, now) && !(next?.bullet && now.list?.count === 0)));
    if (heading || (!option && startsUnnamed(line, next, now)))
      all.push((now = begin(heading?.name ?? "", line.bullet)));

    now.draft.source.push(line.source);
    const text = heading?.rest ?? line.text.replace(/^trigger: (?=you )/i, "When ").replace(/^trigger: /i, "");
    if (option) addOption(line, now);
    else if (text) addProse(text, now);
  });
  return withStrays(all);
}
