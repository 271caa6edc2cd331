import { leadsToList, offersOptions } from "./counts.ts";
import type { Line } from "./lines.ts";
import { couldBeName, headingIn, isTitle, opensMove } from "./names.ts";
import { startsWithResult } from "./results.ts";
import { endsSentence, isTrigger } from "./words.ts";

const DANGLING = /(?:,|\w-|roll ?\+|\b(?:an?|the|and|or|but|your|their|of|on an?|roll|choose|hold|take|ask|when|if))$/i;
const WIDEST_COLUMN = 130;
const NARROWEST_COLUMN = 20;

/** The width at which the text was broken into lines, or Infinity if it was not. */
function columnOf(lines: readonly Line[]): number {
  const lengths = lines.map(({ text }) => text.length).sort((a, b) => a - b);
  const width = lengths[Math.floor(lengths.length * 0.9)] ?? 0;
  const long = lines.filter(({ text }) => text.length >= width * 0.75);
  const broken = long.filter(({ text, bullet }) => !bullet && !endsSentence(text) && !text.endsWith(":"));
  return width >= NARROWEST_COLUMN && width <= WIDEST_COLUMN && broken.length >= long.length / 3 ? width : Infinity;
}

interface Place {
  /** The paragraph so far, and its last line. */
  paragraph: Line;
  last: Line;
  after: Line | undefined;
  column: number;
  /** The paragraph is an option, with or without a bullet. */
  listed: boolean;
  /** The option before it, if there is one. */
  option: string | undefined;
  /** The paragraph, as far as it has come, leads to a list. */
  leads: boolean;
}

/** The next word would not have fitted on the last line, so its break may be the margin's. */
const isFull = ({ text }: Line, { last, column }: Place): boolean =>
  last.text.length + 1 + (text.split(" ", 1)[0]?.length ?? 0) > column * 0.9;

const startsLower = ({ text }: Line): boolean => /^[\p{Ll}(]/u.test(text);
const startsCapital = ({ text }: Line): boolean => /^\p{Lu}\p{Ll}/u.test(text);
const isClosed = ({ text }: Line): boolean => endsSentence(text) || text.endsWith(":");
const followsName = ({ paragraph, last }: Place): boolean => paragraph === last && couldBeName(last.text);

/** The last line stops in the middle of a word or a phrase. */
function dangles(line: Line, place: Place): boolean {
  const { text } = place.last;
  const named = followsName(place) && isTitle(text) && startsCapital(line);
  return !named && DANGLING.test(text.slice(-12));
}

function startsMove(line: Line, place: Place): boolean {
  const { last, after, listed } = place;
  const deliberate = isClosed(last) || !isFull(line, place);
  const heading = headingIn(line);
  if (heading && isClosed(last)) return true;
  if (heading?.sure && (deliberate || (listed && !startsLower(line)) || isTrigger(heading.rest))) return true;
  const named = couldBeName(line.text) && !endsSentence(line.text) && opensMove(after?.text ?? "");
  return named && (deliberate || !startsLower(line));
}

function continuesAfterColon(line: Line, place: Place): boolean {
  const { paragraph, last, listed } = place;
  if (paragraph.bullet) return !startsWithResult(paragraph.text);
  return isFull(line, place) && (listed || (startsLower(line) && !offersOptions(last.text)));
}

function continuesAfterStop(line: Line, place: Place): boolean {
  const { paragraph, after, listed, leads } = place;
  const { text } = line;
  if (isTrigger(text) || line.gap) return false;
  // A sentence between two bullets belongs to the first, unless it leads in to the second.
  const between = paragraph.bullet && after?.bullet && !text.endsWith(":") && !startsWithResult(after.text);
  if (between) return !couldBeName(text);
  return isFull(line, place) && !listed && !leads && !(couldBeName(text) && isTitle(text));
}

function continuesSentence(line: Line, place: Place): boolean {
  const { paragraph, last, listed, option } = place;
  const unmarked = listed && !paragraph.bullet;
  // With no bullets, and no full stops either, a capital is all that marks a new option.
  const unstopped = last.text.endsWith(";") || (option !== undefined && !endsSentence(option));
  if (unmarked && unstopped && startsCapital(line)) return false;
  if (startsLower(line)) return !unmarked || isFull(line, place) || /^\p{Lu}/u.test(paragraph.text);
  const titled = followsName(place) && isTitle(last.text) && /\p{Ll}/u.test(line.text);
  return isFull(line, place) && !isTrigger(line.text) && !(line.gap && listed) && !titled;
}

function continues(line: Line, place: Place): boolean {
  const { paragraph, last } = place;
  const { text } = line;
  if (line.bullet || line.heading || last.heading || /^(?:trigger|roll): /i.test(text)) return false;
  if (followsName(place) && isTrigger(text)) return false;
  if (dangles(line, place)) return !startsWithResult(text) || !/^on/i.test(text) || last.text.endsWith(",");
  if (startsWithResult(text)) return /\bon$/i.test(last.text.slice(-3));
  if (startsMove(line, place)) return false;
  if (paragraph.bullet && line.indented && !last.indented && !line.gap) return true;
  if (last.text.endsWith(":")) return continuesAfterColon(line, place);
  return endsSentence(last.text) ? continuesAfterStop(line, place) : continuesSentence(line, place);
}

/** Hyphens after these are the writer's, and not the typesetter's. */
const COMPOUND = /(?:\d|\b(?:well|self|half|non|ill|s))-$/i;

function joint(last: string, next: string): { cut: number; space: string } {
  if (!/[\p{L}\d]-$/u.test(last) || (/\b6-$/.test(last) && !/^harm/i.test(next))) return { cut: 0, space: " " };
  return { cut: COMPOUND.test(last) || !/^\p{Ll}/u.test(next) ? 0 : 1, space: "" };
}

/** Joins the lines that a page's margin broke. */
export function unwrap(lines: readonly Line[]): Line[] {
  const column = columnOf(lines);
  const groups: Line[][] = [];
  let listed = false;
  let option: string | undefined;
  lines.forEach((line, i) => {
    const group = groups.at(-1) ?? [];
    const [paragraph, last] = [group[0], group.at(-1)];
    const ending = group.slice(-3).map(({ text }) => text);
    const leads = leadsToList(ending.join(" "));
    if (paragraph && last && continues(line, { paragraph, last, after: lines[i + 1], column, listed, option, leads })) {
      group.push(line);
      return;
    }
    option = listed ? last?.text : undefined;
    const ends = startsWithResult(line.text) || isTrigger(line.text) || headingIn(line)?.sure;
    listed = !ends && (line.bullet !== "" || (listed && !paragraph?.bullet) || leads);
    groups.push([line]);
  });

  return groups.flatMap((group) => {
    const pieces = group.map(({ text }, i) => {
      const next = group[i + 1];
      if (!next) return text;
      const { cut, space } = joint(text.slice(-8), next.text);
      return text.slice(0, text.length - cut) + space;
    });
    const source = group.map((line) => line.source).join("\n");
    return group.slice(0, 1).map((first) => ({ ...first, text: pieces.join(""), source }));
  });
}
