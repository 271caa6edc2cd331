import { must, Refusal } from "../../../util/refusal.ts";
import { type Card, type CardType, newCard, titleOf } from "../../cards/card.ts";
import { copyOf } from "../../content/copies.ts";
import type { ItemState } from "../../content/items.ts";
import type { PlannedChange } from "../../ledger/change.ts";
import type { ActorRef } from "../../ref.ts";
import type { Part } from "../../sum.ts";
import type { NewCard, World } from "../world.ts";
import { applyCard } from "./edit.ts";

export type Posting = Partial<Omit<NewCard, "card">>;

/**
 * Posts a card, applies it, and gives its id. The card comes first, so that a failed write can be retried from it.
 * With an `id`, a card that already has it is found instead.
 */
export async function postCard<T extends CardType>(
  world: World,
  type: T,
  fields: Partial<Card<T>>,
  how: Posting = {},
): Promise<string> {
  const { id } = how;
  const post = (): Promise<string> => create(world, newCard(type, fields), how);
  if (!id) return post();
  return world.card(id) ? id : world.inTurn(`post ${id}`, async () => (world.card(id) ? id : post()));
}

async function create(world: World, card: Card, how: Posting): Promise<string> {
  const rival = (): string | undefined => world.card(how.id ?? "")?.id;
  const id = await world.createCard({ card, title: titleOf(card, world.t), ...how }).catch((error: unknown) => {
    if (!rival()) throw error;
  });
  // Another client has just made the same card, and is applying it.
  if (!id) return must(rival(), "vetoed");
  await applyCard(world, id).catch((error: unknown) => {
    // The message must say that the card exists, or the user would post it again.
    throw error instanceof Error && !(error instanceof Refusal)
      ? new Refusal("notApplied", { cause: error.message })
      : error;
  });
  return id;
}

/**
 * Makes changes by way of a card, so that they are explained and can be undone. The title's term is a "Record" string.
 */
export function postRecord(
  world: World,
  actor: ActorRef | null,
  title: Part,
  changes: PlannedChange[],
  { text = "", ...how }: Posting & { text?: string } = {},
): Promise<string> {
  return postCard(world, "record", { actor, title, text, wants: changes }, { mode: "public", ...how });
}

export function showItem(world: World, item: ItemState): Promise<string> {
  return postCard(world, "item", { item: copyOf(item, { description: "" }), description: item.description });
}
