import { itemsOf, refOf } from "../../data/read.ts";
import { editSystem, type GameActor, type Message, newId } from "../../platform/documents.ts";
import { queue } from "../../util/queue.ts";
import { houseRules } from "../../platform/settings.ts";
import { ofType } from "../../rules/actors/items.ts";
import type { Character } from "../../rules/actors/character.ts";
import { answersShape, type HxAnswers } from "../../rules/advancement/fields.ts";
import { type Seat, stageOf, wantsOfRound } from "../../rules/advancement/hx-round.ts";
import { Refusal } from "../../util/refusal.ts";
import { parse } from "../../util/shape.ts";
import { phrase } from "../../rules/sum.ts";
import { requireCharacter, requireOwner, theParty } from "../actors.ts";
import { applyCard } from "../cards/cards.ts";
import { withHooks } from "../hooks.ts";
import { HX_ROUND } from "./hx-setting.ts";
import { postRecord } from "../cards/record.ts";

/** Under hit points and levels, experience comes from misses and not from highlights. */
export const hasHighlights = (): boolean => houseRules().wounds !== "hp";

function answersIn({ hxAnswers }: Character, round: string): HxAnswers {
  return hxAnswers.round === round ? hxAnswers : parse(answersShape, { round });
}

/** Anyone who has left play since the round began has no seat. */
export function seatsNow(): Seat[] {
  const { id: round, cast, newcomers } = HX_ROUND.get();
  return theParty()
    .filter(({ id }) => cast.includes(id ?? ""))
    .map((actor) => {
      const [id, sheet] = [actor.id ?? "", requireCharacter(actor)];
      const hx = ofType(itemsOf(actor), "theme")[0]?.hx;
      return {
        id,
        party: refOf(actor),
        sheet,
        hx,
        answers: answersIn(sheet, round),
        newcomer: newcomers.includes(id),
      };
    });
}

/** Those who have no Hx with anyone in play or, if there are none such, everyone. */
export function likelyNewcomers(): GameActor[] {
  const party = theParty();
  const strangers = party.filter((actor) => !party.some(({ id }) => requireCharacter(actor).hx[id ?? ""]));
  return strangers.length ? strangers : party;
}

function requireGm(): void {
  if (!game.user.isGM) throw new Refusal("gmRunsHxRound");
}

export async function startHxRound(newcomers: string[]): Promise<void> {
  requireGm();
  const cast = theParty().map(({ id }) => id ?? "");
  if (!newcomers.some((id) => cast.includes(id))) throw new Refusal("noNewcomers");
  if (!HX_ROUND.get().id) await HX_ROUND.set({ id: newId(), cast, newcomers });
}

export async function stopHxRound(): Promise<void> {
  requireGm();
  await HX_ROUND.set({ id: "", cast: [], newcomers: [] });
}

const inTurn = queue();

/** Answers are kept on the character, so that their owner writes them and a reload loses none. */
export function answer(actor: GameActor, edit: (answers: HxAnswers) => void): Promise<void> {
  requireOwner(actor);
  return inTurn(() =>
    editSystem<Character>(actor, (character) => {
      const { id } = HX_ROUND.get();
      if (!id) throw new Refusal("noHxRound");
      character.hxAnswers = answersIn(character, id);
      edit(character.hxAnswers);
    }),
  );
}

/** Writes every sheet by one card, which has the round's id so that it is posted once. */
export async function finishHxRound(): Promise<Message | null> {
  requireGm();
  const [{ id }, seats] = [HX_ROUND.get(), seatsNow()];
  if (!id) throw new Refusal("noHxRound");
  if (stageOf(seats, hasHighlights()) !== "done") throw new Refusal("hxRoundUnfinished");
  return withHooks("hxRound", [seats.map(({ party }) => party)], async () => {
    const message = await postRecord(null, phrase("hxRound"), wantsOfRound(seats, hasHighlights()), { id });
    await applyCard(message);
    await stopHxRound();
    return message;
  });
}
