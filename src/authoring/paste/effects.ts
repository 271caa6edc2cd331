import type { Condition } from "../../rules/content/condition.ts";
import { type Effect, effect } from "../../rules/content/effect.ts";
import type { Move } from "../../rules/content/move.ts";
import { parse } from "../../util/shape.ts";
import { isOneOf, STATS } from "../../rules/stats.ts";
import { type Doubt, doubt } from "./doubt.ts";
import { addendOf, STAT } from "./roll.ts";
import { fold, pattern, trimmed } from "./words.ts";

/** A move that a pasted one may refer to. */
export type Known = Pick<Move, "name" | "slug" | "approaches">;

/** Apocalypse World's words for the moves that DarkSol renames. */
const FORMER_NAMES: [RegExp, string][] = [
  [/^(?:act|do something) under fire/, "test your courage"],
  [/^go aggro(?: on)?/, "threaten violence"],
  [/^seize (?:something )?by force/, "go into combat"],
  [/^open your brain(?: to the world's psychic maelstrom)?/, "open your psyche"],
  [/^read a (?:sitch|situation)/, "read a charged situation"],
  [/\bmanipulate\b/, "coerce"],
];

export const condition = (on: Condition["on"], word: string, not = false): Condition => ({ on, is: [word], not });

/** The ways to name a move: in full, or by one of its approaches. */
function namesOf({ name, slug, approaches }: Known): { words: string; when: Condition[] }[] {
  const move = condition("move", slug);
  return [
    { words: fold(name).toLowerCase(), when: [move] },
    ...approaches.map(({ id, label }) => ({ words: label.toLowerCase(), when: [move, condition("approach", id)] })),
  ];
}

/** When a trigger such as "When you test your courage in the dark" holds, if it names a known move. */
export function conditionsOf(trigger: string, known: readonly Known[], doubts: Doubt[]): Condition[] | undefined {
  const said = /\bwhen(?:ever)? you (?:try to )?([^,.;]{1,200})/.exec(fold(trigger).toLowerCase())?.[1];
  if (!said) return undefined;
  const deed = FORMER_NAMES.reduce((text, [former, ours]) => text.replace(former, ours), said);
  const [named] = known
    .flatMap(namesOf)
    .filter(({ words }) => words && `${deed} `.startsWith(`${words} `))
    .sort((a, b) => b.words.length - a.words.length);
  if (!named) return undefined;

  const rest = deed.slice(named.words.length).replace(/ (?:(?:with|against|on) )?(?:someone|anyone)\b/, "");
  if (/\b(?:npc|pc|player's character)\b/.test(rest))
    return [...named.when, condition("target", "pc", /\bnpc\b/.test(rest))];
  const fact = / ((?:in|with|without|while|from|at|where|by|using|under|against|near|during|for) .+)/
    .exec(rest)?.[1]
    ?.trim();
  if (!fact) return named.when;
  doubts.push(doubt("fact", fact));
  return [...named.when, condition("fact", fact)];
}

const NAMED = `(?:roll(?:ing)? ?)?(?:\\+ ?|with )?(?:your )?(${STAT})`;
const SWAP = pattern(
  `(?:(?:you )?(?:can|may) (?:choose to )?)?\\b(?:roll|use) ?${NAMED},? (?:instead(?: of ${NAMED}|(?=\\.|$))|(?:rather than|in place of) ${NAMED})`,
);
const RAISE = pattern(
  `^(?:you )?(?:(?:get|gain|take|have|add) )?([-+]) ?([1-3]) ?(?:to )?(?:your )?(${STAT}|armou?r)(?:$|\\.| ?\\(|,? (?:to a )?max)`,
);

function swapIn(sentence: string, known: readonly Known[], doubts: Doubt[]): Effect | undefined {
  const match = SWAP.exec(sentence);
  if (!match) return undefined;
  const [found, stat, first, second] = match;
  const circumstance = trimmed(
    `${sentence.slice(0, match.index)}${sentence.slice(match.index + found.length)}`.replace(/\.$/, ""),
  );
  let when = conditionsOf(circumstance, known, doubts);
  if (!when) {
    const replaced = first ?? second;
    const fact = circumstance
      .slice(0, 80)
      .replace(/^when(?:ever)? /i, "")
      .split(",")[0]
      ?.trim()
      .toLowerCase();
    if (!replaced && !fact) return undefined;
    if (fact) doubts.push(doubt("fact", fact));
    when = [...(replaced ? [condition("stat", addendOf(replaced))] : []), ...(fact ? [condition("fact", fact)] : [])];
  }
  return parse(effect, { type: "swap", stat: addendOf(stat), when });
}

function raiseIn(sentence: string): Effect | undefined {
  const [, sign, size, name = ""] = RAISE.exec(fold(sentence)) ?? [];
  const [amount, stat] = [Number(`${sign}${size}`), addendOf(name)];
  if (/^armo/i.test(name)) return parse(effect, { type: "armor", amount });
  return isOneOf(STATS, stat) ? parse(effect, { type: "stat", stat, amount }) : undefined;
}

/** The stat swap or raise that a sentence states. */
export const effectIn = (sentence: string, known: readonly Known[], doubts: Doubt[]): Effect | undefined =>
  swapIn(sentence, known, doubts) ?? raiseIn(sentence);
