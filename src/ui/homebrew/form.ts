import { t } from "../../platform/i18n.ts";
import { outcome, type Outcome } from "../../rules/content/move.ts";
import { unionOf } from "../../authoring/editor/labels.ts";
import { COMMON_KINDS, isInline, isProse, type Section, sectionOf } from "../../authoring/editor/layout.ts";
import type { Mistake } from "../../authoring/check/mistakes.ts";
import { isKnown, referent, type FieldMeaning, meaningOf } from "../../authoring/editor/senses.ts";
import { childrenOf, fieldOf, isWithin, type FieldNode, unwrapped } from "../../authoring/editor/spots.ts";
import { isObject } from "../../util/shape.ts";
import { unique } from "../../rules/sum.ts";
import { toneOf } from "../views/result.ts";
import { suggestionsFor } from "./suggestions.ts";
import {
  addLabel,
  hintOf,
  isDefault,
  kindLabel,
  labelOf,
  leadOf,
  nameIn,
  noneLabel,
  type Subject,
  valueLabel,
  valueText,
} from "./words.ts";

/** What an editor remembers between redraws. All is keyed by path. */
export interface Memory {
  /** Entries, folds and menus that have been opened or shut. */
  open: Map<string, boolean>;
  /** What was typed and could not be stored, with the reason. */
  refused: Map<string, { text: string; why: string }>;
}

export interface Drawing extends Subject {
  /** Makes the ids of controls unique on the page. */
  rootId: string;
  memory: Memory;
  mistakes: Mistake[];
}

export const foldKey = (path: string): string => `${path}.more`;
export const menuKey = (path: string): string => `${path}.menu`;
export const mistakeText = ({ reason, details }: Mistake): string => t(`Mistake.${reason}`, details);

const mistakesAt = (path: string, { mistakes }: Drawing): string[] =>
  mistakes.filter((mistake) => mistake.path === path).map(mistakeText);

export const isFlawed = ({ path }: FieldNode, { mistakes }: Drawing): boolean =>
  mistakes.some((mistake) => isWithin(mistake.path, path));

const textsIn = (value: unknown): string[] => [value].flat().filter((v): v is string => typeof v === "string" && !!v);

function choices(spot: FieldNode, values: readonly string[], label: (value: string) => string): object[] {
  const chosen = textsIn(spot.value);
  return unique([...values, ...chosen]).map((value) => ({
    value,
    label: label(value),
    chosen: chosen.includes(value),
  }));
}

/** A few things to name are all on show. Many are found with a picker. */
function namingControl(spot: FieldNode, sense: FieldMeaning, drawing: Drawing): object {
  const { library } = drawing;
  const several = spot.form.kind === "list";
  const label = (value: string): string =>
    isKnown(sense, value, library) ? nameIn(sense, value, spot, drawing) : t("Item.missing", { slug: value });
  if (sense.names !== "item" && !sense.far.length) {
    const offered = choices(spot, sense.near, label);
    if (!several) return { select: [{ value: "", label: noneLabel(spot) }, ...offered] };
    return { group: true, wide: true, checks: offered, empty: !offered.length && t(`Editor.noneYet.${sense.names}`) };
  }
  const chips = textsIn(spot.value).map((value, i) => {
    const found = sense.names === "item" ? referent(sense.families, value, library) : undefined;
    return { value, label: label(value), uuid: found?.uuid, movable: i > 0 && !!found };
  });
  const pick = t(several ? "Editor.pickMore" : chips.length ? "Editor.pickOther" : "Editor.pick");
  return { group: true, wide: several, chips, pick, drops: sense.names === "item" };
}

function entryView(entry: FieldNode, i: number, all: FieldNode[], drawing: Drawing): object {
  const inline = isInline(entry);
  const open = inline || drawing.memory.open.get(entry.path) === true;
  const [result, ...others] = entry.form === outcome ? (entry.value as Outcome).results : [];
  const inverted = drawing.item.type === "move" && drawing.item.inverted;
  const isGroup = entry.form.kind === "record" || entry.form.kind === "union";
  return {
    path: entry.path,
    inline,
    open,
    lead: leadOf(entry),
    tone: result && !others.length ? toneOf(result === "advanced" ? "full" : result, inverted) : "",
    text: valueText(entry, drawing),
    first: i === 0,
    last: i === all.length - 1,
    flawed: !open && isFlawed(entry, drawing),
    mistakes: open && isGroup && mistakesAt(entry.path, drawing),
    section: open && sectionView(isGroup ? sectionOf(entry) : { common: [entry], rare: [] }, entry.path, drawing),
  };
}

function kindsView(spot: FieldNode, kinds: string[]): object[] {
  const common = COMMON_KINDS[unionOf(spot)] ?? [];
  const views = (names: string[]): object[] => names.map((kind) => ({ kind, label: kindLabel(spot, kind) }));
  if (!common.length) return [{ kinds: views(kinds) }];
  return [
    { heading: t("Editor.usual"), kinds: views(common) },
    { heading: t("Editor.rarer"), kinds: views(kinds.filter((kind) => !common.includes(kind))) },
  ];
}

function controlOf(spot: FieldNode, drawing: Drawing): object {
  const { form } = unwrapped(spot);
  const optional = spot.form.kind === "maybe";
  const sense = meaningOf(spot, drawing.item, drawing.library);
  if (sense) return namingControl(spot, sense, drawing);
  const { value } = spot;
  const text = drawing.memory.refused.get(spot.path)?.text ?? (typeof value === "number" ? `${value}` : (value ?? ""));
  switch (form.kind) {
    case "text":
      return {
        text,
        wide: isProse(spot),
        prose: isProse(spot),
        line: true,
        suggestions: suggestionsFor(spot, drawing),
      };
    case "int": {
      if (fieldOf(spot) !== "advantage") return { text, number: true };
      return { select: choices({ ...spot, value: text }, ["1", "0", "-1"], (one) => valueLabel(spot, one)) };
    }
    case "flag":
      return { flag: true, checked: value === true };
    case "oneOf": {
      const none = optional ? [{ value: "", label: noneLabel(spot) }] : [];
      return { select: [...none, ...choices(spot, form.values, (one) => valueLabel(spot, one))] };
    }
    case "list": {
      const { of } = form;
      if (of.kind === "oneOf")
        return { group: true, wide: true, checks: choices(spot, of.values, (v) => valueLabel(spot, v)) };
      if (of.kind === "text") {
        const chips = textsIn(value).map((word) => ({ value: word, label: word }));
        return { group: true, wide: true, chips, words: true, suggestions: suggestionsFor(spot, drawing) };
      }
      const menu = of.kind === "union" && drawing.memory.open.get(menuKey(spot.path)) === true;
      return {
        group: true,
        wide: true,
        entries: childrenOf(spot).map((entry, i, all) => entryView(entry, i, all, drawing)),
        add: addLabel(spot),
        menuKey: of.kind === "union" && menuKey(spot.path),
        menu: menu && kindsView(spot, Object.keys(of.kinds)),
      };
    }
    default: {
      const section = isObject(value) && sectionView(sectionOf(spot), spot.path, drawing);
      return { group: true, wide: true, optional, checked: !!section, section };
    }
  }
}

function fieldView(spot: FieldNode, drawing: Drawing): object {
  const refused = drawing.memory.refused.get(spot.path);
  const mistakes = [...(refused ? [refused.why] : []), ...mistakesAt(spot.path, drawing)];
  const id = `${drawing.rootId}-${spot.path.replaceAll(".", "-")}`;
  return { id, path: spot.path, label: labelOf(spot), hint: hintOf(spot), mistakes, ...controlOf(spot, drawing) };
}

/** The context of the partial "ds-editor-section". A fold opens by itself if something in it is in use. */
export function sectionView({ common, rare }: Section, path: string, drawing: Drawing): object {
  const key = foldKey(path);
  const { open } = drawing.memory;
  const inUse = rare.filter((spot) => !isDefault(spot) && fieldOf(spot) !== "origin");
  if (path && inUse.length && !open.has(key)) open.set(key, true);
  return {
    fields: common.map((spot) => fieldView(spot, drawing)),
    fold: rare.length > 0 && {
      key,
      open: open.get(key) === true,
      flawed: rare.some((spot) => isFlawed(spot, drawing)),
      names: (path ? rare : inUse).map((spot) => labelOf(spot).toLowerCase()).join(", "),
      fields: open.get(key) ? rare.map((spot) => fieldView(spot, drawing)) : [],
    },
  };
}
