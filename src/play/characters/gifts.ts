import { cardOf } from "../../data/read.ts";
import { type Message, resolve, storedSystem } from "../../platform/documents.ts";
import type { PlannedChange } from "../../rules/ledger/change.ts";
import { type Data, numberAt } from "../../util/paths.ts";
import { Refusal } from "../../util/refusal.ts";
import { stableId } from "../../util/slug.ts";
import { accountsOf } from "../cards/settle.ts";

/** The two sides of a gift are saved apart. These checks keep a thing from ending up on both, or on neither. */

export const giftKey = (itemId: string): string => `gift~${itemId}`;

const giftsOn = (message: Message): PlannedChange[] =>
  cardOf(message, "record")?.wants.filter(
    ({ key, change }) => key.startsWith(giftKey("")) && change.type !== "count",
  ) ?? [];

const itemOf = ({ uuid, change }: PlannedChange): string =>
  change.type === "item" ? `${uuid}.Item.${change.id}` : uuid;

/** The same for all who give this item as it now is, so that of two gifts made at once only one is posted. */
export function giftId(uuid: string): string {
  const changed = `${resolve(uuid)?._stats.modifiedTime}`;
  for (let n = 0; ; n++) {
    const id = stableId("gift", uuid, changed, `${n}`);
    if (!game.messages.has(id)) return id;
  }
}

/** Refuses an item that a gift has yet to move, or to bring back. */
export function requireAtRest(item: { uuid: string; name: string }, except?: Message): void {
  const moves = (message: Message): boolean =>
    message !== except &&
    giftsOn(message).some((want) => itemOf(want) === item.uuid) &&
    accountsOf(message).some(({ steps }) => steps.length > 0);
  if (game.messages.some(moves)) throw new Refusal("alreadyOffered", { name: item.name });
}

/** A gift can be undone only while both sides hold what it left them with. */
export function requireReturnable(message: Message): void {
  if (cardOf(message)?.undone) return;
  const accounts = accountsOf(message);
  const isTaken = ({ key }: PlannedChange): boolean =>
    accounts.some(({ entries }) => entries.some((entry) => entry.key === key && entry.done));
  for (const want of giftsOn(message).filter(isTaken)) {
    const { change, say, uuid } = want;
    if (change.type === "item" && !change.owned) continue;
    const item = resolve(itemOf(want));
    const waiting = accounts.some((account) => account.uuid === uuid && account.steps.length > 0);
    const left =
      change.type === "item" ? numberAt(change.data.system as Data, "quantity") : "value" in change && change.value;
    if (!waiting && (!item || storedSystem(item).quantity !== left)) throw new Refusal("passedOn", { name: say.label });
    if (item) requireAtRest({ uuid: item.uuid, name: say.label }, message);
  }
}
