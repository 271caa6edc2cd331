import { isEqual } from "../../../util/paths.ts";
import { stableId } from "../../../util/slug.ts";
import { byTheLibrary } from "../../cards/by-the-library.ts";
import type { Card } from "../../cards/card.ts";
import { changesOfCard } from "../../cards/changes.ts";
import type { Intent } from "../../cards/intent.ts";
import { revisionBy } from "../../cards/kinds/move.ts";
import type { Library } from "../../content/library.ts";
import type { PlannedChange } from "../../ledger/change.ts";
import { holderOf, statedKey } from "../../ledger/stated.ts";
import type { CardDoc } from "../documents.ts";
import type { World } from "../world.ts";
import { type Account, accountsOf } from "./accounts.ts";

/**
 * Whether a user has agreed to the proposal with this key, as the card now has it. If the card no longer has it, whether
 * they have agreed to take it back. Consent is fixed at the click, since the author can rewrite the card at any time.
 */
export type Consent = (account: Account, key: string) => boolean;

export const NO_CONSENT: Consent = () => false;

const plannedAt = (changes: readonly PlannedChange[], uuid: string, key: string): PlannedChange | undefined =>
  changes.find((change) => holderOf(change.uuid) === uuid && statedKey(change) === key);

/** A click on Apply agrees to the lines that the card shows. */
export function consentToShown(world: World, doc: CardDoc): Consent {
  const shown = accountsOf(world, doc);
  const changeIn = ({ changes }: Account, key: string): unknown => changes.find((change) => change.key === key);
  return (account, key) => {
    const seen = shown.find(({ uuid }) => uuid === account.uuid);
    return !!seen?.lines.some((line) => line.key === key) && isEqual(changeIn(seen, key), changeIn(account, key));
  };
}

/** Stands for all that a click on Apply would agree to. A button carries it, to tell if the card has changed under it. */
export function termsOf(world: World, doc: CardDoc): string {
  const { card } = doc;
  const proposed = accountsOf(world, doc).flatMap((account) =>
    account.changes.filter(({ key }) => account.isProposal(key)).map((change) => [account.uuid, change]),
  );
  const rest = card.type === "gift" ? [card.to.uuid, card.goods] : card.type === "move" && revisionBy(card);
  return stableId(JSON.stringify([proposed, rest]));
}

/**
 * An edit agrees to what it brings about, as far as this client can derive that from the library. `after` is the card
 * as this client expects the edit to leave it. Whatever else the card calls for waits for Apply.
 */
export function consentToEdit({ id, card }: CardDoc, intent: Intent, after: Card, library: Library): Consent {
  const [was, expected] = [changesOfCard(card, id), changesOfCard(after, id)];
  let derived: PlannedChange[] | undefined;
  const own = intent.type === "accept" || intent.type === "land" ? intent.blow : null;
  const isOwnBlow = (uuid: string, key: string): boolean => own?.to.uuid === uuid && key.includes(`${own.key}~`);
  return ({ uuid, planned }, key) => {
    const [now, before, meant] = [planned, was, expected].map((changes) => plannedAt(changes, uuid, key));
    if (!isEqual(now, meant)) return false;
    if (!now) return !!before || after.undone;
    if (isEqual(now, before)) return false;
    // This client has itself worked out the blow, from the victim's sheet. Whatever was under its key would add to it.
    if (isOwnBlow(uuid, key)) return !before;
    derived ??= changesOfCard(byTheLibrary(after, library), id);
    return isEqual(now, plannedAt(derived, uuid, key));
  };
}

/** Agrees to this one change, which this client has derived itself, and to taking it back. */
export function consentTo(change: PlannedChange): Consent {
  return ({ uuid, planned }, key) =>
    !!plannedAt([change], uuid, key) && isEqual(plannedAt(planned, uuid, key) ?? change, change);
}
