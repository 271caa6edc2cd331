import { type ItemState, ofType } from "../actors/items.ts";
import { idOf, type ActorRef } from "../actors/ref.ts";
import type { Card } from "../cards/card.ts";
import type { Checklist } from "../cards/checklist.ts";
import type { Sender } from "../cards/intent.ts";
import { hasWord } from "../conditions.ts";
import { RAYS } from "../harm/sol.ts";
import { planChange, type PlannedChange } from "../ledger/change.ts";
import { Refusal } from "../../util/refusal.ts";
import { flag, list, oneOf, parse, record, text, type Value } from "../../util/shape.ts";
import { phrase } from "../sum.ts";
import { type camperShape, MEALS, morningShape } from "./card-fields.ts";
import { assign, isMember } from "./tasks.ts";

export type Camper = Value<typeof camperShape>;
type Sleeper = Value<typeof morningShape>["sleepers"][number];

/** Each eats from their own pack while it lasts, then from a friend's. */
export function pitchCamp(party: { party: ActorRef; ownedItems: ItemState[] }[]): Record<string, Camper> {
  const packs = party.flatMap(({ party: owner, ownedItems }) =>
    ofType(ownedItems, "gear")
      .filter(({ tags }) => hasWord(tags, "rations"))
      .map(({ uuid, uses }) => ({ uuid, owner: owner.uuid, left: uses.value })),
  );
  const take = (from: typeof packs): string => {
    const pack = from.find(({ left }) => left > 0);
    if (pack) pack.left--;
    return pack?.uuid ?? "";
  };
  const own = party.map(({ party: { uuid } }) => take(packs.filter(({ owner }) => owner === uuid)));
  return Object.fromEntries(
    party.map(({ party: who }, watch): [string, Camper] => {
      const rations = own[watch] || take(packs);
      return [idOf(who), { ...who, rations, meal: rations ? "ration" : "hungry", sleeps: true, watch }];
    }),
  );
}

/** One ray, and never the sphere; or half of all their hit points. */
function nightsRest(camper: Camper, { harm, maxHp }: Sleeper): PlannedChange[] {
  if (camper.meal === "hungry" || !camper.sleeps || harm === 0 || (!maxHp && harm > RAYS)) return [];
  const amount = maxHp ? -Math.ceil(maxHp / 2) : -1;
  const change = { type: "count", path: maxHp ? "hp.damage" : "harm.value", amount, asFar: true } as const;
  return [planChange(camper, "rest", change, phrase(maxHp ? "hpHealed" : "healed", amount))];
}

function wants({ campers, morning }: Card<"camp">): PlannedChange[] {
  return (morning?.sleepers ?? []).flatMap((sleeper) => {
    const camper = Object.values(campers).find(({ uuid }) => uuid === sleeper.uuid);
    if (!camper) return [];
    const eaten = { type: "count", path: "uses.value", amount: -1 } as const;
    const meal = planChange({ ...camper, uuid: camper.rations }, `ration~${idOf(camper)}`, eaten, phrase("ration", -1));
    return [...(camper.meal === "ration" ? [meal] : []), ...nightsRest(camper, sleeper)];
  });
}

const entries = {
  camper: record({ id: text(), meal: oneOf(MEALS), sleeps: flag(true) }),
  watches: record({ order: list(text()) }),
  lands: record({ dangerous: flag() }),
};

export const mayWake = (card: Card<"camp">, sender: Sender): boolean =>
  sender.gm || (!card.dangerous && isMember(card, sender));

function enter(card: Card<"camp">, key: string, value: object, sender: Sender): void {
  const allow = (right: boolean): void => {
    if (!right) throw new Refusal("notYours");
  };
  if (key === "morning") {
    allow(mayWake(card, sender));
    card.morning ??= parse(morningShape, value);
  } else if (card.morning) {
    throw new Refusal("campBroken");
  } else if (key === "camper") {
    const { id, meal, sleeps } = parse(entries.camper, value);
    const camper = Object.hasOwn(card.campers, id) ? card.campers[id] : undefined;
    if (!camper) throw new Refusal("notInParty");
    allow(sender.gm || sender.owns(camper.uuid));
    if (meal === "ration" && !camper.rations) throw new Refusal("noRations", { name: camper.name });
    Object.assign(camper, { meal, sleeps });
  } else if (key === "watches") {
    allow(isMember(card, sender));
    const { order } = parse(entries.watches, value);
    for (const [id, camper] of Object.entries(card.campers)) camper.watch = order.indexOf(id);
  } else if (key === "lands") {
    // With no GM to ask, the party's word has to do.
    allow(isMember(card, sender));
    card.dangerous = parse(entries.lands, value).dangerous;
  } else assign(card, key, value, sender);
}

export const CAMP: Checklist<"camp"> = { wants, enter };
