import type { Move } from "../content/move.ts";
import { hasWord, type Situation } from "../content/situation.ts";
import type { ActorState } from "./state.ts";

/** The one fact that the rules can tell for themselves. It holds on both sides of a combat move or an NPC's attack. */
export const IN_BATTLE = "in battle";

export const COMBAT = "combat";

export const isCombat = ({ tags }: Pick<Move, "tags">): boolean => hasWord(tags, COMBAT);

export const isBattle = ({ fact = [] }: Situation): boolean => hasWord(fact, IN_BATTLE);

/** Someone with these facts true, in place of those on their sheet. */
export const withFacts = (state: ActorState, facts: string[]): ActorState => ({
  ...state,
  sheet: { ...state.sheet, facts },
});

/** Someone as they are in a battle, if there is one. Otherwise their sheet says whether they are in one. */
export function inBattle(state: ActorState, battle = true): ActorState {
  const { facts } = state.sheet;
  return battle && !hasWord(facts, IN_BATTLE) ? withFacts(state, [...facts, IN_BATTLE]) : state;
}
