/*
 * Every pattern in this folder must run in linear time. So white space is collapsed before any of them runs, and a
 * pattern that is not anchored at the start uses only bounded repeats.
 */

/** A case-insensitive regular expression. */
export const pattern = (source: string, flags = ""): RegExp => new RegExp(source, `i${flags}`);

/** Makes all dashes and apostrophes plain. The length is unchanged, so the index of a match also fits the original. */
export const plainPunctuation = (text: string): string => text.replace(/[‐-―−]/g, "-").replace(/[‘’ʼ]/g, "'");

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

/** Removes joining punctuation from both ends. */
export function trimmed(text: string): string {
  let end = text.length;
  while (end > 0 && " ,;:–—".includes(text.charAt(end - 1))) end--;
  return text.slice(0, end).replace(/^(?:[ ,;:]|[-–—] )+/, "");
}

/** Capitalises a clause and ends it with a full stop. */
export function asSentence(clause: string): string {
  const text = capitalised(trimmed(clause));
  return !text || endsSentence(text) ? text : `${text}.`;
}

export const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
