import { feature } from "../../rules/content/charter.ts";
import { consequence } from "../../rules/content/consequence.ts";
import { effect } from "../../rules/content/effect.ts";
import { ARMOR_KINDS, MATERIALS } from "../../rules/content/gear.ts";
import { ORIGINS } from "../../rules/content/item.ts";
import { CATEGORIES } from "../../rules/content/move.ts";
import { improvement } from "../../rules/content/theme.ts";
import { TIERS } from "../../rules/dice.ts";
import { RESOURCES, ROLL_STATS, SIZES, STATS } from "../../rules/stats.ts";
import type { Form } from "../../util/shape.ts";
import { fieldName, type FieldNode, selectorsOf } from "../../util/walk.ts";

const UNIONS = new Map<Form, string>([
  [effect, "effect"],
  [consequence, "consequence"],
  [feature, "feature"],
  [improvement, "improvement"],
]);

/** Sets of values that have labels outside the editor. "#" stands for the value. */
const SHARED_LABELS = new Map<readonly string[], string>([
  [ROLL_STATS, "RollStat.#"],
  [STATS, "RollStat.#"],
  [RESOURCES, "RollStat.#"],
  [SIZES, "Size.#"],
  [TIERS, "Result.#.range"],
  [MATERIALS, "Material.#"],
  [ARMOR_KINDS, "ArmorKind.#.name"],
  [CATEGORIES, "Category.#"],
  [ORIGINS, "Origin.#"],
]);

const innermost = (form: Form): Form => ("of" in form ? innermost(form.of) : form);

export const unionOf = (node: FieldNode): string => UNIONS.get(innermost(node.form)) ?? fieldName(node);

/** The language keys that could hold this text, most specific first. */
export const fieldKeys = (what: "label" | "hint" | "add" | "none", node: FieldNode): string[] =>
  selectorsOf(node).map((name) => `Editor.${what}.${name}`);

export const kindKey = (node: FieldNode, kind: string): string => `Editor.kind.${unionOf(node)}-${kind}`;

export function valueKeys(node: FieldNode, value: string): string[] {
  const form = innermost(node.form);
  const shared = form.kind === "oneOf" && SHARED_LABELS.get(form.values);
  return [
    ...selectorsOf(node).map((name) => `Editor.value.${name}-${value}`),
    ...(shared ? [shared.replace("#", value)] : []),
  ];
}
