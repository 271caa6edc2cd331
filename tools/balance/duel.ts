import { attacksOf } from "../../src/rules/actors/attacks.ts";
import { inBattle } from "../../src/rules/actors/battle.ts";
import type { ActorState } from "../../src/rules/actors/state.ts";
import { strikeAt } from "../../src/rules/consequences/blows.ts";
import { readRoll } from "../../src/rules/consequences/read.ts";
import type { Library } from "../../src/rules/content/library.ts";
import { type Tier, tierOf } from "../../src/rules/dice.ts";
import type { AttackProfile } from "../../src/rules/gear/attack-profile.ts";
import { blowEditsShape } from "../../src/rules/harm/blow.ts";
import { resolveBlow } from "../../src/rules/harm/resolve.ts";
import { blowAgainst, struckWith } from "../../src/rules/harm/victim.ts";
import { BY_THE_BOOK } from "../../src/rules/house.ts";
import { composeFor } from "../../src/rules/rolls/compose.ts";
import { planRoll } from "../../src/rules/rolls/plan.ts";
import { SEGMENTS } from "../../src/rules/sol.ts";
import { total } from "../../src/rules/sum.ts";
import { type IncomingHarm, incomingHarm } from "../../src/rules/wounds/incoming.ts";
import { npcHealth } from "../../src/rules/wounds/sol.ts";
import { best } from "../../src/util/lists.ts";
import { parse } from "../../src/util/shape.ts";
import type { Foe } from "./fighters.ts";

const DUELS = 1000;
const MOST_EXCHANGES = 20;

/** What one exchange between a character and a foe can come to. */
interface Matchup {
  modifier: number;
  dealt: Record<Tier, number>;
  taken: number;
  frail: boolean;
}

/** The share of duels that the character wins, and the mean harm that they take. */
export interface Score {
  won: number;
  taken: number;
}

function harmTo(victim: ActorState, incoming: IncomingHarm): number {
  const blow = blowAgainst(incoming, { victim, draft: parse(blowEditsShape), house: BY_THE_BOOK });
  return resolveBlow(blow).sum.value;
}

/** The most that any of the foe's own weapons gets through to this character. */
export function worstBlow(character: ActorState, { state }: Foe): number {
  const incoming = incomingHarm({ key: "counter", from: state.ref, to: character.ref, battle: true });
  return Math.max(...attacksOf(state).map((attack) => harmTo(character, struckWith(incoming, state, attack))));
}

function matchupWith(attack: AttackProfile, character: ActorState, foe: Foe, library: Library): Matchup {
  const combat = library.findMove("go-into-combat");
  if (!combat) throw new Error("The packs have no Go Into Combat.");
  const { roll } = planRoll(inBattle(character), composeFor(undefined, library, combat), {
    attack,
    targets: [foe.state],
  });
  const dealtOn = (fixed: Tier): number => {
    const picks = { [`${combat.slug}~edge`]: ["terrible-harm"] };
    const strike = strikeAt(readRoll({ ...roll, fixed, picks }), foe.state.ref);
    return strike ? harmTo(foe.state, strike) : 0;
  };
  return {
    modifier: total(roll.modifiers),
    dealt: { miss: 0, partial: dealtOn("partial"), full: dealtOn("full") },
    taken: worstBlow(character, foe),
    frail: foe.frail,
  };
}

/** A six-sided die that follows from the seed, by the Park–Miller generator. */
function seededDie(seed: number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = seed;
  return () => {
    state = (state * 48271) % modulus;
    return 1 + (state % 6);
  };
}

/** Both sides trade harm until one is dying. On a miss, the GM's move is the foe's blow. */
function fight(matchup: Matchup, die: () => number): Score {
  let [dealt, taken] = [0, 0];
  const isBeaten = (): boolean => ["dying", "dead"].includes(npcHealth(dealt, matchup.frail));
  for (let i = 0; i < MOST_EXCHANGES && !isBeaten() && taken < SEGMENTS; i++) {
    dealt += matchup.dealt[tierOf(die() + die() + matchup.modifier)];
    taken += matchup.taken;
  }
  return { won: Number(isBeaten() && taken < SEGMENTS), taken: Math.min(taken, SEGMENTS) };
}

export const meanOf = (scores: Score[]): Score => ({
  won: scores.reduce((sum, { won }) => sum + won, 0) / scores.length,
  taken: scores.reduce((sum, { taken }) => sum + taken, 0) / scores.length,
});

/** Many duels, with whichever weapon does best. Every weapon meets the same dice. */
export function duels(character: ActorState, foe: Foe, library: Library, seed = 1): Score {
  const scores = attacksOf(character).map((attack) => {
    const [matchup, die] = [matchupWith(attack, character, foe, library), seededDie(seed)];
    return meanOf(Array.from({ length: DUELS }, () => fight(matchup, die)));
  });
  return best(scores, ({ won, taken }) => won * SEGMENTS - taken) ?? { won: 0, taken: SEGMENTS };
}
