import { must, wholeNumber } from "../../../util/refusal.ts";
import { copyOf } from "../../content/copies.ts";
import type { Carried, ItemState } from "../../content/items.ts";
import { planBalance, planChange, type PlannedChange } from "../../ledger/change.ts";
import { phrase } from "../../sum.ts";
import { ownActor, readActor, requireCharacter } from "../actors.ts";
import { giftId, giftKey, requireNotInTransit } from "../cards/gifts.ts";
import { postRecord } from "../cards/post.ts";
import type { World } from "../world.ts";

export interface Gift {
  items: { item: Carried; quantity: number }[];
  barter: number;
}

/** The giver's side follows the recipient's, so a gift that is never accepted is not lost. */
const exchange = (taken: PlannedChange, given: PlannedChange): PlannedChange[] => [
  taken,
  { ...given, follows: { uuid: taken.uuid, key: taken.key, times: -1 } },
];

const newItemIn = ([gained]: PlannedChange[] = []): string => (gained?.change.type === "item" ? gained.change.id : "");

export async function give(
  world: World,
  giverUuid: string,
  recipientUuid: string,
  { items, barter }: Gift,
): Promise<string> {
  const [giver, recipient] = [ownActor(world, giverUuid), readActor(world, recipientUuid)];
  must(giverUuid !== recipientUuid, "givesToSelf");
  must(items.length || barter, "nothingToGive");
  const [from, to] = [giver.ref, recipient.ref];

  const changes = items.flatMap(({ item, quantity }) => {
    wholeNumber(quantity, "quantity", 1, item.quantity);
    requireNotInTransit(world, item);
    const [key, left] = [giftKey(item.id), item.quantity - quantity];
    const data = copyOf(item, { quantity, worn: false, grantedBy: "" });
    const [gained, lost] = [phrase("gained", quantity, item.name), phrase("gave", quantity, item.name)];
    return exchange(
      planChange(to, key, { type: "item", id: world.newId(), data, owned: true }, gained),
      left
        ? planChange({ ...from, uuid: item.uuid }, key, { type: "set", path: "quantity", value: left }, lost)
        : planChange(from, key, { type: "item", id: item.id, data: copyOf(item), owned: false }, lost),
    );
  });
  if (barter !== 0) {
    wholeNumber(barter, "barter", 1, requireCharacter(giver).barter);
    requireCharacter(recipient);
    changes.push(...exchange(planBalance(to, "gift", "barter", barter), planBalance(from, "gift", "barter", -barter)));
  }

  const first = items[0]?.item;
  const id = await postRecord(world, from, phrase("gift", 0, to.name), changes, {
    id: first && giftId(world, first.uuid),
  });
  // Another client's gift of the same item may have taken the id first.
  if (first) must(newItemIn(world.card(id)?.card.wants) === newItemIn(changes), "alreadyOffered", { name: first.name });
  return id;
}

/** Buys back as many uses as 1 barter will. */
export async function resupply(world: World, uuid: string, gear: ItemState<"gear">): Promise<string> {
  const actor = ownActor(world, uuid);
  const { barter } = requireCharacter(actor);
  must(gear.uses.value < gear.uses.max, "alreadyFull", { name: gear.name });
  must(barter >= 1, "noBarter", { name: actor.name });
  const change = { type: "count", path: "uses.value", amount: gear.resupply, max: gear.uses.max, asFar: true } as const;
  const label = phrase(gear.stock ? "stock" : "uses", gear.resupply);
  return postRecord(world, actor.ref, phrase("resupply", 0, gear.name), [
    planChange({ ...actor.ref, uuid: gear.uuid }, "resupply", change, label),
    planBalance(actor.ref, "resupply", "barter", -1),
  ]);
}
