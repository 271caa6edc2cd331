import { isEqual } from "../../../util/paths.ts";
import { baseSituation } from "../../actors/state.ts";
import { byTheLibrary } from "../../cards/by-the-library.ts";
import type { Card } from "../../cards/card.ts";
import { incomingHarmOfCard } from "../../cards/changes.ts";
import type { Library } from "../../content/library.ts";
import type { Move } from "../../content/move.ts";
import { weaponHarm } from "../../gear/gear.ts";
import type { Pool } from "../../held.ts";
import { spendingMove, spendOptions } from "../../rolls/hold.ts";
import { total } from "../../sum.ts";
import type { IncomingHarm } from "../../wounds/incoming.ts";
import { linkedActor, repertoireOf, speaksFor } from "../actors.ts";
import { isByGm } from "../cards/log.ts";
import type { ActorDoc, CardDoc } from "../documents.ts";
import type { World } from "../world.ts";
import { attemptWith, planOf } from "./attempt.ts";

/** Why a blow on a player's card cannot be taken on trust. */
export type Doubt = "unseen" | "unlike";

const poolSpentBy = ({ wants }: Card): Pool | undefined =>
  wants.flatMap(({ change, cost }) => (cost && change.type === "hold" ? change.pool : []))[0];

/** The moves that the card could be: the roller's own of that slug, or each of the library's ways to spend its hold. */
function movesBehind(world: World, roller: ActorDoc, card: Card<"move">, library: Library): Move[] {
  const known = repertoireOf(world, roller, library);
  const own = known.moves.flatMap(({ move }) => (move.slug === card.move.slug ? move : []));
  const [pool, move] = [poolSpentBy(card), library.findMove(card.move.slug)];
  if (!pool) return own;
  if (!move || !own.length) return [];
  return spendOptions(move, pool, baseSituation(known.state)).map((option) => spendingMove(move, option, pool));
}

/** A player can write any weapon onto their own sheet. One more than the library's best allows for its being metal. */
function mostHarm(library: Library): number {
  const weapons = library.all("weapon").map((weapon) => total(weaponHarm(weapon)));
  return 1 + Math.max(0, ...weapons, ...library.all("move").map(({ weapon }) => weapon?.harm ?? 0));
}

/**
 * The blows of the same roll, made again from the sheets and by the library's rules. From the card come only what its
 * player rolled and chose, and the facts of the story.
 */
function blowsBySheet(world: World, card: Card<"move">, library: Library): IncomingHarm[] {
  const roller = linkedActor(world, card.roller.uuid);
  if (!roller) return [];
  const { situation, targets, dice, modifiers, advantage, revisions, struck, picks, area } = card;
  const decisions = {
    targets,
    attack: card.arm?.id,
    facts: situation.fact,
    approach: situation.approach?.[0],
    following: card.following?.uuid,
  };
  return movesBehind(world, roller, card, library).flatMap((move) => {
    const { roll } = planOf(world, attemptWith(world, roller, move, library), decisions);
    if (total(roll.arm?.harm ?? []) > mostHarm(library)) return [];
    // The foe's own blow may have landed since, and changed how hurt the roller is.
    const { harm = [], health = [], stat = [] } = situation;
    const made = { ...roll, situation: { ...roll.situation, harm, health, stat }, dice, modifiers, advantage };
    const chosen = { revisions, struck, picks, area, blows: {}, guards: {} };
    const again = byTheLibrary({ ...card, ...made, ...chosen }, library);
    // A spend's one outcome is in no move of the library, but has just been made from one.
    const sections = poolSpentBy(card) ? { sections: roll.sections.slice(0, 1) } : {};
    return incomingHarmOfCard({ ...again, ...sections });
  });
}

/** Less harm is no cause for doubt: a bonus against the wounded applies to a foe whom this very blow has hurt. */
const isWithin = (claimed: IncomingHarm, own: IncomingHarm): boolean =>
  total(claimed.harm) <= total(own.harm) && isEqual(termsOf(claimed), termsOf(own));

const termsOf = ({ harm: _harm, from, to, ...rest }: IncomingHarm): unknown[] => [from?.uuid, to.uuid, to.kind, rest];

/** Gives the doubt, if any, about each blow on a card. Only a GM's client knows enough to ask. */
export function doubtsOn(world: World, doc: CardDoc, library: Library): (blow: IncomingHarm) => Doubt | undefined {
  const { card, author } = doc;
  let own: IncomingHarm[] | undefined;
  return (claimed) => {
    if (isByGm(world, doc)) return undefined;
    if (!world.isInSight(claimed.to.uuid)) return "unseen";
    if (card.type !== "move" || !speaksFor(world, author, card.roller.uuid)) return "unlike";
    own ??= blowsBySheet(world, card, library);
    return own.some((blow) => isWithin(claimed, blow)) ? undefined : "unlike";
  };
}
