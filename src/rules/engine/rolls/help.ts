import { must } from "../../../util/refusal.ts";
import { isOpenToHelp } from "../../cards/kinds/move.ts";
import type { ApproachRole } from "../../content/move.ts";
import { approachRoleOf } from "../../content/roles.ts";
import type { Decisions } from "../actions.ts";
import { linkedActor, readActor, requireCharacter } from "../actors.ts";
import { applyCard } from "../cards/edit.ts";
import { cardAt, onceOnlyId } from "../cards/log.ts";
import type { CardDoc } from "../documents.ts";
import type { World } from "../world.ts";
import { attempt, type Attempt } from "./attempt.ts";
import { postRoll, rollMove, type RollOrigin } from "./roll.ts";

export type HelpKind = Exclude<ApproachRole, "ordinary">;

/** Each character gets one go at each card. The word is part of ids in stored worlds. */
const helpCardId = (world: World, helper: string, cardId: string): string =>
  onceOnlyId(world, "meddle", cardId, helper);

/** Whether a roll's card offers this character its Help and Interfere buttons. */
export function mayHelp(world: World, helper: string, { id, card }: CardDoc<"move">): boolean {
  const open = !card.undone && isOpenToHelp(card) && !card.revises;
  return open && helper !== card.roller.uuid && !world.card(helpCardId(world, helper, id));
}

export async function attemptHelp(world: World, helper: string): Promise<Attempt> {
  requireCharacter(readActor(world, helper));
  const move = must((await world.library()).moveFor("help"), "noHelpMove");
  return attempt(world, helper, move.slug);
}

/** The id of the approach by which the move helps or interferes. */
export const approachFor = ({ move }: Attempt, how: HelpKind): string =>
  move.approaches.find(({ role }) => role === how)?.id ?? how;

/** Rolls the helper's Hx with the roller, and revises the roller's card. */
export async function helpOrInterfere(
  world: World,
  helper: string,
  cardId: string,
  how: HelpKind,
  decisions: Decisions = {},
): Promise<string | null> {
  const found = cardAt(world, cardId, "move")?.card;
  const { roller } = must(found && !found.undone && isOpenToHelp(found) && found, "takesNoHelp");
  must(roller.uuid !== helper, "helpsSelf");
  const { ref } = must(linkedActor(world, roller.uuid), "actorGone", { name: roller.name });

  const attempted = await attemptHelp(world, helper);
  const id = helpCardId(world, helper, cardId);
  if (world.card(id)) return applyCard(world, id).then(() => id);
  const decided = { ...decisions, approach: approachFor(attempted, how), targets: [ref] };
  return world.withHooks(how, [helper, cardId], () => postRoll(world, attempted, decided, { id, revises: cardId }));
}

const FRESH_MS = 5 * 60 * 1000;

/** The id of the roll that someone has just made. Help or hold used from a sheet applies to it. */
export function freshRollOf(world: World, uuid: string): string | undefined {
  const id = world.messageIds().findLast((one) => {
    const card = cardAt(world, one, "move")?.card;
    return card?.roller.uuid === uuid && !card.undone && isOpenToHelp(card);
  });
  const doc = world.card(id ?? "");
  return doc && world.now() - doc.timestamp < FRESH_MS ? id : undefined;
}

/** As `rollMove`, but help goes to the roll that its target has just made, if there is one. The interface uses this. */
export function rollOrHelp(
  world: World,
  attempted: Attempt,
  decisions: Decisions,
  origin?: RollOrigin,
): Promise<string | null> {
  const { actor, move } = attempted;
  const [target] = decisions.targets ?? [];
  const fresh = move.occasion === "help" && target ? freshRollOf(world, target.uuid) : undefined;
  if (!fresh) return rollMove(world, attempted, decisions, origin);
  const interferes = decisions.approach && approachRoleOf(move, decisions.approach) === "interfere";
  return helpOrInterfere(world, actor.uuid, fresh, interferes ? "interfere" : "help", decisions);
}
