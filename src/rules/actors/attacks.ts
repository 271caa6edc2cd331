import { best } from "../../util/lists.ts";
import { ofType } from "../content/items.ts";
import type { Move } from "../content/move.ts";
import type { AttackProfile } from "../gear/attack-profile.ts";
import { isInUse, weaponHarm, weaponTags } from "../gear/gear.ts";
import { SIZES } from "../stats.ts";
import { part, phrase, total } from "../sum.ts";
import { type ActorState, effectsOf } from "./state.ts";

const plain = { size: "lone", item: null, wielder: null } as const;

export const BARE_HANDS: AttackProfile = {
  ...plain,
  id: "unarmed",
  name: "",
  harm: [phrase("unarmed", 1)],
  tags: ["unarmed"],
};

/** The weapon that a move brings with it, if any. */
export function moveAttack(move: Move, state: ActorState): AttackProfile | undefined {
  if (!move.weapon) return undefined;
  const { harm, tags, spent } = move.weapon;
  const owned = ofType(state.items, "move").find(({ slug }) => slug === move.slug);
  const item = owned ? { uuid: owned.uuid, path: "weapon.spent", spent } : null;
  return { ...plain, id: owned?.id ?? move.slug, name: move.name, harm: [part(move.name, harm)], tags, item };
}

export function weaponAttacks(state: ActorState): AttackProfile[] {
  return ofType(state.items, "weapon")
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

/** The weapons that other moves lend to a move with one of these slugs. */
export function lentAttacks(state: ActorState, slugs: readonly string[]): AttackProfile[] {
  return state.sources
    .flatMap(({ move }) => move ?? [])
    .filter(({ role, playsAs }) => role === "lent-weapon" && playsAs && slugs.includes(playsAs.move))
    .flatMap((move) => moveAttack(move, state) ?? []);
}

/** What someone could attack with outside a move, their best first and bare hands last. */
export function attacksOf(state: ActorState): AttackProfile[] {
  const weapons = [...state.attacks, ...weaponAttacks(state)];
  const first = best(weapons, ({ harm, item }) => (item?.spent ? -1 : total(harm)));
  return [...(first ? [first] : []), ...weapons.filter((attack) => attack !== first), BARE_HANDS];
}

/** The attack with its wielder's size applied. A Giant's, for example, is at least a small gang's. */
export function wielded(attack: AttackProfile, state: ActorState): AttackProfile {
  if (attack.wielder) return attack;
  return effectsOf(state, "scale").reduce(
    (held, { source, effect }) => {
      const lack = effect.harm - total(held.harm);
      return {
        ...held,
        harm: lack > 0 ? [...held.harm, part(source.name, lack)] : held.harm,
        size: SIZES.indexOf(effect.size) > SIZES.indexOf(held.size) ? effect.size : held.size,
      };
    },
    { ...attack, size: state.size },
  );
}
