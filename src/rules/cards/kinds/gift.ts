import { goodsShape } from "../../gear/gift.ts";
import { actorRefShape } from "../../ref.ts";
import { cardKind } from "./kind.ts";

/** Gear and barter on their way from one actor to another. How far they have come is in the two actors' ledgers. */
export const GIFT_CARD = cardKind(
  { from: actorRefShape, to: actorRefShape, goods: goodsShape },
  {
    title: ({ to }, t) => t("Record.gift", { name: to.name }),
    postedBy: "subject",
    subject: ({ from }) => from,
    shows: ({ to }) => [to],
  },
);
