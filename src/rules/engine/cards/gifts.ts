import { numberAt } from "../../../util/paths.ts";
import { must } from "../../../util/refusal.ts";
import { stableId } from "../../../util/slug.ts";
import type { PlannedChange } from "../../ledger/change.ts";
import type { CardDoc } from "../documents.ts";
import type { World } from "../world.ts";
import { cardsOfType } from "./log.ts";
import { accountsOf } from "./settle.ts";

/** The two sides of a gift are saved separately. These checks keep an item from ending up on both, or on neither. */

export const giftKey = (itemId: string): string => `gift~${itemId}`;

const itemGiftsOn = ({ card }: CardDoc): PlannedChange[] =>
  card.wants.filter(({ key, change }) => key.startsWith(giftKey("")) && change.type !== "count");

const itemOf = ({ uuid, change }: PlannedChange): string =>
  change.type === "item" ? `${uuid}.Item.${change.id}` : uuid;

/** The same for all who give this item in its present state, so that of two gifts made at once only one is posted. */
export function giftId(world: World, uuid: string): string {
  for (let n = 0; ; n++) {
    const id = stableId("gift", uuid, `${world.document(uuid)?.modified}`, `${n}`);
    if (!world.card(id)) return id;
  }
}

/** Refuses an item that a gift has yet to move, or to bring back. `except` is the id of a card to ignore. */
export function requireNotInTransit(world: World, item: { uuid: string; name: string }, except?: string): void {
  const moves = (doc: CardDoc): boolean =>
    doc.id !== except &&
    itemGiftsOn(doc).some((planned) => itemOf(planned) === item.uuid) &&
    accountsOf(world, doc).some(({ pending }) => pending.length > 0);
  must(!cardsOfType(world, "record").some(moves), "alreadyOffered", { name: item.name });
}

/** A gift can be undone only while both sides still have what it left them with. */
export function requireReturnable(world: World, doc: CardDoc): void {
  if (doc.card.undone) return;
  const accounts = accountsOf(world, doc);
  const isTaken = ({ key }: PlannedChange): boolean =>
    accounts.some(({ entries }) => entries.some((entry) => entry.key === key && entry.done));
  for (const planned of itemGiftsOn(doc).filter(isTaken)) {
    const { change, say, uuid } = planned;
    if (change.type === "item" && !change.owned) continue;
    const item = world.document(itemOf(planned));
    const waiting = accounts.some((account) => account.uuid === uuid && account.pending.length > 0);
    const left = change.type === "item" ? numberAt(change.data.system, "quantity") : "value" in change && change.value;
    must(waiting || (item && item.system.quantity === left), "passedOn", { name: say.label });
    if (item) requireNotInTransit(world, { uuid: item.uuid, name: say.label }, doc.id);
  }
}
