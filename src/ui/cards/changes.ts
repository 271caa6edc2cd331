import { actorAt } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { isExposed } from "../../play/sight.ts";
import { world } from "../../play/world.ts";
import { subjectOf } from "../../rules/cards/card.ts";
import { mayUndo } from "../../rules/cards/rights.ts";
import { applyCard, awaitingRevision, undo } from "../../rules/engine/cards/edit.ts";
import { type Account, accountsOf, writableChanges } from "../../rules/engine/cards/settle.ts";
import { doneLabel, overspent, type ReceiptEntry } from "../../rules/ledger/settle.ts";
import type { Part } from "../../rules/sum.ts";
import { changeText, nameOf } from "../views/words.ts";
import type { CardHandlers, Viewing } from "./viewing.ts";

interface ChangeView {
  state: "done" | "waiting" | "reversing" | "kept" | "lost";
  text: string;
  note?: string;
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

function linesOf({
  document,
  planned,
  entries,
  pending,
  closed,
}: Account): (ChangeView & { who: string; say: Part })[] {
  const line = (
    who: string,
    say: Part,
    state: ChangeView["state"],
    note = "",
  ): ChangeView & { who: string; say: Part } => ({
    who,
    say,
    state,
    note,
    text: say.term && changeText(say),
  });
  const wanted = planned.map(({ key, who, say }) => {
    const entry = entries.find((done) => done.key === key);
    if (!document) return line(who, say, "lost", t("Card.gone"));
    if (closed) return line(who, say, "done");
    return entry && !pending.some(({ planned: want }) => want?.key === key)
      ? line(who, doneLabel(entry), "done", noteOn(entry))
      : line(who, say, "waiting");
  });
  const unwanted = entries
    .filter(({ key }) => !planned.some((want) => want.key === key))
    .map((entry) =>
      entry.live ? line(entry.who, entry.say, "reversing") : line(entry.who, entry.say, "kept", noteOn(entry)),
    );
  return [...wanted, ...unwanted].filter(({ text }) => text);
}

/** Every change that the card makes and how it stands, with the buttons that apply and undo them. */
export function changesView(viewing: Viewing): {
  changes: ChangeView[];
  mayApply: boolean;
  mayUndo: boolean;
  closed: boolean;
} {
  const { card, viewer } = viewing;
  const accounts = accountsOf(world, viewing);
  const changes = accounts.flatMap((account) => {
    const actor = actorAt(account.document?.actor ?? "");
    // A following's fortune is its leader's business, and the table's. Only wounds are kept from view.
    const lines = linesOf(account).filter(({ say }) => !actor || isExposed(actor) || say.term.startsWith("fortune"));
    const uuid = actor?.uuid ?? account.uuid;
    return lines.map(({ who, state, text, note }) => ({
      state,
      note: note || (state === "waiting" || state === "reversing" ? t(`Card.${state}`) : ""),
      text: uuid === subjectOf(card) ? text : t("Card.whose", { name: nameOf({ uuid, name: who }), change: text }),
    }));
  });
  const closed = accounts.some((account) => account.closed);
  return {
    changes,
    closed,
    mayApply:
      accounts.some((account) => writableChanges(world, account, viewing).length > 0) ||
      !!awaitingRevision(world, viewing),
    mayUndo: !card.undone && !closed && mayUndo(card, viewer),
  };
}

export const CHANGE_HANDLERS: CardHandlers = {
  apply: ({ id }) => applyCard(world, id),
  undo: ({ id }) => undo(world, id),
};
