import { must, Refusal } from "../../../util/refusal.ts";
import { isHelping, isRevisable } from "../../cards/kinds/move.ts";
import type { ApproachRole } from "../../content/move.ts";
import { approachRoleOf } from "../../content/roles.ts";
import type { Decisions } from "../actions.ts";
import { linkedActor, readActor, requireCharacter } from "../actors.ts";
import { resumeCard } from "../cards/edit.ts";
import { cardAt, cardsOfType, recentMessages } from "../cards/log.ts";
import { objectionToHelp, refuseIf } from "../cards/objections.ts";
import { helpGiven, helpOnce } from "../cards/once.ts";
import type { CardDoc } from "../documents.ts";
import type { World } from "../world.ts";
import { type Attempt, attempt } from "./attempt.ts";
import type { RollOrigin } from "./origin.ts";
import { postRoll, rollMove } from "./roll.ts";

export type HelpKind = Exclude<ApproachRole, "ordinary">;

export async function attemptHelp(world: World, helper: string): Promise<Attempt> {
  requireCharacter(readActor(world, helper));
  const move = must((await world.library()).moveFor("help"), "noHelpMove");
  return attempt(world, helper, move.slug);
}

/** The id of the approach by which the move helps or interferes. */
export const approachFor = ({ move }: Attempt, how: HelpKind): string =>
  move.approaches.find(({ role }) => role === how)?.id ?? how;

async function rollHelp(
  world: World,
  helper: string,
  cardId: string,
  how: HelpKind,
  decisions: Decisions,
): Promise<string | null> {
  const attempted = await attemptHelp(world, helper);
  const doc = cardAt(world, cardId, "move");
  refuseIf(objectionToHelp(world, attempted.actor.ref, doc));
  const { roller } = must(doc, "cardGone").card;
  const { ref } = must(linkedActor(world, roller.uuid), "actorGone", { name: roller.name });
  const decided = { ...decisions, approach: approachFor(attempted, how), targets: [ref] };
  const origin = { once: helpOnce(cardId), revises: cardId };
  return world.withHooks(how, [helper, cardId], () => postRoll(world, attempted, decided, origin));
}

/** Rolls the helper's Hx with the roller, and revises the roller's card. A second call gives the card of the first. */
export function helpOrInterfere(
  world: World,
  helper: string,
  cardId: string,
  how: HelpKind,
  decisions: Decisions = {},
): Promise<string | null> {
  return rollHelp(world, helper, cardId, how, decisions).catch(async (error: unknown) => {
    const repeated = error instanceof Refusal && ["alreadyHelped", "doneAlready"].includes(error.reason);
    const first = repeated && world.card(helpGiven(world, helper, cardId) ?? "");
    if (!first) throw error;
    await resumeCard(world, first.id);
    return first.id;
  });
}

/** How many messages back a roll can be and still count as just made. No clock is read, since clocks disagree. */
const FRESH_MESSAGES = 12;

/** The roll that someone has just made, in this scene. Help or hold used from a sheet applies to it. */
export function freshRollOf(world: World, uuid: string): CardDoc<"move"> | undefined {
  return cardsOfType(world, "move", recentMessages(world, FRESH_MESSAGES)).findLast(
    ({ card }) => card.roller.uuid === uuid && !card.undone && isRevisable(card) && !isHelping(card),
  );
}

/** The roll that these decisions would help or hinder. With none, help waits for the target's next roll. */
export function rollToHelp(world: World, { move }: Attempt, decisions: Decisions): CardDoc<"move"> | undefined {
  const [target] = decisions.targets ?? [];
  return move.occasion === "help" && target && !decisions.nextRoll ? freshRollOf(world, target.uuid) : undefined;
}

/** As `rollMove`, but help goes to the roll that its target has just made, if there is one. Every entry point uses this. */
export function rollOrHelp(
  world: World,
  attempted: Attempt,
  decisions: Decisions,
  origin?: RollOrigin,
): Promise<string | null> {
  const { actor, move } = attempted;
  const fresh = origin?.once ? undefined : rollToHelp(world, attempted, decisions);
  if (!fresh) return rollMove(world, attempted, decisions, origin);
  const interferes = decisions.approach && approachRoleOf(move, decisions.approach) === "interfere";
  return rollHelp(world, actor.uuid, fresh.id, interferes ? "interfere" : "help", decisions);
}
