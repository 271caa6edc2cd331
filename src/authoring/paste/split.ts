import { leadsToList } from "./counts.ts";
import type { PastedLine } from "./lines.ts";
import { inlineName, isTitle, type NameLine, nameOn, opensMove } from "./names.ts";
import { clausesOf, startsWithResult } from "./results.ts";
import { statesRoll } from "./roll.ts";
import { endsSentence, isTrigger, sentencesOf } from "./text.ts";

export interface MoveTextBlock {
  text: string;
  /** "unmarked" is an option that has no bullet. */
  kind: "prose" | "option" | "unmarked";
}

/** The text of one move. */
export interface MoveText {
  name: string;
  blocks: MoveTextBlock[];
  /** Headings and prose before it that belong to no move. */
  stray: string[];
  source: string[];
}

/** What has been read so far of the current move. */
interface MoveInProgress {
  move: MoveText;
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

function begin(name: string, bullet = ""): MoveInProgress {
  return { move: { name, blocks: [], stray: [], source: [] }, bullet, trigger: false, roll: false, results: false };
}

/** Text copied from a document often loses its bullets, so a list ends where its lines stop looking alike. */
function isUnmarkedOption({ text, gap }: PastedLine, { list }: MoveInProgress): boolean {
  if (!list || list.bullet || text.endsWith(":") || hasResults(text) || statesRoll(text)) return false;
  if (/^(?:when(?:ever)? you|for each|either way|note that)\b/i.test(text)) return false;
  if (list.count < 2) return true;
  if ((list.questions && !text.includes("?")) || (gap && !list.gaps)) return false;
  return text.length <= Math.max(LONG_OPTION, list.longest * 2);
}

/** An unnamed move starts at a trigger or a roll, if the current move has one already. */
function startsUnnamed({ text }: PastedLine, next: PastedLine | undefined, current: MoveInProgress): boolean {
  if (isSection(current.move.name) && !current.trigger) return isTrigger(text);
  if (startsWithResult(text) || !current.move.blocks.length) return false;
  if (!isTrigger(text))
    return current.roll && current.results && statesRoll(sentencesOf(text)[0] ?? "") && !/instead/i.test(text);
  if (statesRoll(text) || (next && /^roll/i.test(next.text)))
    return current.roll || current.results || !current.move.name;
  return !current.move.name && !/\bhold\b/i.test(text) && (current.results || !current.roll);
}

/** Whether the current list would take this line as its next option. */
const couldBeOption = (line: PastedLine, current: MoveInProgress): boolean =>
  current.list !== undefined && (line.bullet !== "" || isUnmarkedOption(line, current));

/** "Name: text" starts a move, unless it is an option with a label or the first line under a name. */
function inlineMoveStart(line: PastedLine, current: MoveInProgress): NameLine | undefined {
  const { list, move } = current;
  // In a playbook, the moves have one kind of bullet and their options another.
  const likeMoves = line.bullet !== "" && line.bullet === current.bullet;
  const likeOptions = line.bullet !== "" && line.bullet === list?.bullet;
  const sibling = likeMoves && !likeOptions && list?.count !== 0;
  const heading = inlineName(line, sibling);
  if (!heading || sibling || (heading.sure && statesRoll(heading.rest))) return heading;

  if (likeOptions && !likeMoves) return undefined;
  if (couldBeOption(line, current) && (current.trigger || current.roll))
    return heading.sure && list?.count ? heading : undefined;
  const underName = move.name !== "" && !move.blocks.length && !isSection(move.name);
  return underName && !heading.sure ? undefined : heading;
}

function nameAt(
  line: PastedLine,
  next: PastedLine | undefined,
  current: MoveInProgress,
): Omit<NameLine, "sure"> | undefined {
  const inline = line.heading ? undefined : inlineMoveStart(line, current);
  if (inline) return inline;
  const { list } = current;
  const name = nameOn(line, next);
  if (name === undefined) return undefined;
  if (line.heading || !list || !couldBeOption(line, current)) return { name, rest: "" };
  const unlike = line.bullet ? line.bullet !== list.bullet : isTitle(name) || list.stops || (line.gap && !list.gaps);
  return list.count > 0 && unlike && (opensMove(next?.text ?? "") || (list.count > 1 && list.stops))
    ? { name, rest: "" }
    : undefined;
}

function addProse(text: string, current: MoveInProgress): void {
  current.move.blocks.push({ text, kind: "prose" });
  current.trigger ||= isTrigger(text);
  current.roll ||= statesRoll(text);
  current.results ||= hasResults(text);
  const list = { count: 0, longest: 0, questions: true, stops: true, gaps: false, bullet: "" };
  current.list = leadsToList(text) ? list : undefined;
}

function addOption({ text, bullet, gap }: PastedLine, current: MoveInProgress): void {
  // A result can run on from the last option.
  const sentences = sentencesOf(text);
  const end = sentences.findIndex(startsWithResult);
  current.move.blocks.push({
    text: end < 0 ? text : sentences.slice(0, end).join(" "),
    kind: bullet ? "option" : "unmarked",
  });
  const { count = 0, longest = 0, questions = true, stops = true } = current.list ?? {};
  current.list = {
    count: count + 1,
    longest: Math.max(longest, text.length),
    questions: questions && text.includes("?"),
    stops: stops && endsSentence(text),
    gaps: gap,
    bullet,
  };
  if (end > 0) addProse(sentences.slice(end).join(" "), current);
}

/** Attaches headings and introductions to the move after them or, at the end of the text, to the last move. */
function withStrays(all: readonly MoveInProgress[]): MoveText[] {
  const moves: MoveText[] = [];
  let strays: MoveText[] = [];
  const textOf = (): string[] =>
    strays.flatMap(({ name, blocks }) => [name, ...blocks.map(({ text }) => text)]).filter(Boolean);
  const sourceOf = (): string[] => strays.flatMap(({ source }) => source);

  for (const { move, trigger, roll, results } of all) {
    const titled = move.name !== "" && move.blocks.length > 0 && !isSection(move.name);
    if (!trigger && !roll && !results && !titled) strays.push(move);
    else {
      moves.push({ ...move, stray: textOf(), source: sourceOf().concat(move.source) });
      strays = [];
    }
  }
  const last = moves.pop();
  if (last) return [...moves, { ...last, stray: last.stray.concat(textOf()), source: last.source.concat(sourceOf()) }];
  const blocks = textOf().map((text): MoveTextBlock => ({ text, kind: "prose" }));
  return blocks.length ? [{ name: "", blocks, stray: [], source: sourceOf() }] : [];
}

export function splitMoves(paragraphs: readonly PastedLine[]): MoveText[] {
  let current = begin("");
  const all = [current];
  paragraphs.forEach((line, i) => {
    const next = paragraphs[i + 1];
    const heading = nameAt(line, next, current);
    const rolls = statesRoll(line.text) && (isTrigger(line.text) || /^roll/i.test(line.text));
    const bulleted = line.bullet !== "" && current.move.blocks.length > 0 && !startsWithResult(line.text) && !rolls;
    const option =
      !heading && (bulleted || (isUnmarkedOption(line, current) && !(next?.bullet && current.list?.count === 0)));
    if (heading || (!option && startsUnnamed(line, next, current)))
      all.push((current = begin(heading?.name ?? "", line.bullet)));

    current.move.source.push(line.source);
    const text = heading?.rest ?? line.text.replace(/^trigger: (?=you )/i, "When ").replace(/^trigger: /i, "");
    if (option) addOption(line, current);
    else if (text) addProse(text, current);
  });
  return withStrays(all);
}
