import { characterOf, npcOf } from "../../data/read.ts";
import type { GameActor } from "../../platform/documents.ts";
import { queue } from "../../util/queue.ts";
import { icon } from "../../platform/system.ts";
import { type Health, npcState, solState } from "../../rules/harm/sol.ts";
import { hitPointsAt } from "../actors.ts";

export function healthOf(actor: GameActor): Health | undefined {
  const [character, npc] = [characterOf(actor), npcOf(actor)];
  const hp = (character ?? npc) && hitPointsAt(actor);
  if (character?.status === "dead") return "dead";
  if (hp) return hp.damage >= hp.max ? "out" : hp.damage ? "hurt" : "unharmed";
  if (character) return solState(character.harm.value, character.harm.stabilized);
  return npc && npcState(npc.harm.value, npc.frail);
}

/** They follow the sheet, so the token's menu does not offer them. */
export function registerStatuses(): void {
  CONFIG.statusEffects = [
    { id: "dead", name: "DARKSOL.Status.dead", img: icon("desert-skull"), hud: false },
    { id: "dying", name: "DARKSOL.Status.dying", img: icon("eclipse"), hud: false },
    { id: "out", name: "DARKSOL.Status.out", img: icon("knockout"), hud: false },
    { id: "stunned", name: "DARKSOL.Status.stunned", img: icon("knocked-out-stars"), hud: false },
    { id: "invisible", name: "DARKSOL.Status.invisible", img: icon("hood") },
    { id: "blind", name: "DARKSOL.Status.blind", img: icon("blindfold") },
    { id: "bound", name: "DARKSOL.Status.bound", img: icon("manacles") },
    { id: "prone", name: "DARKSOL.Status.prone", img: icon("falling") },
  ];
}

const inTurn = queue();

/** The first status that the actor's tokens show wrongly, and whether it should be on. */
function misshown(actor: GameActor): [id: string, active: boolean] | undefined {
  const health = healthOf(actor);
  if (!health) return undefined;
  const stunned = (characterOf(actor) ?? npcOf(actor))?.harm.stunned ?? false;
  const wanted = { dead: health === "dead", dying: health === "dying", out: health === "out", stunned };
  return Object.entries(wanted).find(([id, active]) => actor.statuses.has(id) !== active);
}

/** A module may veto a status, which must not keep the loop going. */
const MOST_TOGGLES = 6;

/** Shows dying, dead and s-harm on the actor's tokens. Another client may be doing the same, or changing the wounds. */
export function syncStatuses(actor: GameActor): Promise<void> {
  return inTurn(async () => {
    for (let wrong, n = 0; n < MOST_TOGGLES && (wrong = misshown(actor)); n++) {
      const [id, active] = wrong;
      const made = await actor.toggleStatusEffect(id, { active, overlay: id === "dead" }).catch((error: unknown) => {
        if (actor.statuses.has(id) !== active) throw error;
      });
      // Of two that were made at once, the later gives way.
      const twins = actor.effects.filter(({ statuses }) => statuses.has(id));
      if (twins.length > 1) await twins.find((twin) => twin === made)?.delete();
    }
  });
}

/** After the table changes how it counts wounds. */
export async function syncAllStatuses(): Promise<void> {
  const unlinked = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.contents.flatMap(({ actor }) => (actor?.isToken ? actor : [])),
  );
  for (const actor of [...game.actors, ...unlinked]) await syncStatuses(actor);
}
