import { effectsIn, ofType } from "../actors/items.ts";
import { type ActorState, effectsOf } from "../actors/state.ts";
import { actorRefShape } from "../actors/ref.ts";
import type { Move } from "../content/move.ts";
import { flag, list, maybe, oneOf, record, text, type Value } from "../../util/shape.ts";
import { SIZES } from "../stats.ts";
import { part, partShape, phrase, total } from "../sum.ts";
import { isInUse, weaponHarm, weaponTags } from "./gear.ts";

/** Whatever a blow is struck with: a weapon, a spell, bare hands, a gang. */
export const attackProfileShape = record({
  /** Tells it from the wielder's other arms. */
  id: text(),
  /** Empty for bare hands. */
  name: text(),
  harm: list(partShape),
  tags: list(text()),
  size: oneOf(SIZES),
  /** The item to mark, and the path there, when it needs a reload or a refill. */
  item: maybe(record({ uuid: text(), path: text(), spent: flag() })),
  /** A following that deals and takes the blows for its leader. */
  wielder: maybe(actorRefShape),
});
export type AttackProfile = Value<typeof attackProfileShape>;

const plain = { size: "lone", item: null, wielder: null } as const;

export const BARE_HANDS: AttackProfile = {
  ...plain,
  id: "unarmed",
  name: "",
  harm: [phrase("unarmed", 1)],
  tags: ["unarmed"],
};

/** The weapon that a move brings with it, if any. */
export function moveAttack(move: Move, actorState: ActorState): AttackProfile | undefined {
  if (!move.weapon) return undefined;
  const { harm, tags, spent } = move.weapon;
  const owned = ofType(actorState.ownedItems, "move").find(({ slug }) => slug === move.slug);
  const item = owned ? { uuid: owned.uuid, path: "weapon.spent", spent } : null;
  return { ...plain, id: owned?.id ?? move.slug, name: move.name, harm: [part(move.name, harm)], tags, item };
}

export function weaponAttacks(actorState: ActorState): AttackProfile[] {
  return ofType(actorState.ownedItems, "weapon")
    .filter(isInUse)
    .map((weapon) => ({
      ...plain,
      id: weapon.id,
      name: weapon.name,
      harm: weaponHarm(weapon),
      tags: weaponTags(weapon),
      item: { uuid: weapon.uuid, path: "spent", spent: weapon.spent },
    }));
}

/** A move that only plays as another lends its weapon to that move. */
export function lentAttacks(actorState: ActorState, slugs: readonly string[]): AttackProfile[] {
  const lenders = effectsIn(actorState.sources, "swap").flatMap(({ source }) => source.move ?? []);
  return lenders
    .filter(({ playsAs, outcomes }) => playsAs && slugs.includes(playsAs.move) && outcomes.length === 0)
    .flatMap((move) => moveAttack(move, actorState) ?? []);
}

/** The arm in these hands: a Giant's is never less than a small gang's. */
export function wielded(arm: AttackProfile, actorState: ActorState): AttackProfile {
  if (arm.wielder) return arm;
  return effectsOf(actorState, "scale").reduce(
    (held, { source, effect }) => {
      const lack = effect.harm - total(held.harm);
      return {
        ...held,
        harm: lack > 0 ? [...held.harm, part(source.name, lack)] : held.harm,
        size: SIZES.indexOf(effect.size) > SIZES.indexOf(held.size) ? effect.size : held.size,
      };
    },
    { ...arm, size: actorState.size },
  );
}
