import { cardOf } from "../../data/read.ts";
import type { Message } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { type Offer, offersOn } from "../../play/cards/offers.ts";
import { attempt } from "../../play/rolls/roll.ts";
import { readRoll } from "../../rules/rolls/read.ts";
import { dataOf } from "../kit/act.ts";
import { promptRoll } from "../prompts/roll.ts";
import { requireActor } from "../prompts/whom.ts";
import type { CardHandlers, Viewing } from "./viewing.ts";

function offersBy(message: Message | undefined): Offer[] {
  const card = message && cardOf(message, "move");
  return card ? offersOn(readRoll(card), message.id ?? "") : [];
}

/** The moves that a roll offers. They may be shown on another card, which gathers that roll's result. */
export function offersView(message: Message, { library, viewer }: Viewing): object[] {
  return offersBy(message).map((offer) => ({
    ...offer,
    from: message.id,
    label: t("Card.whose", { name: offer.to.name, change: library.findMove(offer.move)?.name ?? offer.move }),
    disabled: offer.taken || !viewer.owns(offer.to.uuid),
  }));
}

export const OFFER_HANDLERS: CardHandlers = {
  takeOffer: async (_viewing, control, event) => {
    const offeredBy = dataOf(control, "from");
    const offer = offersBy(game.messages.get(offeredBy)).find(
      ({ id, taken }) => id === control.dataset.value && !taken,
    );
    if (!offer) return;
    const attempted = await attempt(requireActor(offer.to.uuid), offer.move, true);
    const asking = { ask: (event as MouseEvent).shiftKey, occasion: { id: offer.id, offeredBy } };
    await promptRoll(attempted, { fixed: offer.fixed }, asking);
  },
};
