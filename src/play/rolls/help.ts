import { cardOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { actorAt, type GameActor, type Message } from "../../platform/documents.ts";
import { isOpenToHelp } from "../../rules/cards/amend.ts";
import { Refusal } from "../../util/refusal.ts";
import { requireCharacter } from "../actors.ts";
import { applyCard } from "../cards/cards.ts";
import { withHooks } from "../hooks.ts";
import { onceOnlyId } from "../cards/offers.ts";
import { type Attempt, attempt, type Decisions, perform } from "./roll.ts";

export type HelpKind = "help" | "interfere";

/** Each character gets one go at each card. */
export const helpCardId = (actor: GameActor, message: Message): string =>
  onceOnlyId("meddle", message.id ?? "", actor.uuid);

export async function attemptHelp(actor: GameActor): Promise<Attempt> {
  requireCharacter(actor);
  const move = (await loadLibrary()).moveFor("help");
  if (!move) throw new Refusal("noHelpMove");
  return attempt(actor, move.slug);
}

/** Rolls the helper's Hx with the roller, and revises the roller's card. */
export async function helpOrInterfere(
  actor: GameActor,
  message: Message,
  how: HelpKind,
  decisions: Decisions = {},
): Promise<Message | null> {
  const card = cardOf(message, "move");
  if (!card || card.undone || !isOpenToHelp(card)) throw new Refusal("takesNoHelp");
  if (card.roller.uuid === actor.uuid) throw new Refusal("helpsSelf");
  const roller = actorAt(card.roller.uuid);
  if (!roller) throw new Refusal("actorGone", { name: card.roller.name });
  const attempted = await attemptHelp(actor);

  const id = helpCardId(actor, message);
  const earlier = game.messages.get(id);
  if (earlier) return applyCard(earlier).then(() => earlier);
  return withHooks(how, [actor, message], () =>
    perform(attempted, { ...decisions, approach: how, targets: [roller] }, { id, revises: message.id ?? "" }),
  );
}

const FRESH_MS = 5 * 60 * 1000;

/** The roll that someone has just made, which help or hold from a sheet is taken to be about. */
export function freshRollOf(uuid: string): Message | undefined {
  const last = game.messages.contents.findLast((message) => {
    const card = cardOf(message, "move");
    return card?.roller.uuid === uuid && !card.undone && isOpenToHelp(card);
  });
  return last && Date.now() - (last.timestamp ?? 0) < FRESH_MS ? last : undefined;
}
