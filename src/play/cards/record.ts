import { refOf } from "../../data/read.ts";
import { copyOf } from "../../library/copies.ts";
import type { GameActor, Message } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import type { ItemState } from "../../rules/actors/items.ts";
import type { PlannedChange } from "../../rules/ledger/change.ts";
import type { Part } from "../../rules/sum.ts";
import { postCard, type Posting } from "./cards.ts";

export const recordTitle = ({ term, label, amount }: Part): string => t(`Record.${term}`, { name: label, amount });

/** Makes changes by way of a card, so that they explain themselves and can be undone. Its title is a "Record" string. */
export function postRecord(
  actor: GameActor | null,
  title: Part,
  wants: PlannedChange[],
  { text = "", ...how }: Partial<Posting> & { text?: string } = {},
): Promise<Message> {
  const fields = { actor: actor && refOf(actor), title, text, wants };
  return postCard("record", fields, { title: recordTitle(title), mode: "public", ...how });
}

export function showItem(item: ItemState): Promise<Message> {
  return postCard(
    "item",
    { item: copyOf(item, { description: "" }), description: item.description },
    { title: item.name },
  );
}
