import { offersOptions } from "./counts.ts";
import type { Line } from "./lines.ts";
import { couldBeName, headingIn, isTitle, opensMove } from "./names.ts";
import { startsWithResult } from "./results.ts";
import { endsSentence, isTrigger } from "./words.ts";

const DANGLING = /(?:,|roll ?\+|\b(?:an?|the|and|or|but|your|their|of|on an?|roll|choose|hold|take|ask|when|if))$/i;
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
}

function continues(line: Line, { paragraph, last, after, column, listed }: Place): boolean {
  if (line.bullet || line.heading || last.heading || /^(?:trigger|roll): /i.test(line.text)) return false;
  const { text } = line;
  const tail = last.text.slice(-12);
  const closed = endsSentence(tail) || tail.endsWith(":");
  const named = paragraph.text === last.text && couldBeName(last.text);
  if (named && isTrigger(text) && !tail.endsWith(",")) return false;
  if (
    !closed &&
    (/\w-$/.test(tail) || DANGLING.test(tail)) &&
    !(named && isTitle(last.text) && /^\p{Lu}\p{Ll}/u.test(text))
  ) {
    return !startsWithResult(text) || !/^on/i.test(text) || tail.endsWith(",");
  }
  if (startsWithResult(text)) return !closed && /\bon$/i.test(tail);

  const full = last.text.length + 1 + (text.split(" ", 1)[0]?.length ?? 0) > column * 0.9;
  const opens = headingIn(line);
  const lower = /^[\p{Ll}(]/u.test(text);
  if (opens && (closed || (opens.sure && (!full || (listed && !lower) || isTrigger(opens.rest))))) return false;
  if (couldBeName(text) && after && !endsSentence(text) && opensMove(after.text) && (closed || !lower || !full))
    return false;
  if (paragraph.bullet && line.indented && !last.indented && !line.gap) return true;
  if (closed) {
    if (tail.endsWith(":"))
      return paragraph.bullet
        ? !startsWithResult(paragraph.text)
        : full && (listed || !offersOptions(last.text)) && (lower || listed);
    if (isTrigger(text) || line.gap) return false;
    // A sentence between two bullets belongs to the first, unless it leads in to the second.
    if (paragraph.bullet && after?.bullet && !text.endsWith(":") && !startsWithResult(after.text))
      return !couldBeName(text);
    return full && !listed && !(couldBeName(text) && isTitle(text));
  }
  if (lower) return !listed || paragraph.bullet !== "" || full || /^\p{Lu}/u.test(paragraph.text);
  return full && !isTrigger(text) && !(line.gap && listed) && !(named && isTitle(last.text) && /\p{Ll}/u.test(text));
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
  lines.forEach((line, i) => {
    const group = groups.at(-1) ?? [];
    const [paragraph, last] = [group[0], group.at(-1)];
    if (paragraph && last && continues(line, { paragraph, last, after: lines[i + 1], column, listed })) {
      group.push(line);
      return;
    }
    const ends = startsWithResult(line.text) || isTrigger(line.text) || headingIn(line)?.sure;
    listed = !ends && (line.bullet !== "" || (listed && !paragraph?.bullet) || (last?.text.endsWith(":") ?? false));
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
