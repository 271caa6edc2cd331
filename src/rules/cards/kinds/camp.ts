import type { Data } from "../../../util/paths.ts";
import { must } from "../../../util/refusal.ts";
import { flag, list, map, maybe, oneOf, parse, record, text } from "../../../util/shape.ts";
import { type Camper, camperShape, MEALS, morningShape, planNight } from "../../expedition/camp.ts";
import { cardKind, type CardWith, type Sender, type WoundsOf } from "./kind.ts";
import { isMember, outingFields, outingRules, takeEntry } from "./outing.ts";

const fields = {
  ...outingFields,
  /** By actor id. */
  campers: map(camperShape),
  dangerous: flag(true),
  morning: maybe(morningShape),
};
type CampCard = CardWith<typeof fields>;

/** In the order of their watches. */
export const campersOf = ({ campers }: CampCard): Camper[] => Object.values(campers).sort((a, b) => a.watch - b.watch);

export const mayWake = (card: CampCard, sender: Sender): boolean =>
  sender.gm || (!card.dangerous && isMember(campersOf(card), sender));

/** The name of the entry for one camper's meal and sleep. */
export const camperEntry = (id: string): string => `camper~${id}`;

const outing = outingRules("camp", campersOf);

const entries = {
  camper: record({ id: text(), meal: oneOf(MEALS), sleeps: flag(true) }),
  watches: record({ order: list(text()) }),
  lands: record({ dangerous: flag() }),
};

function enter(card: CampCard, key: string, value: Data, sender: Sender, woundsOf: WoundsOf): void {
  if (key === "morning") {
    must(mayWake(card, sender), "notYours");
    const sleepers = Object.values(card.campers).flatMap(({ uuid }) => {
      const wounds = woundsOf(uuid);
      return wounds ? { uuid, harm: wounds.value, maxHp: wounds.track.maxHp ?? 0 } : [];
    });
    card.morning ??= { sleepers };
    return;
  }
  must(!card.morning, "campBroken");
  if (key === "camper") {
    const { id, meal, sleeps } = parse(entries.camper, value);
    const camper = must(Object.hasOwn(card.campers, id) && card.campers[id], "notInParty");
    takeEntry(card, camperEntry(id), [camper], sender);
    must(meal !== "ration" || camper.rations, "noRations", { name: camper.name });
    Object.assign(camper, { meal, sleeps });
  } else if (key === "watches") {
    takeEntry(card, key, campersOf(card), sender);
    const { order } = parse(entries.watches, value);
    for (const [id, camper] of Object.entries(card.campers)) camper.watch = order.indexOf(id);
  } else if (key === "lands") {
    // Players may set this too, so that they can camp with no GM connected.
    takeEntry(card, key, campersOf(card), sender);
    card.dangerous = parse(entries.lands, value).dangerous;
  } else outing.enter(card, key, value, sender, woundsOf);
}

/** A night's camp. Nothing changes until the morning is entered. */
export const CAMP_CARD = cardKind(fields, {
  ...outing,
  enter,
  changes: ({ campers, morning }) =>
    Object.values(campers).flatMap((camper) => {
      const sleeper = morning?.sleepers.find(({ uuid }) => uuid === camper.uuid);
      return sleeper ? planNight(camper, sleeper) : [];
    }),
});
