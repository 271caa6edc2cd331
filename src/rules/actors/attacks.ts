import { best, unique } from "../../util/lists.ts";
import { ofType } from "../content/items.ts";
import type { Move } from "../content/move.ts";
import type { AttackProfile } from "../gear/attack-profile.ts";
import { isInUse, weaponHarm, weaponTags } from "../gear/gear.ts";
import { part, phrase, total } from "../sum.ts";
import { type ActorState, effectsOf, sizeOf } from "./state.ts";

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

const lendsTo = ({ role, playsAs }: Move, slugs: readonly string[]): boolean =>
  role === "lent-weapon" && !!playsAs && slugs.includes(playsAs.move);

/** The weapons that other moves lend to a move with one of these slugs. */
export function lentAttacks(state: ActorState, slugs: readonly string[]): AttackProfile[] {
  return state.sources
    .flatMap(({ move }) => move ?? [])
    .filter((move) => lendsTo(move, slugs))
    .flatMap((move) => moveAttack(move, state) ?? []);
}

/** Someone as they make a move with this attack. A lent weapon's stat swap goes only with that weapon. */
export function armedWith(state: ActorState, slugs: readonly string[], attack?: AttackProfile): ActorState {
  const sources = state.sources.map((source) => {
    const { move, effects } = source;
    const idle = move && lendsTo(move, slugs) && moveAttack(move, state)?.id !== attack?.id;
    return idle ? { ...source, effects: effects.filter(({ type }) => type !== "swap") } : source;
  });
  return { ...state, sources };
}

/** The best of these weapons. Bare hands are better only if an effect has made them so, as a Giant's are. */
export function bestAttack(state: ActorState, weapons: readonly AttackProfile[]): AttackProfile {
  const hands = wielded(BARE_HANDS, state);
  const rivals = total(hands.harm) > total(BARE_HANDS.harm) ? [...weapons, hands] : weapons;
  const found = best(rivals, ({ harm, item }) => (item?.spent ? -1 : total(harm)));
  return found && found !== hands ? found : BARE_HANDS;
}

/** What someone could attack with outside a move, their best first. */
export function attacksOf(state: ActorState): AttackProfile[] {
  const weapons = [...state.attacks, ...weaponAttacks(state)];
  return unique([bestAttack(state, weapons), ...weapons, BARE_HANDS]);
}

/** The attack with its wielder's size applied. The harm that comes with a size is their own, and no weapon's. */
export function wielded(attack: AttackProfile, state: ActorState): AttackProfile {
  if (attack.wielder) return attack;
  const own = best(effectsOf(state, "scale"), ({ effect }) => effect.harm);
  const outdoes = own && attack.id === BARE_HANDS.id && own.effect.harm > total(attack.harm);
  return { ...attack, harm: outdoes ? [part(own.source.name, own.effect.harm)] : attack.harm, size: sizeOf(state) };
}
