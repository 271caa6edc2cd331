import type { Data } from "../../../util/paths.ts";
import { must } from "../../../util/refusal.ts";
import { flag, list, map, maybe, oneOf, parse, record, text } from "../../../util/shape.ts";
import { type Camper, camperShape, MEALS, morningShape, planNight } from "../../expedition/camp.ts";
import { cardKind, type CardWith, type Sender } from "./kind.ts";
import { isMember, outingFields, outingRules } from "./outing.ts";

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

const outing = outingRules("camp", campersOf);

const entries = {
  camper: record({ id: text(), meal: oneOf(MEALS), sleeps: flag(true) }),
  watches: record({ order: list(text()) }),
  lands: record({ dangerous: flag() }),
};

function enter(card: CampCard, key: string, value: Data, sender: Sender): void {
  if (key === "morning") {
    must(mayWake(card, sender), "notYours");
    card.morning ??= parse(morningShape, value);
    return;
  }
  must(!card.morning, "campBroken");
  if (key === "camper") {
    const { id, meal, sleeps } = parse(entries.camper, value);
    const camper = must(Object.hasOwn(card.campers, id) && card.campers[id], "notInParty");
    must(sender.gm || sender.owns(camper.uuid), "notYours");
    must(meal !== "ration" || camper.rations, "noRations", { name: camper.name });
    Object.assign(camper, { meal, sleeps });
  } else if (key === "watches") {
    must(isMember(campersOf(card), sender), "notYours");
    const { order } = parse(entries.watches, value);
    for (const [id, camper] of Object.entries(card.campers)) camper.watch = order.indexOf(id);
  } else if (key === "lands") {
    // Players may set this too, so that they can camp with no GM connected.
    must(isMember(campersOf(card), sender), "notYours");
    card.dangerous = parse(entries.lands, value).dangerous;
  } else outing.enter(card, key, value, sender);
}

/** A night's camp. Nothing changes until the morning is entered. */
export const CAMP_CARD = cardKind(fields, {
  ...outing,
  enter,
  changes: ({ campers, morning }) =>
    (morning?.sleepers ?? []).flatMap((sleeper) => {
      const camper = Object.values(campers).find(({ uuid }) => uuid === sleeper.uuid);
      return camper ? planNight(camper, sleeper) : [];
    }),
});
