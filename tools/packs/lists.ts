import { type Condition, condition } from "../../src/rules/content/condition.ts";
import { type Consequence, consequence } from "../../src/rules/content/consequence.ts";
import { type Effect, effect } from "../../src/rules/content/effect.ts";
import { type Move, type OptionList, type Picks, picks } from "../../src/rules/content/move.ts";
import type { Report } from "../problems.ts";
import { partsOf } from "./conform.ts";
import { findIn, type Source } from "./source.ts";

const asMove = (source: Source): Partial<Move> => (source.type === "move" ? source.system : {});
const listsOf = (sources: readonly Source[]): OptionList[] => sources.flatMap((source) => asMove(source).lists ?? []);

/** The source, then each move that it plays as. */
function lineage(source: Source, library: readonly Source[], report: Report): Source[] {
  const line: Source[] = [];
  let next: Source | undefined = source;
  while (next && !line.includes(next)) {
    line.push(next);
    next = findIn(library, "move", asMove(next).playsAs?.move ?? "");
  }
  if (next === source) {
    report("system.playsAs.move", `goes in a circle: ${[...line, source].map(({ slug }) => slug).join(" > ")}`);
  }
  return line;
}

/** Every list and option that a source names must be one that can reach its card. */
export function checkLists(source: Source, library: readonly Source[], report: Report): void {
  const near = { lists: listsOf(lineage(source, library, report)), where: "this move or one that it plays as" };
  const anywhere = { lists: listsOf([source, ...library]), where: "any move" };
  const expectList = (scope: typeof near, id: string, path: string): void => {
    if (id && !scope.lists.some((list) => list.id === id)) report(path, `there is no list "${id}" in ${scope.where}`);
  };
  const expectLists = (ids: string[], path: string): void =>
    ids.forEach((id, index) => expectList(near, id, `${path}.${index}`));

  const move = asMove(source);
  // Effects act on other moves' cards, and these two kinds take the move's outcomes or options along.
  const travels = source.type !== "move" || move.effects?.some(({ type }) => type === "results" || type === "options");

  expectLists(move.spends ?? [], "system.spends");
  for (const { form, value, path } of partsOf(source.form, source)) {
    if (form === picks) expectLists((value as Picks).lists, `${path}.lists`);
    else if (form === consequence) {
      const given = value as Consequence;
      if (given.type === "pick") expectLists(given.lists, `${path}.lists`);
    } else if (form === effect) {
      const given = value as Effect;
      if (given.type === "picks") expectList(anywhere, given.list, `${path}.list`);
      if (given.type !== "options") continue;
      expectList(near, given.list, `${path}.list`);
      expectList(anywhere, given.into, `${path}.into`);
    } else if (form === condition && (value as Condition).on === "picked") {
      const { lists, where } = travels || path.startsWith("system.effects.") ? anywhere : near;
      for (const [index, id] of (value as Condition).is.entries()) {
        if (!id || lists.some(({ options }) => options.some((option) => option.id === id))) continue;
        report(`${path}.is.${index}`, `there is no option "${id}" in ${where}`);
      }
    }
  }
}
