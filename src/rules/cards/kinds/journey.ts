import { list } from "../../../util/shape.ts";
import { actorRefShape } from "../../ref.ts";
import { cardKind } from "./kind.ts";
import { outingFields, outingRules } from "./outing.ts";

/** A journey changes nothing itself: the rolls of its scout and navigator do. */
export const JOURNEY_CARD = cardKind(
  { ...outingFields, party: list(actorRefShape) },
  outingRules("journey", ({ party }) => party),
);
