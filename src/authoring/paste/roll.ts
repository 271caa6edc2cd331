import { ROLL_STATS, type RollStat } from "../../rules/stats.ts";
import { pattern } from "./text.ts";
import { type PasteWarning, warning } from "./warning.ts";

/** Other names for each stat: spelled out, and as in Apocalypse World and its hacks. */
const OTHER_NAMES: Partial<Record<RollStat, string[]>> = {
  str: ["strength", "hard"],
  dex: ["dexterity"],
  con: ["constitution", "cool"],
  wis: ["wisdom", "sharp"],
  cha: ["charisma", "hot"],
  int: ["intelligence", "weird"],
  hx: ["history", "bonds", "bond"],
  nothing: ["0"],
};
const BY_NAME = new Map(
  ROLL_STATS.flatMap((stat) => [stat, ...(OTHER_NAMES[stat] ?? [])].map((name) => [name, stat] as const)),
);

export const STAT = `(?:${[...BY_NAME.keys()].join("|")})\\b`;
export const statNamed = (name = ""): RollStat => BY_NAME.get(name.toLowerCase()) ?? "nothing";

const DICE = "\\b(?:roll(?:s|ing)?(?: 2d6)?|2d6)";
const PLUS = "(?: ?\\(?\\+ ?|:? | (?:plus|with|using|and add|adding) \\+?)(?:your |their )?";
const CHOICE = `(?:(?:,? or|,| ?/) ?(?:roll ?)?\\+? ?${STAT}){0,6}`;
export const ROLL = `${DICE}${PLUS}${STAT}`;

const KNOWN = pattern(`(instead of |rather than )?${ROLL}${CHOICE}`, "g");
const UNKNOWN = pattern(`${DICE} ?(?:\\+|plus ) ?(?!\\d)([^ .,;:()]{1,30})`);
const ANY_STAT = pattern(`\\b${STAT}`, "g");
const ADDED_STAT = pattern(`\\+ ?(${STAT})`, "g");
const BARE = pattern(
  `(?:^|, |and |then |\\.\\.\\. ?|… ?)roll(?: 2d6| the dice)?(?:$|[.:,]| \\(| with no| and add)|\\b2d6\\b`,
);
const AFTER_NAME = pattern(`[([]\\+?(${STAT})[)\\]]$`);
const CLOSING = pattern(`(?:^|(?:,|\\.\\.\\.|…|:| [-–—]) ?| and | )(?:then )?${ROLL}(?: spent)?\\)?[.:]?$`);

export const statesRoll = (text: string): boolean => text.search(KNOWN) >= 0 || UNKNOWN.test(text);

/** Removes a plain closing "roll+Str" from a trigger, since the sheet shows the stat beside it. */
export function withoutRoll(sentence: string): string {
  const at = sentence.search(CLOSING);
  if (at < 0 || sentence.search(KNOWN) < at) return sentence;
  const rest = sentence.slice(0, at);
  return /\b(?:you|to|may|can|must|they|or|of)$/i.test(rest.slice(-6)) ? sentence : rest;
}

export interface ParsedRoll {
  stats: RollStat[];
  warnings: PasteWarning[];
}

/** What the text before a move's results says to roll. No stats means that it calls for no roll. */
export function rollIn(sentences: readonly string[], name: string): ParsedRoll {
  const text = sentences.join(" ");
  const named = [...text.matchAll(KNOWN)].flatMap(([found, replaced]) =>
    replaced ? [] : (found.match(ANY_STAT) ?? []),
  );
  const unknown = named.length ? undefined : UNKNOWN.exec(text)?.[1];
  const bare = sentences.some((sentence) => BARE.test(sentence));
  // A bare "roll", followed by a list of ways that each add a stat.
  const listed = !named.length && (bare || unknown) ? [...text.matchAll(ADDED_STAT)].map(([, name]) => name) : [];
  const stats = [...new Set([...named, ...listed].map(statNamed))];

  if (stats.length) return { stats, warnings: stats.length > 1 ? [warning("severalStats")] : [] };
  if (unknown) return { stats: ["nothing"], warnings: [warning("unknownStat", unknown)] };
  const titled = AFTER_NAME.exec(name)?.[1];
  if (titled) return { stats: [statNamed(titled)], warnings: [] };
  return bare ? { stats: ["nothing"], warnings: [warning("noStat")] } : { stats, warnings: [] };
}
