import type { Outcome } from "../../rules/content/move.ts";
import { hasWords, pattern, plainPunctuation, trimmed } from "./text.ts";

export type ResultNames = Outcome["results"];

const OR_MORE = "(?: ?\\+| or (?:more|higher|better|above|over|greater)| and (?:up|above|over)| plus)";
const OR_LESS = "(?: ?-(?!\\d|harm|armor)| or (?:less|lower|below|under|worse|fewer)| and (?:under|below)| minus)";
const TO = "(?: ?-{1,2} ?| to | through | ?~ ?)";

/** Where one spelling starts another, the longer comes first. */
const SPELLINGS: [string, ResultNames][] = [
  [`12${OR_MORE}`, ["advanced"]],
  [`(?:10|ten)${OR_MORE}|10${TO}1[12]|(?:≥|>=) ?10|(?:strong|full|solid|complete) (?:hit|success)`, ["full"]],
  [`7${TO}9|seven to nine|7, 8,? or 9|(?:weak|partial|mixed|soft) (?:hit|success)|partial`, ["partial"]],
  [`7${OR_MORE}|hit|success`, ["partial", "full"]],
  [`(?:6|six)${OR_LESS}|[0-2]${TO}6|(?:≤|<=|-) ?6|< ?7|miss|failure|fail`, ["miss"]],
];
const WHOLE = SPELLINGS.map(([source, results]) => ({ whole: pattern(`^(?:${source})$`), results }));
const RANGE = `(?:${SPELLINGS.map(([source]) => source).join("|")})(?:(?![a-z\\d])|(?<=[-+]))`;

const OPENER = "on ?(?:an?|any)|on|upon an?|with an?|for an?|if you(?: (?:roll|rolled|get|score)(?: an?)?)?";
const MARKER = pattern(
  `(?<![\\w+-])(?:(${OPENER}) (?:(?:roll|result|total) of )?)?(${RANGE})(?: \\(${RANGE}\\))?` +
    `(?:(?: or| and|/) ?(?:on )?(?:an? )?(${RANGE}))?`,
  "g",
);

/** A range from another game's dice, such as "on a 4-5". */
export const ODD_RANGE = pattern("\\bon an? \\d{1,2}(?:\\+|-\\d{0,2}|,)");

const resultsOf = (range = ""): ResultNames => WHOLE.find(({ whole }) => whole.test(range))?.results ?? [];

/** The words that name a result, such as "on a 10+". */
interface Marker {
  start: number;
  end: number;
  results: ResultNames;
  /** It comes after its text, as in "hold 3 on a 10+". */
  trailing: boolean;
}

function markersIn(sentence: string): Marker[] {
  const text = plainPunctuation(sentence);
  const markers: Marker[] = [];
  for (const match of text.matchAll(MARKER)) {
    const [found, opener = "", range = "", second] = match;
    const [start, end] = [match.index, match.index + found.length];
    const [before, after] = [text.slice(Math.max(0, start - 12), start), text.slice(end, end + 12)];
    const opens = /(?:^|[,;:.…/] ?|- |\b(?:and|but|or|also|then|while) )$/i.test(before);
    const labels = /^(?: ?[:=]| -+>? | →|$)/.test(after);
    const numeric = /\d/.test(found);

    if (/^ (?:list|options?|results?|choices?)\b/i.test(after)) continue;
    if (!opener && !(opens && (labels || (numeric && /(?:^|[;,] )$/.test(before))))) continue;
    if (!opener && !numeric && start > 0 && !after) continue;
    if (/^(?:with|for|if)/i.test(opener) && !(opens && (numeric || /^[,:]/.test(after)))) continue;
    const trailing = !opens && /^(?:[.,;)]|$| and | or )/i.test(after) && !/\broll\b/i.test(before);
    markers.push({ start, end, trailing, results: [...new Set([...resultsOf(range), ...resultsOf(second)])] });
  }
  return markers;
}

const HEAD = 80;
export const startsWithResult = (text: string): boolean => markersIn(text.slice(0, HEAD))[0]?.start === 0;

/** Part of a sentence. It has results if it names them itself. */
export interface ResultClause {
  text: string;
  results?: ResultNames;
}

const withoutConjunction = (text: string): string =>
  trimmed(trimmed(text).replace(/^(?:and|or) (?=\w)|(?:^| )(?:and|or|but|while|\/)$/gi, ""));

export function clausesOf(sentence: string): ResultClause[] {
  if (/^treat a miss\b/i.test(sentence)) return [{ text: sentence, results: ["miss"] }];
  const markers = markersIn(sentence);
  if (!markers.length) return [{ text: sentence }];

  const clauses: ResultClause[] = [];
  const trailing = markers[0]?.trailing;
  markers.forEach(({ start, end, results }, i) => {
    const next = markers[i + 1];
    const before = sentence.slice(markers[i - 1]?.end ?? 0, start);
    const rest = sentence.slice(end, next?.start).replace(/^[ .…]*(?:(?:=>?|-+>|→) ?)?/, "");
    const after = next ? withoutConjunction(rest) : rest.replace(/^(?:[ ,;:]|[-–—](?!\d))+/, "");
    if (trailing) {
      clauses.push({ results, text: [withoutConjunction(before), next ? "" : after].filter(hasWords).join(" ") });
      return;
    }
    // A word such as "Also" belongs to the result that it introduces.
    const opening = i === 0 ? withoutConjunction(before) : "";
    const linking = /^(?:also|then|additionally|however|in addition|finally|otherwise)$/i.test(opening);
    if (!linking && hasWords(opening)) clauses.push({ text: opening });
    clauses.push({ results, text: linking ? `${opening}, ${after}` : after });
  });
  return clauses;
}
