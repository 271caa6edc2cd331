import { threatOf } from "../../data/read.ts";
import { t } from "../../platform/i18n.ts";
import { threatActors } from "../../play/actors.ts";
import { COUNTDOWN_STEPS } from "../../rules/actors/threat.ts";
import { drawnBy, movesForMiss } from "../../rules/gm/gm-moves.ts";
import type { RollResult } from "../../rules/rolls/result.ts";
import type { Viewing } from "../cards/viewing.ts";

export const gmMoveView = (id: string): { name: string; text: string } => ({
  name: t(`GmMove.${id}.name`),
  text: t(`GmMove.${id}.text`),
});

/** The context of the partial "ds-gm-moves" on a move's card. */
export function gmMovesView({ card, id: seed, viewer }: Viewing<"move">, result: RollResult): object | undefined {
  if (!viewer.gm || card.undone || card.move.inverted || result.tier !== "miss") return undefined;

  const threatMoves = threatActors().flatMap((actor) => {
    const { moves = [], countdown } = threatOf(actor) ?? {};
    const live = countdown?.value === COUNTDOWN_STEPS ? [] : moves.filter(Boolean);
    return live.map((text) => ({ name: actor.name, text, uuid: actor.uuid }));
  });
  return {
    // A miss that brings its own consequences needs no more.
    open: !result.groups.length && !result.triggered.length,
    moves: movesForMiss(seed).map(gmMoveView),
    threat: drawnBy(seed, threatMoves),
    roller: card.roller.uuid,
  };
}
