import { isEqual } from "../../../util/paths.ts";
import { must, Refusal } from "../../../util/refusal.ts";
import { parse } from "../../../util/shape.ts";
import { type HxAnswers, hxAnswersShape } from "../../actors/advancement.ts";
import type { Character } from "../../actors/character.ts";
import {
  type HxSeat,
  type HxSide,
  planHxRound,
  promptsOwed,
  SIDES,
  stageOf,
  strangersAmong,
  withNamed,
} from "../../advancement/hx-round.ts";
import type { Card } from "../../cards/card.ts";
import { ofType } from "../../content/items.ts";
import { actorUuid } from "../../ref.ts";
import type { Stat } from "../../stats.ts";
import { phrase } from "../../sum.ts";
import { woundRules } from "../../wounds/wounds.ts";
import { editCharacter, ownActor, requireCharacter, requireGm, theParty } from "../actors.ts";
import { resumeCard } from "../cards/edit.ts";
import { postRecord } from "../cards/post.ts";
import type { World } from "../world.ts";

export const hasHighlights = (world: World): boolean => woundRules(world.house()).highlights;

const answersIn = ({ hxAnswers }: Character, round: string): HxAnswers =>
  hxAnswers.round === round ? hxAnswers : parse(hxAnswersShape, { round });

const owesPrompts = (seat: HxSeat, seats: HxSeat[]): boolean =>
  SIDES.some((side) => promptsOwed(seat, side, seats) > 0);

/** Everyone in play has a seat while a round is under way. Whoever has come into play since it began is a newcomer. */
export function hxSeats(world: World): HxSeat[] {
  const { id: round, cast, newcomers, replaces } = world.state("hxRound");
  const seats = (round ? theParty(world) : []).map((actor): HxSeat => {
    const [{ id, ref, items }, sheet] = [actor, requireCharacter(actor)];
    const [hx, newcomer] = [ofType(items, "theme")[0]?.hx, newcomers.includes(id) || !cast.includes(id)];
    return { id, ref, sheet, hx, answers: answersIn(sheet, round), newcomer, replaces };
  });
  // A latecomer can leave someone who was ready with one more prompt to answer.
  return seats.map((seat) =>
    owesPrompts(seat, seats) ? { ...seat, answers: { ...seat.answers, ready: false } } : seat,
  );
}

export const likelyNewcomers = (world: World): string[] =>
  strangersAmong(theParty(world).map((actor) => ({ id: actor.id, sheet: requireCharacter(actor) })));

export async function startHxRound(world: World, newcomers: string[], replaces = false): Promise<void> {
  requireGm(world, "gmRunsHxRound");
  const cast = theParty(world).map(({ id }) => id);
  must(
    newcomers.some((id) => cast.includes(id)),
    "noNewcomers",
  );
  if (!world.state("hxRound").id) await world.saveState("hxRound", { id: world.newId(), cast, newcomers, replaces });
}

export async function stopHxRound(world: World): Promise<void> {
  requireGm(world, "gmRunsHxRound");
  await world.saveState("hxRound", { id: "", cast: [], newcomers: [], replaces: false });
}

/** Answers are kept on the character, so that their owner can write them and a reload loses none. */
async function answer(world: World, seatId: string, edit: (answers: HxAnswers) => void): Promise<void> {
  const { uuid } = ownActor(world, actorUuid(seatId));
  await world.inTurn("hxAnswer", () =>
    editCharacter(world, uuid, (character) => {
      character.hxAnswers = answersIn(character, must(world.state("hxRound").id, "noHxRound"));
      edit(character.hxAnswers);
    }),
  );
}

/** Names another character for one of a seat's prompts or, with "", no one. */
export function nameForPrompt(
  world: World,
  seatId: string,
  side: HxSide,
  prompt: number,
  otherId: string,
): Promise<void> {
  return answer(world, seatId, (answers) => {
    answers[side] = withNamed(answers[side], prompt, otherId);
    answers.ready = false;
  });
}

export function setReady(world: World, seatId: string, ready: boolean): Promise<void> {
  return answer(world, seatId, (answers) => {
    const seats = hxSeats(world);
    const owing = seats.find((seat) => seat.id === seatId && owesPrompts(seat, seats));
    if (ready && owing) throw new Refusal("promptsOwed", { name: owing.ref.name });
    answers.ready = ready;
  });
}

/** Chooses who picks a seat's highlight, when several share its highest Hx. */
export const askForHighlight = (world: World, seatId: string, otherId: string): Promise<void> =>
  answer(world, seatId, (answers) => void (answers.asks = otherId));

/** `by` is the id of the character whose player picks it, or "" for the GM. */
export async function pickHighlight(world: World, seatId: string, by: string, stat: Stat): Promise<void> {
  if (!by) requireGm(world);
  await answer(world, by || seatId, (answers) => {
    if (by) answers.highlights[seatId] = stat;
    else answers.gmHighlight = stat;
  });
}

/** Writes every sheet by one card. Its title names the round, so that it is posted once. */
export async function finishHxRound(world: World): Promise<string | null> {
  requireGm(world, "gmRunsHxRound");
  const id = must(world.state("hxRound").id, "noHxRound");
  const seats = hxSeats(world);
  must(stageOf(seats, hasHighlights(world)) === "done", "hxRoundUnfinished");
  return world.withHooks("hxRound", [seats.map(({ ref }) => ref)], async () => {
    const title = phrase("hxRound", 0, id);
    const isTwin = (card: Card): boolean => card.type === "record" && isEqual(card.title, title);
    const cardId = await postRecord(world, null, title, planHxRound(seats, hasHighlights(world)), { isTwin });
    await resumeCard(world, cardId);
    await stopHxRound(world);
    return cardId;
  });
}
