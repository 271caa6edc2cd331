import { hasString, listed, signed, t } from "../../platform/i18n.ts";
import type { Condition } from "../../rules/content/condition.ts";
import type { Consequence } from "../../rules/content/consequence.ts";
import type { Effect } from "../../rules/content/effect.ts";
import { conditionText, inMoves, type Wording } from "./conditions.ts";

/** "hitPoints" becomes "Hit points": the wording of anything that has no string yet. */
export const readable = (name: string): string =>
  name
    .replace(/[A-Z]|-/g, (mark) => ` ${mark === "-" ? "" : mark.toLowerCase()}`)
    .replace(/^./, (c) => c.toUpperCase());

const moveName = (slug: string, { library }: Wording): string => library.findMove(slug)?.name ?? (slug || "…");

/** A list without a heading goes by its move's name. */
export function listName(id: string, wording: Wording): string {
  const name = inMoves(wording, ({ lists, name }) => {
    const found = lists.find((list) => list.id === id);
    return found && (found.label || name);
  });
  return name ?? (id || "…");
}

/** Words one kind from its string. The string may use any of its fields, and "{signed}" for the amount. */
export function phraser(group: string, value: { type: string }): (variant?: string, more?: object) => string {
  const fields = Object.entries(value).map(([key, v]): [string, string] => [
    key,
    Array.isArray(v) ? listed(v.map(String)) || "…" : v,
  ]);
  const { amount = 0 } = value as { amount?: number };
  return (variant, more) => {
    const key = [group, value.type, variant].filter(Boolean).join(".");
    const details = { ...Object.fromEntries(fields), signed: signed(amount), ...more };
    return hasString(key) ? t(key, details) : readable(value.type);
  };
}

export function sentence(clauses: (string | false | 0)[], when: readonly Condition[], wording: Wording): string {
  const text = [...clauses, conditionText(when, wording)].filter(Boolean).join(", ") || t("Sentence.nothing");
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?…]$/.test(text) ? "" : ".");
}

type Clause = string | false | 0;
/** Words a kind from its string or, with `variant`, from one of its group of strings. */
type Say = ReturnType<typeof phraser>;

interface Sentence<K> {
  clauses(kind: K, say: Say, wording: Wording): Clause[];
}

type Sentences<U extends { type: string }> = { [T in U["type"]]: Sentence<Extract<U, { type: T }>>["clauses"] };

/** For a kind whose one string says it all. */
const plain = (_kind: unknown, say: Say): Clause[] => [say()];

/** The wording of every kind of consequence. Its strings are under "Sentence.consequence.<type>". */
const CONSEQUENCE_SENTENCES: Sentences<Consequence> = {
  harm: (c, say) => [say(c.tags.length ? "tagged" : "plain", { tags: c.tags.join(", ") })],
  strike: plain,
  counter: plain,
  attack: (c, say) => [
    c.dealt && say("dealt", { signed: signed(c.dealt) }),
    c.taken && say("taken", { signed: signed(c.taken) }),
    c.advantage && say(c.advantage > 0 ? "advantage" : "disadvantage"),
    c.extraDice && say("extraDice"),
    c.addTags.length && say("add"),
    c.removeTags.length && say("remove"),
  ],
  guard: (c, say) => [say(c.how)],
  draw: plain,
  wound: plain,
  heal: (c, say) => [
    c.downTo === null ? c.amount && say(c.amount === 1 ? "one" : "many") : say("downTo"),
    c.stabilize && say("stabilize"),
  ],
  death: plain,
  experience: plain,
  hx: (c, say) => [say(c.to === "self" ? "self" : "other")],
  resource: (c, say) => [say("", { resource: t(`Addend.${c.resource}`).toLowerCase() })],
  modifier(c, say, wording) {
    const moves = listed(
      c.moves.map((slug) => moveName(slug, wording)),
      "disjunction",
    );
    const narrowed = [moves && say("moves", { moves }), c.fact && say("fact"), c.againstTarget && say("against")];
    const edge = c.advantage && say(`${c.advantage > 0 ? "advantage" : "disadvantage"}-${c.kind}`);
    return [
      (c.amount || !edge) && say(c.kind),
      edge,
      ...narrowed,
      c.lasts !== "kept" && t(`Sentence.lasts.${c.lasts}`),
    ];
  },
  hold: (c) => [t(`Hold.earned.${c.holder}`, { amount: c.forward ? `${c.amount}+${c.forward}` : c.amount })],
  revise: plain,
  move(c, say, wording) {
    const result = c.result ? t(`Result.${c.result}.range`) : "";
    return [say(result ? "fixed" : "rolled", { move: moveName(c.move, wording), result })];
  },
  pick: (c, say, wording) => [say("", { lists: listed(c.lists.map((id) => listName(id, wording))) || "…" })],
  fortune: (c, say) => [say(c.state)],
  jobs: (c, say) => [say(c.state)],
};

function clausesOf<K extends { type: string }>(
  group: string,
  kind: K,
  clauses: Sentence<K>["clauses"],
  wording: Wording,
): Clause[] {
  const whom = "to" in kind ? t(`Sentence.whom.${String(kind.to)}`) : "";
  const say = phraser(group, kind);
  return clauses(kind, (variant, more) => say(variant, { whom, ...more }), wording).map(
    (clause) => clause && clause.replace(/\.$/, ""),
  );
}

/** Such as "Heal 1 segment for the target." */
export function consequenceText(consequence: Consequence, wording: Wording): string {
  const clauses = clausesOf("Sentence.consequence", consequence, CONSEQUENCE_SENTENCES[consequence.type], wording);
  return sentence(clauses, consequence.when, wording);
}

/** Whether a text already gives the numbers, or the name of the move, that a consequence would add to it. */
export function isStated(consequence: Consequence, text: string, wording: Wording): boolean {
  if (consequence.type === "move") return text.includes(moveName(consequence.move, wording));
  const numbers = Object.values(consequence).filter((value): value is number => typeof value === "number" && !!value);
  const said = [...numbers.map((n) => `${Math.abs(n)}`), ...("tags" in consequence ? consequence.tags : [])];
  return said.length > 0 && said.every((word) => text.includes(word));
}

/** The wording of every kind of effect. Its strings are under "Sentence.effect.<type>". */
const EFFECT_SENTENCES: Sentences<Effect> = {
  swap: (e, say) => [say("", { stat: t(`Addend.${e.stat}`) })],
  stat: (e, say) => [say("", { stat: t(`Addend.${e.stat}`) })],
  roll: plain,
  armor: (e, say) => [say(e.mode), e.who === "following" && say("following")],
  harm: plain,
  tags: (e, say) => [e.add.length && say("add"), e.remove.length && say("remove")],
  picks: (e, say, wording) => [say("", { list: listName(e.list, wording) })],
  options: (e, say, wording) => [say("", { into: listName(e.into, wording) })],
  results: (e, say) => [say(e.mode)],
  boost: (e, say) => [say(e.of)],
  scale: (e, say) => [say("size", { size: t(`Size.${e.size}`) }), e.harm && say("harm")],
  immunity: (e, say) => [say("", { tags: listed(e.tags, "disjunction") || "…" })],
  grant: (e, say, wording) => [say("", { move: moveName(e.move, wording) })],
  react: (e, say, wording) => [
    say(e.event, { outcome: e.consequences.map((c) => consequenceText(c, wording)).join(" ") || "…" }),
  ],
  bond: (e, say) => [say(e.through)],
  extraMove: plain,
  juggling: plain,
  note: (e) => [e.text],
};

/** Such as "Roll Cha in place of the usual stat, on Test Your Courage." */
export function effectText(effect: Effect, wording: Wording): string {
  const clauses = clausesOf("Sentence.effect", effect, EFFECT_SENTENCES[effect.type], wording);
  return sentence(clauses, effect.when, { ...wording, defending: effect.type === "armor" });
}
