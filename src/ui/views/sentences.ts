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

function consequenceClauses(c: Consequence, wording: Wording): (string | false | 0)[] {
  const phrase = phraser("Sentence.consequence", c);
  const whom = "to" in c ? t(`Sentence.whom.${c.to}`) : "";
  const say = (variant?: string, more?: object): string => phrase(variant, { whom, ...more });
  const lasts = "lasts" in c && c.lasts !== "kept" && t(`Sentence.lasts.${c.lasts}`);
  switch (c.type) {
    case "harm":
      return [say(c.tags.length ? "tagged" : "plain", { tags: c.tags.join(", ") })];
    case "attack":
      return [
        c.dealt && say("dealt", { signed: signed(c.dealt) }),
        c.taken && say("taken", { signed: signed(c.taken) }),
        c.advantage && say(c.advantage > 0 ? "advantage" : "disadvantage"),
        c.extraDice && say("extraDice"),
        c.addTags.length && say("add"),
        c.removeTags.length && say("remove"),
      ];
    case "heal":
      return [
        c.downTo === null ? c.amount && say(c.amount === 1 ? "one" : "many") : say("downTo"),
        c.stabilize && say("stabilize"),
      ];
    case "hx":
      return [say(c.to === "self" ? "self" : "other")];
    case "resource":
      return [say("", { resource: t(`Addend.${c.resource}`).toLowerCase() })];
    case "modifier": {
      const moves = listed(
        c.moves.map((slug) => moveName(slug, wording)),
        "disjunction",
      );
      const narrowed = [moves && say("moves", { moves }), c.fact && say("fact"), c.againstTarget && say("against")];
      const edge = c.advantage && say(`${c.advantage > 0 ? "advantage" : "disadvantage"}-${c.kind}`);
      return [(c.amount || !edge) && say(c.kind), edge, ...narrowed, lasts];
    }
    case "hold":
      return [t(`Hold.earned.${c.holder}`, { amount: c.forward ? `${c.amount}+${c.forward}` : c.amount })];
    case "move": {
      const result = c.result ? t(`Result.${c.result}.range`) : "";
      return [say(result ? "fixed" : "rolled", { move: moveName(c.move, wording), result })];
    }
    case "pick":
      return [say("", { lists: listed(c.lists.map((id) => listName(id, wording))) || "…" })];
    case "guard":
      return [say(c.how)];
    case "fortune":
    case "jobs":
      return [say(c.state)];
    default:
      return [say()];
  }
}

/** Such as "Heal 1 segment for the target." */
export function consequenceText(consequence: Consequence, wording: Wording): string {
  const clauses = consequenceClauses(consequence, wording).map((clause) => clause && clause.replace(/\.$/, ""));
  return sentence(clauses, consequence.when, wording);
}

/** Whether a text already gives the numbers, or the name of the move, that a consequence would add to it. */
export function isStated(consequence: Consequence, text: string, wording: Wording): boolean {
  if (consequence.type === "move") return text.includes(moveName(consequence.move, wording));
  const numbers = Object.values(consequence).filter((value): value is number => typeof value === "number" && !!value);
  const said = [...numbers.map((n) => `${Math.abs(n)}`), ...("tags" in consequence ? consequence.tags : [])];
  return said.length > 0 && said.every((word) => text.includes(word));
}

function effectClauses(effect: Effect, wording: Wording): (string | false | 0)[] {
  const say = phraser("Sentence.effect", effect);
  switch (effect.type) {
    case "swap":
    case "stat":
      return [say("", { stat: t(`Addend.${effect.stat}`) })];
    case "armor":
      return [say(effect.mode), effect.who === "following" && say("following")];
    case "tags":
      return [effect.add.length && say("add"), effect.remove.length && say("remove")];
    case "picks":
      return [say("", { list: listName(effect.list, wording) })];
    case "options":
      return [say("", { into: listName(effect.into, wording) })];
    case "results":
      return [say(effect.mode)];
    case "boost":
      return [say(effect.of)];
    case "bond":
      return [say(effect.through)];
    case "scale":
      return [say("size", { size: t(`Size.${effect.size}`) }), effect.harm && say("harm")];
    case "immunity":
      return [say("", { tags: listed(effect.tags, "disjunction") || "…" })];
    case "grant":
      return [say("", { move: moveName(effect.move, wording) })];
    case "react": {
      const outcome = effect.consequences.map((c) => consequenceText(c, wording)).join(" ") || "…";
      return [say(effect.event, { outcome })];
    }
    case "note":
      return [effect.text];
    default:
      return [say()];
  }
}

/** Such as "Roll Cha in place of the usual stat, on Test Your Courage." */
export function effectText(effect: Effect, wording: Wording): string {
  const clauses = effectClauses(effect, wording).map((clause) => clause && clause.replace(/\.$/, ""));
  return sentence(clauses, effect.when, { ...wording, defending: effect.type === "armor" });
}
