import { cardOf, refOf } from "../../data/read.ts";
import { copyOf } from "../../library/copies.ts";
import { type GameActor, type Message, newId } from "../../platform/documents.ts";
import type { ItemState, Carried } from "../../rules/actors/items.ts";
import { planChange, type PlannedChange, planBalance } from "../../rules/ledger/change.ts";
import { Refusal, wholeNumber } from "../../util/refusal.ts";
import { phrase } from "../../rules/sum.ts";
import { requireCharacter, requireOwner } from "../actors.ts";
import { giftId, giftKey, requireAtRest } from "./gifts.ts";
import { postRecord } from "../cards/record.ts";

export interface Gift {
  items: { item: Carried; quantity: number }[];
  barter: number;
}

const newItemIn = ([gained]: PlannedChange[] = []): string => (gained?.change.type === "item" ? gained.change.id : "");

/** The giver parts with nothing until the other has taken it, so a gift that is never accepted is not lost. */
export async function give(giver: GameActor, recipient: GameActor, { items, barter }: Gift): Promise<Message> {
  requireOwner(giver);
  if (giver === recipient) throw new Refusal("givesToSelf");
  if (!items.length && !barter) throw new Refusal("nothingToGive");
  const [from, to] = [refOf(giver), refOf(recipient)];
  const exchange = (taken: PlannedChange, given: PlannedChange): PlannedChange[] => [
    taken,
    { ...given, follows: { uuid: taken.uuid, key: taken.key, times: -1 } },
  ];

  const wants = items.flatMap(({ item, quantity }) => {
    wholeNumber(quantity, "quantity", 1, item.quantity);
    requireAtRest(item);
    const [key, left] = [giftKey(item.id), item.quantity - quantity];
    const data = copyOf(item, { quantity, worn: false, grantedBy: "" });
    const lost = phrase("gave", quantity, item.name);
    return exchange(
      planChange(to, key, { type: "item", id: newId(), data, owned: true }, phrase("gained", quantity, item.name)),
      left
        ? planChange({ ...from, uuid: item.uuid }, key, { type: "set", path: "quantity", value: left }, lost)
        : planChange(from, key, { type: "item", id: item.id, data: copyOf(item), owned: false }, lost),
    );
  });
  if (barter !== 0) {
    wholeNumber(barter, "barter", 1, requireCharacter(giver).barter);
    requireCharacter(recipient);
    wants.push(...exchange(planBalance(to, "gift", "barter", barter), planBalance(from, "gift", "barter", -barter)));
  }
  const first = items[0]?.item;
  const message = await postRecord(giver, phrase("gift", 0, to.name), wants, { id: first && giftId(first.uuid) });
  // Someone else's gift of it may have come first.
  const isOurs = newItemIn(cardOf(message)?.wants) === newItemIn(wants);
  if (first && !isOurs) throw new Refusal("alreadyOffered", { name: first.name });
  return message;
}

/** Buys back as many uses as 1 barter will. */
export function resupply(actor: GameActor, gear: ItemState<"gear">): Promise<Message> {
  requireOwner(actor);
  const who = refOf(actor);
  const held = requireCharacter(actor).barter;
  if (gear.uses.value >= gear.uses.max) throw new Refusal("alreadyFull", { name: gear.name });
  if (held < 1) throw new Refusal("noBarter", { name: actor.name });
  const change = { type: "count", path: "uses.value", amount: gear.resupply, max: gear.uses.max, asFar: true } as const;
  return postRecord(actor, phrase("resupply", 0, gear.name), [
    planChange({ ...who, uuid: gear.uuid }, "resupply", change, phrase(gear.stock ? "stock" : "uses", gear.resupply)),
    planBalance(who, "resupply", "barter", -1),
  ]);
}
