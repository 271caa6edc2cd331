import { characterOf } from "../../data/read.ts";
import { t } from "../../platform/i18n.ts";
import { theParty } from "../../play/actors.ts";
import { actorAt } from "../../platform/documents.ts";
import type { Exchange } from "../../play/harm/blows.ts";
import { changesARoll, maySpend, type Purse, purseOf, spendHold } from "../../play/rolls/hold.ts";
import { isOpenToHelp } from "../../rules/cards/amend.ts";
import { incomingHarmOfCard, changesOfCard } from "../../rules/cards/changes.ts";
import type { Option } from "../../rules/content/move.ts";
import { Refusal } from "../../util/refusal.ts";
import { dataOf } from "../kit/act.ts";
import { requireActor } from "../prompts/whom.ts";
import { poolName } from "../views/words.ts";
import type { CardHandlers, Viewing } from "./viewing.ts";

function purseView(purse: Purse, options: Option[]): object {
  const { actor, id, pool } = purse;
  return {
    id,
    actor: actor.uuid,
    heading: t(pool.holder === "gm" ? "Hold.gmChip" : "Hold.chip", { amount: pool.amount }),
    name: poolName(pool),
    mine: maySpend(purse),
    options: options.map((option) => ({ ...option, disabled: option.cost > pool.amount })),
  };
}

/** The hold that this card gave, while any is left; and hold over the roller that could change this roll. */
export function holdView({ card, message, library }: Viewing<"move">): object[] {
  const earned = changesOfCard(card, message.id ?? "").flatMap(({ uuid, change }) => {
    const keeper = actorAt(uuid);
    return (keeper && change.type === "hold" && change.amount > 0 && purseOf(keeper, change.id, library)) || [];
  });
  const over = (isOpenToHelp(card) && !card.undone ? theParty() : []).flatMap((keeper) =>
    Object.entries(characterOf(keeper)?.hold ?? {})
      .filter(([, pool]) => pool.over?.uuid === card.roller.uuid && maySpend({ actor: keeper, pool }))
      .flatMap(([id]) => purseOf(keeper, id, library) ?? [])
      .filter(({ options, id }) => options.some(changesARoll) && !earned.some((purse) => purse.id === id)),
  );
  return [
    ...earned.map((purse) => purseView(purse, purse.options)),
    ...over.map((purse) => ({ ...purseView(purse, purse.options.filter(changesARoll)), onThisRoll: true })),
  ];
}

/** The ways in which this user's defenders could spend hold on a blow that has not yet fallen. */
export function guardsView({ blow, accepted }: Exchange, { card, library }: Viewing): object[] {
  if (accepted || card.undone || blow.spared) return [];
  return theParty()
    .filter((actor) => actor.isOwner && actor.uuid !== blow.from?.uuid)
    .flatMap((actor) => Object.keys(characterOf(actor)?.hold ?? {}).flatMap((id) => purseOf(actor, id, library) ?? []))
    .flatMap((purse) => {
      const fits = (option: Option): boolean =>
        option.consequences.some(
          (c) =>
            c.type === "guard" &&
            (c.how === "take" ? blow.to.uuid !== purse.actor.uuid : c.how === "halve" ? !blow.halvedBy : !!blow.from),
        );
      const options = blow.from?.kind === "pc" && blow.to.kind !== "pc" ? [] : purse.options.filter(fits);
      return options.length ? { ...purseView(purse, options), name: `${purse.actor.name} · ${purse.pool.label}` } : [];
    });
}

export const HOLD_HANDLERS: CardHandlers = {
  guard: ({ message, card }, control) => {
    const blow = incomingHarmOfCard(card).find(({ key }) => key === dataOf(control, "blow"));
    if (!blow) throw new Refusal("noSuchBlow");
    const keeper = requireActor(dataOf(control, "actor"));
    return spendHold(keeper, dataOf(control, "pool"), dataOf(control, "value"), { card: message, blow });
  },
  spend: ({ message }, control) => {
    const on = dataOf(control, "on-this-roll") ? { card: message } : undefined;
    return spendHold(requireActor(dataOf(control, "actor")), dataOf(control, "pool"), dataOf(control, "value"), on);
  },
};
