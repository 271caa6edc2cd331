import { actorRefFields, actorRefShape } from "../actors/ref.ts";
import { cardFields } from "../cards/fields.ts";
import { flag, int, list, map, maybe, oneOf, record, text } from "../../util/shape.ts";

/** "shared" is a meal that costs no ration, as when a good cook stretches them. */
export const MEALS = ["ration", "shared", "hungry"] as const;

const outing = {
  ...cardFields,
  /** Of the move that it stands for. */
  name: text(),
  img: text(),
  text: text(),
  caller: actorRefShape,
  /** The UUID of whoever has each task. */
  tasks: map(text()),
};

export const camperShape = record({
  ...actorRefFields,
  meal: oneOf(MEALS),
  /** The UUID of the gear that their ration comes from, which may be a friend's. */
  rations: text(),
  sleeps: flag(true),
  /** Their place in the order of watches. */
  watch: int(),
});

/** How someone stood when the morning came. `maxHp` is 0 under the Sol. */
export const morningShape = record({ sleepers: list(record({ uuid: text(), harm: int(0, 0), maxHp: int(0, 0) })) });

export const EXPEDITION_CARD_FIELDS = {
  journey: { ...outing, party: list(actorRefShape) },
  /** Campers are by actor id. */
  camp: { ...outing, campers: map(camperShape), dangerous: flag(true), morning: maybe(morningShape) },
};
