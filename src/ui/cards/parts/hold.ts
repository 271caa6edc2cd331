import { requireActor } from "../../../platform/documents.ts";
import { world } from "../../../play/world.ts";
import { changesOfCard, incomingHarmOfCard } from "../../../rules/cards/changes.ts";
import type { Option } from "../../../rules/content/move.ts";
import { linkedActor, theParty } from "../../../rules/engine/actors.ts";
import { objectionToRevising } from "../../../rules/engine/cards/objections.ts";
import type { BlowState } from "../../../rules/engine/harm/blows.ts";
import {
  changesARoll,
  type Hold,
  holdOf,
  maySpend,
  spendHold,
  type SpendTarget,
} from "../../../rules/engine/rolls/hold.ts";
import { must } from "../../../util/refusal.ts";
import type { Control, Handlers } from "../../kit/controls.ts";
import { holdText, poolName } from "../../views/words.ts";
import type { CardContext } from "./component.ts";

/** Some hold, and a button for each way to spend it. */
export interface PoolView {
  id: string;
  actor: string;
  heading: string;
  name: string;
  mine: boolean;
  options: (Option & { disabled: boolean })[];
  /** Spending it changes the roll on this card. */
  onThisRoll?: boolean;
}

function poolView(hold: Hold, options: Option[]): PoolView {
  const { actor, id, pool } = hold;
  return {
    id,
    actor: actor.uuid,
    heading: holdText(pool.holder, pool.amount),
    name: poolName(pool),
    mine: maySpend(world, hold),
    options: options.map((option) => ({ ...option, disabled: option.cost > pool.amount })),
  };
}

/** The hold that this card gave, while any is left; and hold over the roller that could change this roll. */
export function poolViews(context: CardContext<"move">): PoolView[] {
  const { card, id: cardId, library } = context;
  const earned = changesOfCard(card, cardId).flatMap(({ uuid, change }) => {
    const holder = linkedActor(world, uuid);
    return (holder && change.type === "hold" && change.amount > 0 && holdOf(world, holder, change.id, library)) || [];
  });
  const over = (objectionToRevising(world, context) ? [] : theParty(world)).flatMap((holder) =>
    Object.entries(holder.character?.hold ?? {})
      .filter(([, pool]) => pool.over?.uuid === card.roller.uuid && maySpend(world, { actor: holder, pool }))
      .flatMap(([id]) => holdOf(world, holder, id, library) ?? [])
      .filter(({ options, id }) => options.some(changesARoll) && !earned.some((hold) => hold.id === id)),
  );
  return [
    ...earned.map((hold) => poolView(hold, hold.options)),
    ...over.map((hold) => ({ ...poolView(hold, hold.options.filter(changesARoll)), onThisRoll: true })),
  ];
}

/** The ways in which this user's defenders could spend hold on a blow that has not been accepted. */
export function guardViews({ blow, accepted }: BlowState, { card, library }: CardContext): PoolView[] {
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

const spend = (control: Control, on?: SpendTarget): Promise<unknown> =>
  spendHold(world, requireActor(control.data("actor")).uuid, control.data("pool"), control.data("value"), on);

export const HOLD_HANDLERS: Handlers<CardContext> = {
  guard: ({ id, card }, control) => {
    const blow = incomingHarmOfCard(card).find(({ key }) => key === control.data("blow"));
    return spend(control, { card: id, blow: must(blow, "noSuchBlow") });
  },
  spend: ({ id }, control) => spend(control, control.data("on-this-roll") ? { card: id } : undefined),
};
