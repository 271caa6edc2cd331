import type { Fight, Fighter } from "../data/fighters.ts";
import { cardOf, characterOf } from "../data/read.ts";
import type { GameActor } from "../platform/documents.ts";
import { spotlightOf } from "../rules/cards/card.ts";
import { requireGm } from "../rules/engine/actors.ts";
import { Refusal } from "../util/refusal.ts";
import { disposeOfLeftovers, makeCopies } from "./copies.ts";
import { world } from "./world.ts";

const marked = (fighter: Fighter): number => fighter.flags.darksol?.moments ?? 0;

/** How often each has had the spotlight: their moves and attacks since the fight began, and what the GM has marked. */
export function momentsIn(fight: Fight): (fighter: Fighter) => number {
  const began = fight._stats.createdTime ?? 0;
  const turns = game.messages
    .filter((message) => (message.timestamp ?? 0) >= began && message.visible)
    .flatMap((message) => cardOf(message) ?? [])
    .map(spotlightOf);
  return (fighter) => Math.max(0, marked(fighter) + turns.filter((uuid) => uuid === fighter.actor?.uuid).length);
}

export async function markMoment(fight: Fight, fighter: Fighter, by: 1 | -1): Promise<void> {
  requireGm(world);
  if (momentsIn(fight)(fighter) + by >= 0)
    await fighter.update({ flags: { darksol: { moments: marked(fighter) + by } } });
}

export interface Joiner {
  actor: GameActor;
  /** How many copies join in its place. With none, it joins in person. */
  copies: number;
}

/** Begins a fight if there is none. Those with no token on the scene join without one. */
export async function joinFight(joiners: Joiner[], current: Fight | null, hidden = false): Promise<void> {
  requireGm(world);
  if (!joiners.length) throw new Refusal("nobodyTicked");
  if (!current) await disposeOfLeftovers();
  // It may have been ended while the prompt was open.
  const fight = game.combats.get(current?.id ?? "") ?? (await Combat.implementation.create({ active: true }));
  if (!fight) return;
  const actors: GameActor[] = [];
  for (const { actor, copies } of joiners) actors.push(...(copies ? await makeCopies(actor, copies) : [actor]));
  const scene = game.scenes.current;
  const joining = actors
    .filter((actor) => !fight.combatants.some((fighter) => fighter.actor === actor))
    .map((actor) => {
      const token = scene?.tokens.find((placed) => placed.actor === actor);
      return {
        actorId: actor.id,
        hidden: !!token?.hidden || (hidden && !characterOf(actor)),
        ...(token && { tokenId: token.id, sceneId: scene?.id }),
      };
    });
  await fight.createEmbeddedDocuments("Combatant", joining);
}
