import { refOf } from "../../data/read.ts";
import type { GameActor, Message } from "../../platform/documents.ts";
import { icon } from "../../platform/system.ts";
import { isPlayable } from "../../rules/rolls/questions.ts";
import { Refusal } from "../../util/refusal.ts";
import { postCard } from "../cards/cards.ts";
import { requireGm } from "../gm.ts";
import { withHooks } from "../hooks.ts";
import { attempt } from "../rolls/roll.ts";

export interface Asked {
  note?: string;
  /** Everyone who shares the result of a move made for the party. */
  travellers?: GameActor[];
}

/** Posts a card with a button for each. A move that one of them lacks is lent from the library. */
export async function askForRoll(actors: GameActor[], slugOrStat: string, asked: Asked = {}): Promise<Message | null> {
  requireGm();
  const [first] = await Promise.all(actors.map((actor) => attempt(actor, slugOrStat, true)));
  if (!first) throw new Refusal("nobodyTicked");
  const { name, trigger } = first.move;
  if (!isPlayable(first.move)) throw new Refusal("nothingToRoll", { move: name });
  const fields = {
    move: slugOrStat,
    name,
    img: first.img || icon("rolling-dices"),
    note: asked.note || trigger,
    asked: actors.map(refOf),
    travellers: asked.travellers?.map(refOf),
  };
  return withHooks("askForRoll", [actors, slugOrStat], () =>
    postCard("request", fields, { title: name, mode: "public" }),
  );
}
