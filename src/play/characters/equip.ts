import { itemsOf } from "../../data/read.ts";
import { broughtBy, copyOf, grantKey, withGrants } from "../../library/copies.ts";
import { loadLibrary } from "../../library/library.ts";
import { createItems, deleteItems, type GameActor, update } from "../../platform/documents.ts";
import { queue } from "../../util/queue.ts";
import { type ItemState, CARRIED, ofType } from "../../rules/actors/items.ts";
import { isInUse, isWearable } from "../../rules/gear/gear.ts";
import { Refusal } from "../../util/refusal.ts";
import { requireOwner } from "../actors.ts";

/** An actor has at most one item of each of these types. */
const SINGLE: readonly string[] = ["race", "theme", "charter"];
const SORT_GAP = 100_000;

export interface Equipped {
  added: ItemState[];
  /** Left out, because the actor has them. */
  held: ItemState[];
  /** Slugs that should have come along, but are in no compendium. */
  missing: string[];
}

/** What would have to go to make room for this race, theme or charter: the old one and all that it brought. */
export function displacedBy(actor: GameActor, item: ItemState): ItemState[] {
  const owned = itemsOf(actor);
  const old = SINGLE.includes(item.type)
    ? owned.find(({ type, slug }) => type === item.type && slug !== item.slug)
    : undefined;
  return old ? broughtBy(old, owned) : [];
}

const inTurn = queue();

/** Gives an actor copies of items, with all that they bring. More of some gear adds to its quantity. */
export function equip(actor: GameActor, items: ItemState[]): Promise<Equipped> {
  requireOwner(actor);
  return inTurn(async () => {
    const library = await loadLibrary();
    const result: Equipped = { added: [], held: [], missing: [] };
    const gone = items.flatMap((item) => displacedBy(actor, item)).map(({ id }) => id);
    const kept = itemsOf(actor).filter(({ id }) => !gone.includes(id));

    for (const item of items) {
      const twin = [...kept, ...result.added].find((held) => grantKey(held) === grantKey(item));
      const [pile, more] = [ofType(twin ? [twin] : [], ...CARRIED)[0], ofType([item], ...CARRIED)[0]];
      if (twin && !more) result.held.push(item);
      else if (pile && more && kept.includes(pile) && stacks(pile, more)) {
        const document = actor.items.get(pile.id);
        if (document) await update(document, { system: { quantity: pile.quantity + more.quantity } });
      } else {
        const grants = withGrants({ ...item, grantedBy: "" }, [...kept, ...result.added], library);
        result.added.push(...grants.items);
        result.missing.push(...grants.missing);
      }
    }

    // The new arrive before the old leave, so that a failure in between loses nothing.
    await createItems(actor, ownedCopies(result.added, kept));
    await deleteItems(actor, gone);
    return result;
  });
}

/** Things with a state of their own, such as a kit's stock, are kept apart. */
function stacks(pile: ItemState<(typeof CARRIED)[number]>, more: typeof pile): boolean {
  return pile.name === more.name && !isWearable(pile) && !pile.spent && (pile.type !== "gear" || pile.uses.max === 0);
}

/** Data for newly owned items, sorted after the old. Something wearable is put on, unless it is a second suit. */
export function ownedCopies(items: readonly ItemState[], kept: readonly ItemState[]): object[] {
  let suited = ofType(kept, "armor").some(isInUse);
  const last = Math.max(0, ...kept.map(({ sort }) => sort));
  return items.map((item, i) => {
    const [carried] = ofType([item], ...CARRIED);
    const worn = !!carried && isWearable(carried) && !(item.type === "armor" && suited);
    suited ||= item.type === "armor";
    const source = item.uuid.startsWith("Compendium.") ? { _stats: { compendiumSource: item.uuid } } : {};
    return { ...(carried ? copyOf(carried, { worn }) : copyOf(item)), sort: last + (i + 1) * SORT_GAP, ...source };
  });
}

/** Removes an item and all that it brought. */
export function unequip(actor: GameActor, id: string): Promise<void> {
  requireOwner(actor);
  const owned = itemsOf(actor);
  const item = owned.find((held) => held.id === id);
  if (!item) throw new Refusal("itemGone");
  return deleteItems(
    actor,
    broughtBy(item, owned).map((held) => held.id),
  );
}

/** Swaps an item with its neighbour among `siblings`, which are ids in the order shown. */
export async function nudge(actor: GameActor, siblings: string[], id: string, by: 1 | -1): Promise<void> {
  const [from, order] = [siblings.indexOf(id), siblings.filter((other) => other !== id)];
  if (from < 0 || from + by < 0 || from + by > order.length) return;
  order.splice(from + by, 0, id);
  await actor.updateEmbeddedDocuments(
    "Item",
    order.map((_id, i) => ({ _id, sort: (i + 1) * SORT_GAP })),
  );
}
