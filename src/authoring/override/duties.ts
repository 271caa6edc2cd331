import type { Consequence } from "../../rules/content/consequence.ts";
import type { Effect } from "../../rules/content/effect.ts";
import { causesIn, isCommonMove, type Move } from "../../rules/content/move.ts";
import { isFightMove } from "../../rules/content/roles.ts";
import { withRoles } from "../../rules/content/legacy.ts";
import { unique } from "../../util/lists.ts";
import type { ItemCatalog } from "../check/catalog.ts";
import { aimedAt, partIdsOf } from "./dependents.ts";

/** The move and those whose results it inherits. */
export function withInherited(move: Move, catalog: ItemCatalog): Move[] {
  const chain = [move];
  for (const { playsAs } of chain) {
    const base = playsAs && playsAs.results !== "own" && catalog.find("move", playsAs.move);
    if (base && base.type === "move" && !chain.some(({ slug }) => slug === base.slug)) chain.push(base);
  }
  return chain;
}

const consequencesIn = (moves: readonly Move[]): Consequence[] =>
  moves.flatMap(causesIn).flatMap(({ consequences }) => consequences);

const causes = (moves: readonly Move[], type: Consequence["type"]): boolean =>
  consequencesIn(moves).some((consequence) => consequence.type === type);

function revises(move: Move, chain: readonly Move[], how: "help" | "interfere"): boolean {
  const changesRoll = consequencesIn(chain).some((one) => one.type === "revise" && one.kind === how);
  return move.occasion === "help" && changesRoll;
}

const calledFor =
  (wanted: Move["occasion"]) =>
  ({ occasion }: Move): boolean =>
    occasion === wanted;

/** What the rest of the game relies on a move for. Each is shown as the string "Duty.<key>". */
const DUTY_TESTS = {
  common: isCommonMove,
  help: calledFor("help"),
  harm: calledFor("harm"),
  "session-start": calledFor("session-start"),
  "session-end": calledFor("session-end"),
  downtime: calledFor("downtime"),
  travel: calledFor("travel"),
  journey: calledFor("journey"),
  scout: calledFor("scout"),
  navigate: calledFor("navigate"),
  camp: calledFor("camp"),
  provisions: calledFor("provisions"),
  fight: isFightMove,
  strikes: (_move, chain) => causes(chain, "strike") && chain.some(({ armed }) => armed),
  inverted: (_move, chain) => chain.some(({ inverted }) => inverted),
  helps: (move, chain) => revises(move, chain, "help"),
  interferes: (move, chain) => revises(move, chain, "interfere"),
  following: (_move, chain) => chain.some(({ following }) => following),
  fortune: (_move, chain) => causes(chain, "fortune"),
  jobs: (_move, chain) => causes(chain, "jobs"),
  ritual: ({ role }) => role === "ritual",
  "session-hx": ({ role }) => role === "session-hx",
  "lent-weapon": ({ role }) => role === "lent-weapon",
} satisfies Record<string, (move: Move, chain: readonly Move[]) => boolean> &
  Record<Exclude<Move["occasion"], "any">, unknown>;

export type Duty = keyof typeof DUTY_TESTS;
export const DUTIES = Object.keys(DUTY_TESTS) as Duty[];

export function dutiesOf(given: Move, catalog: ItemCatalog): Duty[] {
  const move = withRoles(given);
  const chain = withInherited(move, catalog);
  return DUTIES.filter((duty) => DUTY_TESTS[duty](move, chain));
}

/** What the original does, and a move that takes its place does not. */
export interface Losses {
  duties: Duty[];
  consequences: Consequence["type"][];
  effects: Effect["type"][];
  cost: boolean;
  /** The names of the items whose effects are aimed at a list, option or approach that is gone. */
  stranded: string[];
}

const missingFrom = <T>(now: readonly T[], before: readonly T[]): T[] =>
  unique(before).filter((one) => !now.includes(one));

export function lossesOf(move: Move, original: Move, catalog: ItemCatalog): Losses {
  const lost = <T>(of: (version: Move) => T[]): T[] => missingFrom(of(move), of(original));
  const gone = lost(partIdsOf);
  const stranded = aimedAt(original, catalog).filter(({ id }) => gone.includes(id));
  return {
    duties: lost((version) => dutiesOf(version, catalog)),
    consequences: lost((version) => consequencesIn(withInherited(version, catalog)).map(({ type }) => type)),
    effects: lost(({ effects }) => effects.map(({ type }) => type)),
    cost: !!original.cost && !move.cost,
    stranded: unique(stranded.map(({ by }) => by)),
  };
}
