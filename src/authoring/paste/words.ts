/*
 * Time stays linear because white space is collapsed before any pattern here or in the other files sees it, and a
 * pattern that is not anchored at the start repeats only a bounded number of times.
 */

/** A pattern from parts, blind to letter case. */
export const pattern = (source: string, flags = ""): RegExp => new RegExp(source, `i${flags}`);

/** One kind of dash and of apostrophe. The length is unchanged, so a match's place holds in the original. */
export const fold = (text: string): string => text.replace(/[‐-―−]/g, "-").replace(/[‘’ʼ]/g, "'");

const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
export const NUMBER = `(?:[1-9]|${NUMBER_WORDS.join("|")})`;
export const numberOf = (word: string): number => NUMBER_WORDS.indexOf(word.toLowerCase()) + 1 || Number(word) || 1;

export const GM = "(?:gm|mc|dm|keeper|referee|narrator|game ?master)";
export const THEM = "(?:they|he|she|their player|(?:the|your) (?:target|victim|subject|foe|enemy|opponent|mark))";

const TRIGGER = pattern(
  "^(?:when(?:ever)?|(?:each|every|any) time|the first time|once (?:per|a|each)|at the (?:start|beginning|end))\\b",
);
export const isTrigger = (text: string): boolean => TRIGGER.test(text) && !text.endsWith("?");

export const endsSentence = (text: string): boolean => /[.!?…]["'”’)]?$/.test(text.slice(-2));
export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);
export const capitalised = (text: string): string => text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

export const sentencesOf = (text: string): string[] =>
  text.split(/(?<=[.!?]["'”’)]?)(?<!\b(?:e\.g|i\.e|vs|cf|max)\.|\.\.) /i).filter(Boolean);

/** Without the punctuation that joined it to its neighbours. */
export function trimmed(text: string): string {
  let end = text.length;
  while (end > 0 && " ,;:–—".includes(text.charAt(end - 1))) end--;
  return text.slice(0, end).replace(/^(?:[ ,;:]|[-–—] )+/, "");
}

/** A clause, made to stand alone. */
export function asSentence(clause: string): string {
  const text = capitalised(trimmed(clause));
  return !text || endsSentence(text) ? text : `${text}.`;
}

export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
