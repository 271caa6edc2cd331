import { feature } from "../content/charter.ts";
import { consequence, TIERS } from "../content/consequence.ts";
import { effect } from "../content/effect.ts";
import { ARMOR_KINDS, MATERIALS } from "../content/gear.ts";
import { ORIGINS } from "../content/item.ts";
import { CATEGORIES } from "../content/move.ts";
import { improvement } from "../content/theme.ts";
import type { Form } from "../shape.ts";
import { ADDENDS, RESOURCES, SIZES, STATS } from "../stats.ts";
import { fieldOf, namesOf, type Spot } from "./spots.ts";

/** Each function gives the keys of the strings that may word something, best first. */

const UNIONS = new Map<Form, string>([
  [effect, "effect"],
  [consequence, "consequence"],
  [feature, "feature"],
  [improvement, "improvement"],
]);

/** Values that the rest of the system already has words for. */
const GLOSSARIES = new Map<readonly string[], string>([
  [ADDENDS, "Addend.#"],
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

export const unionOf = (spot: Spot): string => UNIONS.get(innermost(spot.form)) ?? fieldOf(spot);

export const fieldKeys = (what: "label" | "hint" | "add" | "none", spot: Spot): string[] =>
  namesOf(spot).map((name) => `Editor.${what}.${name}`);

export const kindKey = (spot: Spot, kind: string): string => `Editor.kind.${unionOf(spot)}-${kind}`;

export function valueKeys(spot: Spot, value: string): string[] {
  const form = innermost(spot.form);
  const glossary = form.kind === "oneOf" && GLOSSARIES.get(form.values);
  return [
    ...namesOf(spot).map((name) => `Editor.value.${name}-${value}`),
    ...(glossary ? [glossary.replace("#", value)] : []),
  ];
}
