import { type ItemState, ofType } from "../../rules/actors/items.ts";
import { TIERS } from "../../rules/content/consequence.ts";
import type { Option } from "../../rules/content/move.ts";
import { isObject } from "../../util/shape.ts";
import { total } from "../../rules/sum.ts";
import { type Catalog, isKnown, lineageOf, meaningOf, travels } from "../editor/senses.ts";
import { childrenOf, fieldOf, isAmong, rootOf, type FieldNode, spotsIn } from "../editor/spots.ts";

/** Something in an item that cannot work as written. It is worded by the string "Mistake.<reason>". */
export interface Mistake {
  path: string;
  reason: string;
  details: Record<string, string | number>;
}

type Report = (path: string, reason: string, details?: Mistake["details"]) => void;

/** These do nothing while they are empty. */
const NEEDED = [
  "when-is",
  "picks-lists",
  "pick-lists",
  "picks-list",
  "options-list",
  "options-into",
  "grant-move",
  "move-move",
  "playsAs-move",
  "following-charter",
  "immunity-tags",
  "note-text",
  "eitherWant-wants",
  "lists-options",
  "lists-options-text",
  "groups-options-label",
  "approaches-label",
  "limits-text",
  "statSets",
];

/** A count this high is the way to say "all of them". */
const EVERY_OPTION = 99;

function checkSpot(spot: FieldNode, ids: Set<string>, item: ItemState, catalog: Catalog, report: Report): void {
  const { path, value } = spot;
  const isEntry = spot.parent?.form.kind === "list";
  if (isEntry && typeof value === "string") return;
  if (!isEntry && isAmong(NEEDED, spot) && (value === "" || (Array.isArray(value) && !value.length))) {
    report(path, "empty");
  }
  if (fieldOf(spot) === "id") {
    const id = JSON.stringify([spot.trail, value]);
    if (ids.has(id) || !value) report(spot.parent?.path ?? "", "twin");
    ids.add(id);
  }
  const sense = meaningOf(spot, item, catalog);
  for (const name of sense ? [value].flat() : []) {
    if (sense && name && typeof name === "string" && !isKnown(sense, name, catalog)) {
      report(path, sense.names === "item" ? "deadItem" : sense.names === "list" ? "deadList" : "deadValue", { name });
    }
  }
}

function checkMove(move: ItemState<"move">, spots: readonly FieldNode[], catalog: Catalog, report: Report): void {
  const line = lineageOf(move, catalog);
  if (line.at(-1)?.playsAs?.move === move.slug) {
    report("playsAs", "circle", { names: [...line, move].map(({ name }) => name).join(" → ") });
  }
  const lists = line.flatMap((known) => known.lists);
  const rolled = line.some(({ rolls, fixed }) => rolls.length > 0 || fixed);
  const optionsIn = (ids: string[]): Option[] => lists.filter(({ id }) => ids.includes(id)).flatMap((l) => l.options);

  for (const result of move.rolls.length && !move.playsAs ? TIERS : []) {
    const fitting = move.outcomes.filter(({ results }) => !results.length || results.includes(result));
    if (!fitting.length) report("outcomes", `lacks.${result}`);
  }
  move.outcomes.forEach(({ results, text, picks }, i) => {
    const told = move.outcomes.some((other) => other.text && other.results.some((result) => results.includes(result)));
    if (!text && !told && !picks.length && !move.playsAs) report(`outcomes.${i}.text`, "noText");
    if (results.length && !rolled && !travels(move)) report(`outcomes.${i}.results`, "noRoll");
    picks.forEach(({ lists: ids, count, repeat, optional }, p) => {
      const offered = total(optionsIn(ids).map(({ cost }) => ({ amount: cost })));
      if (offered && count > offered && count < EVERY_OPTION && !repeat && !optional) {
        report(`outcomes.${i}.picks.${p}.count`, "tooMany", { count, offered });
      }
    });
  });

  const named = spots
    .filter((spot) => meaningOf(spot, move, catalog)?.names === "list")
    .flatMap(({ value }) => [value].flat());
  move.lists.forEach(({ id }, i) => {
    if (!named.includes(id)) report(`lists.${i}`, "unusedList");
  });
  const holds = spots.some(({ value }) => isObject(value) && value.type === "hold");
  if (move.spends.length && !holds && !move.playsAs) report("spends", "noHold");
}

const lentBy = ({ effects }: ItemState<"move">, catalog: Catalog): ItemState<"move">[] =>
  ofType(
    effects.flatMap((effect) => (effect.type === "grant" && catalog.find("move", effect.move)) || []),
    "move",
  );

function checkGrants(move: ItemState<"move">, catalog: Catalog, report: Report): void {
  const trails = [[move]];
  const seen = new Set<string>();
  for (const trail of trails) {
    for (const next of lentBy(trail.at(-1) ?? move, catalog)) {
      if (next.slug === move.slug) {
        return report("effects", "circle", { names: [...trail, move].map(({ name }) => name).join(" → ") });
      }
      if (!seen.has(next.slug)) trails.push([...trail, next]);
      seen.add(next.slug);
    }
  }
}

/** Each field that counts picks, with the field beside it that offers them. */
const COUNTS: [count: string, offers: string][] = [
  ["theme-choose", "options"],
  ["kit-choose", "options"],
  ["gear-count", "options"],
  ["groups-count", "options"],
  ["least", "prompts"],
];

function checkCount(spot: FieldNode, report: Report): void {
  const [, offers] = COUNTS.find(([name]) => isAmong([name], spot)) ?? [];
  const list = offers && spot.parent && childrenOf(spot.parent).find((other) => fieldOf(other) === offers);
  const offered = list ? childrenOf(list).length : Infinity;
  const count = Number(spot.value);
  if (count > offered) report(spot.path, "tooMany", { count, offered });
}

export function mistakesIn(item: ItemState, catalog: Catalog): Mistake[] {
  const mistakes: Mistake[] = [];
  const report: Report = (path, reason, details = {}) => void mistakes.push({ path, reason, details });
  const spots = spotsIn(rootOf(item.type, item));
  const ids = new Set<string>();
  for (const spot of spots) {
    checkSpot(spot, ids, item, catalog, report);
    checkCount(spot, report);
  }
  if (item.type === "move") {
    checkMove(item, spots, catalog, report);
    checkGrants(item, catalog, report);
  }
  if (item.type === "gear" && item.uses.value > item.uses.max) report("uses.value", "overfull");
  return mistakes;
}
