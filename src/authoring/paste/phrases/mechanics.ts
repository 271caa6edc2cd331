import { STATS } from "../../../rules/stats.ts";
import { NUMBER, pattern } from "./text.ts";

/**
 * Words that state a rule and tell no story. Wherever one is left over after the rules have read a clause, the user is
 * warned. This list must be wider than all the rules together: it is what keeps a misreading from being silent.
 */
const MECHANICAL_WORDS = [
  // Any number in figures, apart from a page's or an ordinal.
  "(?<!\\b(?:pp?|pg|page)\\.? ?\\d{0,3})\\d+(?!\\d|st\\b|nd\\b|rd\\b|th\\b)",
  "\\+ ?[a-z]",
  // Dice and results.
  "\\b(?:re-?)?roll(?:s|ed)?\\b(?! with (?:it|the))",
  "\\b(?:with|have|has|gain|get)s? (?:\\w{1,12} )?(?:dis)?advantage\\b",
  "\\b(?:minus|subtract|modified by|modifier|bonus|penalty)\\b",
  "\\b(?:on|as) (?:an? |any )?(?:\\w{1,10} )?(?:hit|miss|success|failure)\\b",
  "\\bas (?:above|below|before)\\b|\\b(?:the|same as) above\\b",
  `\\b(?:${STATS.join("|")}|hx)\\b`,
  // Picks.
  `\\b(?:choose|pick|select)(?:e?s)?(?: (?:${NUMBER}|up to|both|all|any|another|either|from|between|again|which)\\b|:)|(?<!\\byou )\\b(?:choose|pick)s?\\.?$`,
  `\\b${NUMBER} (?:\\w{1,12} )?(?:questions?|options?|of (?:these|those|the following))\\b|\\basks? ${NUMBER}\\b`,
  `\\bthe following\\b|\\b(?:${NUMBER}|an?|another|any|something) (?:[\\w-]{1,12} ){0,2}(?:from|off|on) (?:the|this|that) list\\b`,
  "\\bone or the other\\b|\\bmore than once\\b|\\bsame (?:option|choice)\\b",
  `^(?:you )?(?:get |do )?(?:only |just )?(?:both|neither|all|${NUMBER})(?:$|[.,;:]| (?:is|are|appl|happen))`,
  "(?<=\\bor\\b[^.]{1,100})\\b(?:your|their|\\w{2,10}'s) (?:choice|call|pick)\\b",
  "\\b(?:chooses|picks) for\\b",
  // Hold.
  `\\bholds? ${NUMBER}\\b(?! of)|\\b(?:${NUMBER}|an?|your|their|any|all|no|more|extra|additional|remaining|gain|lose|spend)s? holds?\\b(?! o[nf])`,
  `\\bspend (?:${NUMBER}|it|them|these)\\b(?! (?:hour|day|night|week|month))`,
  // Consequences.
  "\\b(?:take|suffer|inflict|deal|do|exchange|trade|heal|recover|clear|avoid|ignore|reduce)(?:s|ing)? (?:\\w{1,12} ){0,2}(?:harm|damage)\\b",
  `\\bheals? (?:${NUMBER}|an?|all)\\b`,
  `\\b(?:${NUMBER}|plus) (?:forward|ongoing|harm|armou?r)\\b`,
  "\\bxp\\b|\\b(?:mark|gain|earn|get|take)s? (?:\\w{1,10} ){0,3}experience\\b",
  "(?<!\\b(?:an?|the|your|their|his|her|its|this|that|no) )\\bmarks? (?!(?:the|your|their|it|them|of|on)\\b)\\w",
];

export const MECHANICAL = pattern(MECHANICAL_WORDS.join("|"), "g");
