import { actorAt } from "../../../platform/documents.ts";
import { errorText } from "../../../platform/errors.ts";
import { t } from "../../../platform/i18n.ts";
import { maySeeDetails } from "../../../play/visibility.ts";
import { world } from "../../../play/world.ts";
import { subjectOf } from "../../../rules/cards/card.ts";
import { mayUndo } from "../../../rules/cards/rights.ts";
import { applyCard, mayPassOn, undo } from "../../../rules/engine/cards/edit.ts";
import { objectionFrom, objectionToUndo } from "../../../rules/engine/cards/objections.ts";
import { type Account, accountsOf, isWritable } from "../../../rules/engine/cards/settle.ts";
import type { ReceiptLine } from "../../../rules/ledger/receipt.ts";
import type { Handlers } from "../../kit/controls.ts";
import { changeText, nameOf } from "../../views/words.ts";
import type { CardContext } from "./component.ts";

/** A change is lost if its actor has been deleted. */
type ChangeState = ReceiptLine["state"] | "lost";

/** For the partial "ds-changes": every change that the card makes, with the buttons that apply and undo them. */
export interface ChangesView {
  changes: { state: ChangeState; text: string; note: string }[];
  mayApply: boolean;
  mayUndo: boolean;
  /** Why it no longer counts, or can no longer change. */
  status: string;
}

function noteOn({ state, short, spent, resets }: ReceiptLine): string {
  if (spent) return t("Card.overspent", { amount: spent });
  if (state !== "done") return t(`Card.state.${state}`);
  if (short) return t("Card.short", { amount: short });
  return resets ? t("Card.hxReset", { amount: resets }) : "";
}

function lineViews({ uuid, who, actor, lines }: Account, { card }: CardContext): ChangesView["changes"] {
  const document = actorAt(uuid);
  // A following's fortune is shown to everyone, even if its other changes are the GM's secret.
  const isShown = ({ say }: ReceiptLine): boolean =>
    !!say.term && (!document || maySeeDetails(document) || say.term.startsWith("fortune"));
  return lines.filter(isShown).map((line) => {
    const change = changeText(line.say);
    return {
      state: actor ? line.state : "lost",
      note: actor ? noteOn(line) : t("Card.gone"),
      text: uuid === subjectOf(card) ? change : t("Card.whose", { name: nameOf({ uuid, name: who }), change }),
    };
  });
}

export function changesView(context: CardContext): ChangesView {
  const { card, viewer, unpaid } = context;
  const accounts = accountsOf(world, context);
  const closed = !card.undone && accounts.some((account) => account.closed);
  const ended = unpaid ? errorText(objectionFrom(unpaid)) : card.undone ? t("Card.undone") : "";
  return {
    changes: accounts.flatMap((account) => lineViews(account, context)),
    status: unpaid ? t("Card.unpaid", { reason: ended }) : ended || (closed ? t("Card.closed") : ""),
    mayApply: accounts.some((account) => isWritable(world, account, context)) || mayPassOn(world, context),
    mayUndo: !card.undone && mayUndo(card, viewer) && !objectionToUndo(world, context),
  };
}

export const CHANGE_HANDLERS: Handlers<CardContext> = {
  apply: ({ id }) => applyCard(world, id),
  undo: ({ id }) => undo(world, id),
};
