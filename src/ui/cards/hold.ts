import { t } from "../../platform/i18n.ts";
import { world } from "../../play/world.ts";
import { changesOfCard, incomingHarmOfCard } from "../../rules/cards/changes.ts";
import { isOpenToHelp } from "../../rules/cards/kinds/move.ts";
import type { Option } from "../../rules/content/move.ts";
import { linkedActor, theParty } from "../../rules/engine/actors.ts";
import type { BlowState } from "../../rules/engine/harm/blows.ts";
import { changesARoll, type Hold, holdOf, maySpend, spendHold } from "../../rules/engine/rolls/hold.ts";
import { Refusal } from "../../util/refusal.ts";
import { dataOf } from "../kit/act.ts";
import { requireActor } from "../prompts/whom.ts";
import { poolName } from "../views/words.ts";
import type { CardHandlers, Viewing } from "./viewing.ts";

function poolView(hold: Hold, options: Option[]): object {
  const { actor, id, pool } = hold;
  return {
    id,
    actor: actor.uuid,
    heading: t(pool.holder === "gm" ? "Hold.gmChip" : "Hold.chip", { amount: pool.amount }),
    name: poolName(pool),
    mine: maySpend(world, hold),
    options: options.map((option) => ({ ...option, disabled: option.cost > pool.amount })),
  };
}

/** The hold that this card gave, while any is left; and hold over the roller that could change this roll. */
export function holdView({ card, id: cardId, library }: Viewing<"move">): object[] {
  const earned = changesOfCard(card, cardId).flatMap(({ uuid, change }) => {
    const keeper = linkedActor(world, uuid);
    return (keeper && change.type === "hold" && change.amount > 0 && holdOf(world, keeper, change.id, library)) || [];
  });
  const over = (isOpenToHelp(card) && !card.undone ? theParty(world) : []).flatMap((keeper) =>
    Object.entries(keeper.character?.hold ?? {})
      .filter(([, pool]) => pool.over?.uuid === card.roller.uuid && maySpend(world, { actor: keeper, pool }))
      .flatMap(([id]) => holdOf(world, keeper, id, library) ?? [])
      .filter(({ options, id }) => options.some(changesARoll) && !earned.some((hold) => hold.id === id)),
  );
  return [
    ...earned.map((hold) => poolView(hold, hold.options)),
    ...over.map((hold) => ({ ...poolView(hold, hold.options.filter(changesARoll)), onThisRoll: true })),
  ];
}

/** The ways in which this user's defenders could spend hold on a blow that has not yet fallen. */
export function guardsView({ blow, accepted }: BlowState, { card, library }: Viewing): object[] {
  if (accepted || card.undone || blow.spared) return [];
  return theParty(world)
    .filter((actor) => world.owns(actor.uuid) && actor.uuid !== blow.from?.uuid)
    .flatMap((actor) =>
      Object.keys(actor.character?.hold ?? {}).flatMap((id) => holdOf(world, actor, id, library) ?? []),
    )
    .flatMap((hold) => {
      const fits = (option: Option): boolean =>
        option.consequences.some(
          (c) =>
            c.type === "guard" &&
            (c.how === "take" ? blow.to.uuid !== hold.actor.uuid : c.how === "halve" ? !blow.halvedBy : !!blow.from),
        );
      const options = blow.from?.kind === "pc" && blow.to.kind !== "pc" ? [] : hold.options.filter(fits);
      return options.length ? { ...poolView(hold, options), name: `${hold.actor.name} · ${hold.pool.label}` } : [];
    });
}

export const HOLD_HANDLERS: CardHandlers = {
  guard: ({ id, card }, control) => {
    const blow = incomingHarmOfCard(card).find(({ key }) => key === dataOf(control, "blow"));
    if (!blow) throw new Refusal("noSuchBlow");
    const keeper = requireActor(dataOf(control, "actor"));
    return spendHold(world, keeper.uuid, dataOf(control, "pool"), dataOf(control, "value"), { card: id, blow });
  },
  spend: ({ id }, control) => {
    const on = dataOf(control, "on-this-roll") ? { card: id } : undefined;
    return spendHold(
      world,
      requireActor(dataOf(control, "actor")).uuid,
      dataOf(control, "pool"),
      dataOf(control, "value"),
      on,
    );
  },
};
