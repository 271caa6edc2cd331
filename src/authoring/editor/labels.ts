import { feature } from "../../rules/content/charter.ts";
import { consequence, TIERS } from "../../rules/content/consequence.ts";
import { effect } from "../../rules/content/effect.ts";
import { ARMOR_KINDS, MATERIALS } from "../../rules/content/gear.ts";
import { ORIGINS } from "../../rules/content/item.ts";
import { CATEGORIES } from "../../rules/content/move.ts";
import { improvement } from "../../rules/content/theme.ts";
import type { Form } from "../../util/shape.ts";
import { ROLL_STATS, RESOURCES, SIZES, STATS } from "../../rules/stats.ts";
import { fieldOf, namesOf, type FieldNode } from "./spots.ts";

/** Each function gives the keys of the strings that may word something, best first. */

const UNIONS = new Map<Form, string>([
  [effect, "effect"],
  [consequence, "consequence"],
  [feature, "feature"],
  [improvement, "improvement"],
]);

/** Values that the rest of the system already has words for. */
const GLOSSARIES = new Map<readonly string[], string>([
  [ROLL_STATS, "Addend.#"],
  [STATS, "Addend.#"],
  [RESOURCES, "Addend.#"],
  [SIZES, "Size.#"],
  [TIERS, "Result.#.range"],
  [MATERIALS, "Material.#"],
  [ARMOR_KINDS, "ArmorKind.#.name"],
  [CATEGORIES, "Category.#"],
  [ORIGINS, "Origin.#"],
]);

const innermost = (form: Form): Form => ("of" in form ? innermost(form.of) : form);

export const unionOf = (spot: FieldNode): string => UNIONS.get(innermost(spot.form)) ?? fieldOf(spot);

export const fieldKeys = (what: "label" | "hint" | "add" | "none", spot: FieldNode): string[] =>
  namesOf(spot).map((name) => `Editor.${what}.${name}`);

export const kindKey = (spot: FieldNode, kind: string): string => `Editor.kind.${unionOf(spot)}-${kind}`;

export function valueKeys(spot: FieldNode, value: string): string[] {
  const form = innermost(spot.form);
  const glossary = form.kind === "oneOf" && GLOSSARIES.get(form.values);
  return [
    ...namesOf(spot).map((name) => `Editor.value.${name}-${value}`),
    ...(glossary ? [glossary.replace("#", value)] : []),
  ];
}
