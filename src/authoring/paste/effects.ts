import type { Condition } from "../../rules/content/condition.ts";
import { type Effect, effect } from "../../rules/content/effect.ts";
import type { Move } from "../../rules/content/move.ts";
import { isOneOf, STATS } from "../../rules/stats.ts";
import { parse } from "../../util/shape.ts";
import { STAT, statNamed } from "./roll.ts";
import { pattern, plainPunctuation, trimmed } from "./text.ts";
import { type PasteWarning, warning } from "./warning.ts";

/** A move that a pasted one may refer to. */
export type NamedMove = Pick<Move, "name" | "slug" | "approaches">;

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
function namesOf({ name, slug, approaches }: NamedMove): { words: string; when: Condition[] }[] {
  const move = condition("move", slug);
  return [
    { words: plainPunctuation(name).toLowerCase(), when: [move] },
    ...approaches.map(({ id, label }) => ({ words: label.toLowerCase(), when: [move, condition("approach", id)] })),
  ];
}

/** The conditions for a trigger that names a known move, such as "When you test your courage in the dark". */
export function conditionsOf(
  trigger: string,
  known: readonly NamedMove[],
  warnings: PasteWarning[],
): Condition[] | undefined {
  const phrase = /\bwhen(?:ever)? you (?:try to )?([^,.;]{1,200})/.exec(plainPunctuation(trigger).toLowerCase())?.[1];
  if (!phrase) return undefined;
  const action = FORMER_NAMES.reduce((text, [former, ours]) => text.replace(former, ours), phrase);
  const [named] = known
    .flatMap(namesOf)
    .filter(({ words }) => words && `${action} `.startsWith(`${words} `))
    .sort((a, b) => b.words.length - a.words.length);
  if (!named) return undefined;

  const rest = action.slice(named.words.length).replace(/ (?:(?:with|against|on) )?(?:someone|anyone)\b/, "");
  if (/\b(?:npc|pc|player's character)\b/.test(rest))
    return [...named.when, condition("target", "pc", /\bnpc\b/.test(rest))];
  const fact = / ((?:in|with|without|while|from|at|where|by|using|under|against|near|during|for) .+)/
    .exec(rest)?.[1]
    ?.trim();
  if (!fact) return named.when;
  warnings.push(warning("fact", fact));
  return [...named.when, condition("fact", fact)];
}

const NAMED = `(?:roll(?:ing)? ?)?(?:\\+ ?|with )?(?:your )?(${STAT})`;
const SWAP = pattern(
  `(?:(?:you )?(?:can|may) (?:choose to )?)?\\b(?:roll|use) ?${NAMED},? (?:instead(?: of ${NAMED}|(?=\\.|$))|(?:rather than|in place of) ${NAMED})`,
);
const RAISE = pattern(
  `^(?:you )?(?:(?:get|gain|take|have|add) )?([-+]) ?([1-3]) ?(?:to )?(?:your )?(${STAT}|armou?r)(?:$|\\.| ?\\(|,? (?:to a )?max)`,
);

function swapIn(sentence: string, known: readonly NamedMove[], warnings: PasteWarning[]): Effect | undefined {
  const match = SWAP.exec(sentence);
  if (!match) return undefined;
  const [found, stat, first, second] = match;
  const circumstance = trimmed(
    `${sentence.slice(0, match.index)}${sentence.slice(match.index + found.length)}`.replace(/\.$/, ""),
  );
  let when = conditionsOf(circumstance, known, warnings);
  if (!when) {
    const replaced = first ?? second;
    const fact = circumstance
      .slice(0, 80)
      .replace(/^when(?:ever)? /i, "")
      .split(",")[0]
      ?.trim()
      .toLowerCase();
    if (!replaced && !fact) return undefined;
    if (fact) warnings.push(warning("fact", fact));
    when = [...(replaced ? [condition("stat", statNamed(replaced))] : []), ...(fact ? [condition("fact", fact)] : [])];
  }
  return parse(effect, { type: "swap", stat: statNamed(stat), when });
}

function raiseIn(sentence: string): Effect | undefined {
  const [, sign, size, name = ""] = RAISE.exec(plainPunctuation(sentence)) ?? [];
  const [amount, stat] = [Number(`${sign}${size}`), statNamed(name)];
  if (/^armo/i.test(name)) return parse(effect, { type: "armor", amount });
  return isOneOf(STATS, stat) ? parse(effect, { type: "stat", stat, amount }) : undefined;
}

/** The stat swap or raise that a sentence states. */
export const effectIn = (sentence: string, known: readonly NamedMove[], warnings: PasteWarning[]): Effect | undefined =>
  swapIn(sentence, known, warnings) ?? raiseIn(sentence);
