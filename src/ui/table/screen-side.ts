import { docOf, threatOf } from "../../data/read.ts";
import type { GameActor } from "../../platform/documents.ts";
import { listed, t } from "../../platform/i18n.ts";
import { threatActors } from "../../play/actors.ts";
import { world } from "../../play/world.ts";
import { titleOf } from "../../rules/cards/card.ts";
import type { Library } from "../../rules/content/library.ts";
import { requireCharacter } from "../../rules/engine/actors.ts";
import { waitingCards } from "../../rules/engine/gm/waiting.ts";
import { holdOf } from "../../rules/engine/rolls/hold.ts";
import { GM_MOVES } from "../../rules/gm/gm-moves.ts";
import { poolName } from "../views/words.ts";
import { gmMoveView } from "./miss.ts";
import { countdownView } from "./threat.ts";

export const waitingView = (library: Library): object[] =>
  waitingCards(world, library).map(({ id, card, waits }) => ({
    id,
    title: titleOf(card, t),
    lines: waits.map(({ kind, names }) =>
      t(`Screen.wait.${kind}`, { names: listed(names.map((name) => name || t("Whom.foe"))) }),
    ),
    mayApply: waits.some(({ kind }) => kind === "apply"),
  }));

export const gmHoldView = (party: GameActor[], library: Library): object[] =>
  party.flatMap((actor) =>
    Object.entries(requireCharacter(docOf(actor)).hold)
      .filter(([, { holder }]) => holder === "gm")
      .map(([id, pool]) => ({
        id,
        uuid: actor.uuid,
        who: actor.name,
        amount: pool.amount,
        name: poolName(pool),
        options: holdOf(world, docOf(actor), id, library)?.options.map((option) => ({
          ...option,
          dear: option.cost > pool.amount,
        })),
      })),
  );

export const threatsView = (): object[] =>
  threatActors().map((actor) => {
    const { value = 0, steps = [] } = threatOf(actor)?.countdown ?? {};
    return {
      uuid: actor.uuid,
      name: actor.name,
      shown: docOf(actor).observed,
      sol: countdownView(value),
      next: steps[value],
    };
  });

const HARM_SCALE = [0, 1, 2, 3, 4, 5];

export const referenceView = (): object => ({
  families: Object.entries<readonly string[]>(GM_MOVES).map(([family, moves]) => ({
    label: t(`GmMove.family.${family}`),
    moves: moves.map(gmMoveView),
  })),
  threatMoves: threatActors()
    .map((actor) => ({ name: actor.name, moves: threatOf(actor)?.moves ?? [] }))
    .filter(({ moves }) => moves.length),
  scale: HARM_SCALE.map((amount) => ({ amount, text: t(`HarmScale.h${amount}`) })),
});
