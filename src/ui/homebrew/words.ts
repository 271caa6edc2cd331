import type { Library } from "../../library/library.ts";
import { hasString, listed, signed, t } from "../../platform/i18n.ts";
import type { ItemState } from "../../rules/actors/items.ts";
import { type Feature, feature } from "../../rules/content/charter.ts";
import { type Condition, condition } from "../../rules/content/condition.ts";
import { type Consequence, consequence } from "../../rules/content/consequence.ts";
import { type Effect, effect } from "../../rules/content/effect.ts";
import { type Outcome, outcome, type Picks, picks } from "../../rules/content/move.ts";
import { type Improvement, improvement } from "../../rules/content/theme.ts";
import { fieldKeys, kindKey, valueKeys } from "../../authoring/editor/labels.ts";
import { isUnseen } from "../../authoring/editor/layout.ts";
import { referent, type FieldMeaning, meaningOf, subjectOf } from "../../authoring/editor/senses.ts";
import { childrenOf, fieldOf, kindOf, type FieldNode, unwrapped } from "../../authoring/editor/spots.ts";
import { isEqual } from "../../util/paths.ts";
import { isObject, parse } from "../../util/shape.ts";
import { conditionText, valueName, type Wording } from "../views/conditions.ts";
import { picksHeading, rangeOf } from "../views/move.ts";
import { consequenceText, effectText, listName, phraser, readable, sentence } from "../views/sentences.ts";

/** The item being worded, and the library around it. */
export interface Subject {
  item: ItemState;
  library: Library;
}

export const wordingOf = ({ item, library }: Subject): Wording => ({
  library,
  move: item.type === "move" ? item : undefined,
});

function firstOf(keys: string[]): string | undefined {
  const key = keys.find(hasString);
  return key && t(key);
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const labelOf = (spot: FieldNode): string => firstOf(fieldKeys("label", spot)) ?? readable(fieldOf(spot));
export const hintOf = (spot: FieldNode): string => firstOf(fieldKeys("hint", spot)) ?? "";
export const addLabel = (spot: FieldNode): string => firstOf(fieldKeys("add", spot)) ?? t("Prompt.add");
export const noneLabel = (spot: FieldNode): string => firstOf(fieldKeys("none", spot)) ?? t("Editor.nothing");
export const kindLabel = (spot: FieldNode, kind: string): string => firstOf([kindKey(spot, kind)]) ?? readable(kind);
export const valueLabel = (spot: FieldNode, value: string): string =>
  capitalized(firstOf(valueKeys(spot, value)) ?? readable(value));

export const isDefault = ({ form, value }: FieldNode): boolean => form.kind !== "union" && isEqual(value, parse(form));

/** What a stored id or slug stands for. */
export function nameIn(sense: FieldMeaning, value: string, spot: FieldNode, subject: Subject): string {
  const { item, library } = subject;
  if (sense.names === "item") return referent(sense.families, value, library)?.name ?? value;
  if (sense.names === "list") {
    const lists = item.type === "move" ? item.lists : [];
    const at = lists.findIndex(({ id }) => id === value);
    return at < 0 ? listName(value, { library }) : lists[at]?.label || t("Editor.list", { n: at + 1 });
  }
  const options = item.type === "charter" ? item.groups.flatMap((group) => group.options) : [];
  const on = subjectOf(spot);
  return capitalized(
    on ? valueName(on, value, wordingOf(subject)) : options.find(({ id }) => id === value)?.label || value,
  );
}

function featureText(given: Feature, spot: FieldNode, subject: Subject): string {
  const field = (name: string): string => {
    const found = childrenOf(spot).find((child) => fieldOf(child) === name);
    return found && !(Array.isArray(found.value) && !found.value.length) ? valueText(found, subject) : "";
  };
  const say = phraser("Sentence.feature", given);
  const of = field("of").toLowerCase();
  const clauses = (): (string | false | 0)[] => {
    if (given.type === "number") return [say(given.mode, { of })];
    if (given.type === "traits")
      return [given.add.length && say("add", { of }), given.remove.length && say("remove", { of })];
    if (given.type !== "lend") return [say("", { of, size: field("size").toLowerCase() })];
    const gains = [field("moves"), field("effects")].filter(Boolean).join("; ").replace(/\.$/, "");
    return [say(given.during ? "during" : "always", { gains: gains || "…" })];
  };
  return sentence(clauses(), [], wordingOf(subject));
}

/** What an improvement does. It serves as its text until the GM writes another. */
export function improvementText(given: Improvement, { library }: Subject): string {
  const say = phraser("Sentence.improvement", given);
  const name = (type: "gear" | "charter", slug: string): string => library.find(type, slug)?.name ?? (slug || "…");
  switch (given.type) {
    case "stat":
      return say("", { stat: t(`Addend.${given.stat}`), cap: signed(given.cap) });
    case "anyStat":
      return say("", { cap: signed(given.cap) });
    case "move":
      return say(given.from);
    case "option":
      return say(given.change);
    case "gear":
      return say("", { options: listed(given.options.map((slug) => name("gear", slug))) || "…" });
    case "following":
      return say("", { charter: name("charter", given.charter) });
    case "advance":
      return say(given.count ? "some" : "rest");
    default:
      return say();
  }
}

/** Entries of these shapes have sentences of their own. The casts hold because the value was read by that shape. */
function sentenceOf(spot: FieldNode, subject: Subject): string | undefined {
  const { form, value } = spot;
  const wording = wordingOf(subject);
  if (form === effect) return effectText(value as Effect, wording);
  if (form === consequence) return consequenceText(value as Consequence, wording);
  if (form === feature) return featureText(value as Feature, spot, subject);
  if (form === improvement) return (value as Improvement).text || improvementText(value as Improvement, subject);
  if (form === condition) {
    const defending = !!spot.parent?.parent && kindOf(spot.parent.parent) === "armor";
    return capitalized(conditionText([value as Condition], { ...wording, defending }));
  }
  if (form !== picks) return undefined;
  const lists = childrenOf(spot).find((child) => fieldOf(child) === "lists");
  return `${picksHeading(value as Picks, false)} (${lists ? valueText(lists, subject) : ""}).`;
}

/** The fields that name an entry, and need no label before them. */
const TITLES = ["label", "text", "stat", "when", "consequences", "picks", "effects", "options"];

function recordText(spot: FieldNode, subject: Subject): string {
  const fields = childrenOf(spot).filter(
    (child) => !isUnseen(child) && (!isDefault(child) || fieldOf(child) === "stat"),
  );
  const titles = TITLES.flatMap((name) => fields.filter((child) => fieldOf(child) === name));
  const texts = titles.length
    ? titles.map((child) =>
        fieldOf(child) === "options" && childrenOf(child).some(({ value }) => isObject(value))
          ? t(`Editor.option${childrenOf(child).length > 1 ? "s" : ""}`, { count: childrenOf(child).length })
          : valueText(child, subject),
      )
    : fields
        .filter((child) => fieldOf(child) !== "results")
        .map((child) => `${labelOf(child)}: ${valueText(child, subject)}`);
  return texts.reduce((all, next) => (all ? `${all}${/[.!?…]$/.test(all) ? " " : " · "}${next}` : next), "");
}

/** Any value of an item, in words. */
export function valueText(wrapped: FieldNode, subject: Subject): string {
  const spot = unwrapped(wrapped);
  const { form, value } = spot;
  if (value === null) return noneLabel(spot);
  if (form.kind === "flag") return t(value ? "Editor.yes" : "Editor.no");
  if (typeof value === "number") return `${value}`.replace("-", "−");
  if (form.kind === "oneOf" && typeof value === "string") return valueLabel(spot, value);
  if (typeof value === "string") {
    const sense = value && meaningOf(spot, subject.item, subject.library);
    if (sense) return nameIn(sense, value, spot, subject);
    const isHtml = form.kind === "text" && form.html;
    return (isHtml ? new DOMParser().parseFromString(value, "text/html").body.textContent : value) || t("Editor.blank");
  }
  if (form.kind === "list") {
    const texts = childrenOf(spot).map((entry) => valueText(entry, subject));
    return texts.join(texts.every((text) => text.endsWith(".")) ? " " : ", ") || t("Editor.nothing");
  }
  return (sentenceOf(spot, subject) ?? recordText(spot, subject)) || t("Editor.blank");
}

/** What goes before an entry's text: an outcome's results, or the number of a list that has no heading. */
export function leadOf(spot: FieldNode): string {
  if (spot.form === outcome) return rangeOf(spot.value as Outcome) || t("Editor.always");
  const unnamed = spot.trail.join() === "move,lists" && isObject(spot.value) && !spot.value.label;
  return unnamed ? t("Editor.list", { n: Number(spot.path.split(".").at(-1)) + 1 }) : "";
}

/** The way to a value, such as "Results › 10+ › Text". */
export function placeOf(spot: FieldNode): string {
  const { parent } = spot;
  if (!parent) return "";
  const nth = `${Number(spot.path.split(".").at(-1)) + 1}`;
  const own = parent.form.kind === "list" ? leadOf(spot) || nth : labelOf(spot);
  return [placeOf(parent), own].filter(Boolean).join(" › ");
}
