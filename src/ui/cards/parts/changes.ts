import { actorAt } from "../../../platform/documents.ts";
import { t } from "../../../platform/i18n.ts";
import { maySeeDetails } from "../../../play/visibility.ts";
import { world } from "../../../play/world.ts";
import { subjectOf } from "../../../rules/cards/card.ts";
import { mayUndo } from "../../../rules/cards/rights.ts";
import { applyCard, awaitingRevision, undo } from "../../../rules/engine/cards/edit.ts";
import { type Account, accountsOf, writableChanges } from "../../../rules/engine/cards/settle.ts";
import type { PlannedChange } from "../../../rules/ledger/change.ts";
import { doneLabel, overspent, type ReceiptEntry } from "../../../rules/ledger/settle.ts";
import type { Handlers } from "../../kit/controls.ts";
import { changeText, nameOf } from "../../views/words.ts";
import type { CardContext } from "./component.ts";

type ChangeState = "done" | "waiting" | "reversing" | "kept" | "lost";

/** For the partial "ds-changes": every change that the card makes, with the buttons that apply and undo them. */
export interface ChangesView {
  changes: { state: ChangeState; text: string; note: string }[];
  mayApply: boolean;
  mayUndo: boolean;
  /** It is too old to undo. */
  closed: boolean;
}

function noteOn(entry: ReceiptEntry): string {
  const excess = overspent(entry);
  if (entry.spent) return t("Card.spentSince");
  if (excess > 0)
    return t(entry.change.type === "count" && entry.change.amount < 0 ? "Card.short" : "Card.overspent", {
      amount: excess,
    });
  return entry.live && entry.resets ? t("Card.hxReset", { amount: entry.resets }) : "";
}

interface ChangeLine extends Pick<PlannedChange, "who" | "say"> {
  state: ChangeState;
  note?: string;
}

/** One document's planned changes, then those that its receipt has and the card no longer plans. */
function linesOf({ document, planned, entries, pending, closed }: Account): ChangeLine[] {
  const current = planned.map(({ key, who, say }): ChangeLine => {
    const entry = entries.find((done) => done.key === key);
    if (!document) return { who, say, state: "lost", note: t("Card.gone") };
    if (closed) return { who, say, state: "done" };
    return entry && !pending.some((change) => change.planned?.key === key)
      ? { who, say: doneLabel(entry), state: "done", note: noteOn(entry) }
      : { who, say, state: "waiting" };
  });
  const dropped = entries
    .filter(({ key }) => !planned.some((change) => change.key === key))
    .map((entry): ChangeLine =>
      entry.live ? { ...entry, state: "reversing" } : { ...entry, state: "kept", note: noteOn(entry) },
    );
  return [...current, ...dropped].filter(({ say }) => say.term);
}

export function changesView(context: CardContext): ChangesView {
  const { card, viewer } = context;
  const accounts = accountsOf(world, context);
  const changes = accounts.flatMap((account) => {
    const actor = actorAt(account.document?.actor ?? "");
    // A following's fortune is shown to everyone, even if its other changes are the GM's secret.
    const lines = linesOf(account).filter(
      ({ say }) => !actor || maySeeDetails(actor) || say.term.startsWith("fortune"),
    );
    const uuid = actor?.uuid ?? account.uuid;
    return lines.map(({ who, say, state, note }) => {
      const change = changeText(say);
      return {
        state,
        note: note || (state === "waiting" || state === "reversing" ? t(`Card.${state}`) : ""),
        text: uuid === subjectOf(card) ? change : t("Card.whose", { name: nameOf({ uuid, name: who }), change }),
      };
    });
  });
  const closed = accounts.some((account) => account.closed);
  return {
    changes,
    closed,
    mayApply:
      accounts.some((account) => writableChanges(world, account, context).length > 0) ||
      !!awaitingRevision(world, context),
    mayUndo: !card.undone && !closed && mayUndo(card, viewer),
  };
}

export const CHANGE_HANDLERS: Handlers<CardContext> = {
  apply: ({ id }) => applyCard(world, id),
  undo: ({ id }) => undo(world, id),
};
