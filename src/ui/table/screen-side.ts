import type { Library } from "../../library/library.ts";
import type { GameActor } from "../../platform/documents.ts";
import { listed, t } from "../../platform/i18n.ts";
import { requireCharacter } from "../../play/actors.ts";
import { purseOf } from "../../play/rolls/hold.ts";
import { recordTitle } from "../../play/cards/record.ts";
import { sessionTitle } from "../../play/gm/session.ts";
import { isShown, theThreats, threatOf } from "../../play/gm/threats.ts";
import { waitingCards } from "../../play/cards/waiting.ts";
import type { Card } from "../../rules/cards/card.ts";
import { GM_MOVES } from "../../rules/gm/gm-moves.ts";
import { poolName } from "../views/words.ts";
import { gmMoveView } from "./miss.ts";
import { countdownView } from "./threat.ts";

function titleOf(card: Card): string {
  if (card.type === "move") return card.move.name;
  if (card.type === "record") return recordTitle(card.title);
  if (card.type === "session") return sessionTitle(card);
  if ("name" in card) return card.name;
  return (card.type === "harm" && card.threats[0]?.cause) || t("Harm.title");
}

export const waitingView = (library: Library): object[] =>
  waitingCards(library).map(({ message, card, waits }) => ({
    id: message.id,
    title: titleOf(card),
    lines: waits.map(({ kind, names }) =>
      t(`Screen.wait.${kind}`, { names: listed(names.map((name) => name || t("Whom.foe"))) }),
    ),
    mayApply: waits.some(({ kind }) => kind === "apply"),
  }));

export const gmHoldView = (party: GameActor[], library: Library): object[] =>
  party.flatMap((actor) =>
    Object.entries(requireCharacter(actor).hold)
      .filter(([, { holder }]) => holder === "gm")
      .map(([id, pool]) => ({
        id,
        uuid: actor.uuid,
        who: actor.name,
        amount: pool.amount,
        name: poolName(pool),
        options: purseOf(actor, id, library)?.options.map((option) => ({ ...option, dear: option.cost > pool.amount })),
      })),
  );

export const threatsView = (): object[] =>
  theThreats().map((actor) => {
    const { value = 0, steps = [] } = threatOf(actor)?.countdown ?? {};
    return { uuid: actor.uuid, name: actor.name, shown: isShown(actor), sol: countdownView(value), next: steps[value] };
  });

const HARM_SCALE = [0, 1, 2, 3, 4, 5];

export const referenceView = (): object => ({
  families: Object.entries<readonly string[]>(GM_MOVES).map(([family, moves]) => ({
    label: t(`GmMove.family.${family}`),
    moves: moves.map(gmMoveView),
  })),
  threatMoves: theThreats()
    .map((actor) => ({ name: actor.name, moves: threatOf(actor)?.moves ?? [] }))
    .filter(({ moves }) => moves.length),
  scale: HARM_SCALE.map((amount) => ({ amount, text: t(`HarmScale.h${amount}`) })),
});
