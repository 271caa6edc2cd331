import { t } from "../../platform/i18n.ts";
import { theThreats, threatOf } from "../../play/gm/threats.ts";
import type { RollResult } from "../../rules/rolls/read.ts";
import { drawnBy, movesForMiss } from "../../rules/gm/gm-moves.ts";
import { COUNTDOWN_STEPS } from "../../rules/gm/threat.ts";
import type { Viewing } from "../cards/viewing.ts";

export const gmMoveView = (id: string): { name: string; text: string } => ({
  name: t(`GmMove.${id}.name`),
  text: t(`GmMove.${id}.text`),
});

/** The context of the partial "ds-gm-moves" on a move's card. */
export function gmMovesView({ card, message, viewer }: Viewing<"move">, reading: RollResult): object | undefined {
  if (!viewer.gm || card.undone || card.move.inverted || reading.tier !== "miss") return undefined;
  const seed = message.id ?? "";
  const threatMoves = theThreats().flatMap((actor) => {
    const { moves = [], countdown } = threatOf(actor) ?? {};
    const live = countdown?.value === COUNTDOWN_STEPS ? [] : moves.filter(Boolean);
    return live.map((text) => ({ name: actor.name, text, uuid: actor.uuid }));
  });
  return {
    // A miss that brings its own consequences needs no more.
    open: !reading.groups.length && !reading.happenings.length,
    moves: movesForMiss(seed).map(gmMoveView),
    threat: drawnBy(seed, threatMoves),
    roller: card.roller.uuid,
  };
}
