import type { ItemState, ItemType } from "../../rules/actors/items.ts";
import type { Subject } from "../../rules/content/condition.ts";
import { TIERS } from "../../rules/content/consequence.ts";
import { ARMOR_KINDS } from "../../rules/content/gear.ts";
import { DEAD } from "../../rules/harm/sol.ts";
import { type Family, isObject } from "../../util/shape.ts";
import { ROLL_STATS, FOLLOWINGS } from "../../rules/stats.ts";
import { unique } from "../../rules/sum.ts";
import { fieldOf, lookUp, type FieldNode } from "./spots.ts";

/** The content that an item may refer to. */
export interface Catalog {
  find(type: ItemType, slug: string): ItemState | undefined;
  all<T extends ItemType>(type: T): ItemState<T>[];
}

export const familyOf = (type: ItemType): Family => (type === "weapon" || type === "armor" ? "gear" : type);

/** What a stored text stands for. One with no sense is only words. */
export type FieldMeaning =
  | { names: "item"; families: Family[] }
  /** `near` are those at hand. `far` are those of other moves, where they too can be meant. */
  | { names: "list" | "option" | "charterOption" | "approach" | "value"; near: string[]; far: string[] };

const CONDITION_VALUES: Partial<Record<Subject, readonly string[]>> = {
  stat: ROLL_STATS,
  wearing: ["naked", ...ARMOR_KINDS],
  target: ["pc", "npc", "following"],
  result: [...TIERS, "advanced"],
  harm: Array.from({ length: DEAD + 1 }, (_, harm) => `${harm}`),
  following: FOLLOWINGS,
};

const SENSES = {
  "move-owner": "owner",
  "picks-lists": "ownList",
  "pick-lists": "ownList",
  "move-spends": "ownList",
  "options-list": "ownList",
  "picks-list": "anyList",
  "options-into": "anyList",
  excludes: "charterOption",
} as const;

/** The subject of the condition whose values these are. */
export function subjectOf(spot: FieldNode): Subject | undefined {
  const holder = (spot.form.kind === "list" ? spot.parent : spot.parent?.parent)?.value;
  return fieldOf(spot) === "is" && isObject(holder) ? (holder.on as Subject) : undefined;
}

/** The move, then each that it plays as. */
export function lineageOf(item: ItemState, catalog: Catalog): ItemState<"move">[] {
  const line: ItemState<"move">[] = [];
  for (let next: ItemState | undefined = item; next?.type === "move";) {
    const { slug, playsAs }: ItemState<"move"> = next;
    if (line.some((move) => move.slug === slug)) break;
    line.push(next);
    next = catalog.find("move", playsAs?.move ?? "");
  }
  return line;
}

/** Whether its outcomes or options are put on other moves' cards. */
export const travels = (item: ItemState): boolean =>
  item.type !== "move" || item.effects.some(({ type }) => type === "results" || type === "options");

/** For a text, or a list of texts. */
export function meaningOf(spot: FieldNode, item: ItemState, catalog: Catalog): FieldMeaning | undefined {
  const form = spot.form.kind === "list" || spot.form.kind === "maybe" ? spot.form.of : spot.form;
  if (form.kind !== "text") return undefined;
  if (form.refers) return { names: "item", families: [form.refers] };

  const ids = (of: (move: ItemState<"move">) => { id: string }[], far: boolean): { near: string[]; far: string[] } => {
    const among = (moves: ItemState<"move">[]): string[] => unique(moves.flatMap(of).map(({ id }) => id));
    return { near: among(lineageOf(item, catalog)), far: far ? among(catalog.all("move")) : [] };
  };
  const subject = subjectOf(spot);
  const abroad = travels(item) || spot.path.startsWith("effects.");
  const sense = subject ?? lookUp(SENSES, spot);
  switch (sense) {
    case "move":
      return { names: "item", families: ["move"] };
    case "owner":
      return { names: "item", families: ["theme", "race"] };
    case "ownList":
    case "anyList":
      return { names: "list", ...ids(({ lists }) => lists, sense === "anyList") };
    case "picked":
      return { names: "option", ...ids(({ lists }) => lists.flatMap(({ options }) => options), abroad) };
    case "approach":
      return { names: "approach", ...ids(({ approaches }) => approaches, abroad) };
    case "charterOption": {
      const options = item.type === "charter" ? item.groups.flatMap((group) => group.options) : [];
      const holder = spot.parent?.value;
      const others = options.map(({ id }) => id).filter((id) => !isObject(holder) || id !== holder.id);
      return { names: "charterOption", near: others, far: [] };
    }
    default: {
      const values = subject && CONDITION_VALUES[subject];
      return values && { names: "value", near: [...values], far: [] };
    }
  }
}

export function referent(families: readonly Family[], slug: string, catalog: Catalog): ItemState | undefined {
  return families.map((family) => catalog.find(family, slug)).find(Boolean);
}

export function isKnown(sense: FieldMeaning, value: string, catalog: Catalog): boolean {
  if (sense.names === "item") return !!referent(sense.families, value, catalog);
  return sense.near.includes(value) || sense.far.includes(value);
}
