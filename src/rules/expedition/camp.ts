import { flag, int, list, oneOf, record, text, type Value } from "../../util/shape.ts";
import type { ActorState } from "../actors/state.ts";
import { ofType } from "../content/items.ts";
import { hasWord } from "../content/situation.ts";
import { dependentOn, planChange, type PlannedChange } from "../ledger/change.ts";
import { actorRefFields, idOf } from "../ref.ts";
import { phrase } from "../sum.ts";
import { planRest } from "../wounds/healing.ts";
import { trackOf } from "../wounds/wounds.ts";

/** "shared" is a meal that costs no ration, as when a good cook stretches them. */
export const MEALS = ["ration", "shared", "hungry"] as const;

export const camperShape = record({
  ...actorRefFields,
  meal: oneOf(MEALS),
  /** The UUID of the gear that their ration comes from, which may be a friend's. */
  rations: text(),
  sleeps: flag(true),
  /** Their place in the order of watches. */
  watch: int(),
});
export type Camper = Value<typeof camperShape>;

/** Each camper's wounds when the morning came. `maxHp` is 0 under the Sol. */
export const morningShape = record({ sleepers: list(record({ uuid: text(), harm: int(0, 0), maxHp: int(0, 0) })) });
type Sleeper = Value<typeof morningShape>["sleepers"][number];

/** The campers, by actor id. Each eats from their own pack while it lasts, and then from a friend's. */
export function pitchCamp(party: readonly ActorState[]): Record<string, Camper> {
  const packs = party.flatMap(({ ref, items }) =>
    ofType(items, "gear")
      .filter(({ tags }) => hasWord(tags, "rations"))
      .map(({ uuid, uses }) => ({ uuid, owner: ref.uuid, left: uses.value })),
  );
  const take = (from: typeof packs): string => {
    const pack = from.find(({ left }) => left > 0);
    if (pack) pack.left--;
    return pack?.uuid ?? "";
  };
  const own = party.map(({ ref }) => take(packs.filter(({ owner }) => owner === ref.uuid)));
  return Object.fromEntries(
    party.map(({ ref }, watch): [string, Camper] => {
      const rations = own[watch] || take(packs);
      return [idOf(ref), { ...ref, rations, meal: rations ? "ration" : "hungry", sleeps: true, watch }];
    }),
  );
}

/** The ration that a camper eats, and the rest that they get if they ate and slept. */
export function planNight(camper: Camper, { harm, maxHp }: Sleeper): PlannedChange[] {
  const eaten = { type: "count", path: "uses.value", amount: -1 } as const;
  const meal = planChange({ ...camper, uuid: camper.rations }, `ration~${idOf(camper)}`, eaten, phrase("ration", -1));
  const rest = planRest(camper, { track: trackOf(camper, maxHp || null), value: harm });
  if (camper.meal !== "ration") return camper.meal === "shared" && camper.sleeps ? rest : [];
  const fed = rest.map((change) => dependentOn(change, meal, { times: -change.say.amount }));
  return [meal, ...(camper.sleeps ? fed : [])];
}
