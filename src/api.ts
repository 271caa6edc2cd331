import { actorArgument, actorsArgument, cardArgument, worded, wordsArgument } from "./api/arguments.ts";
import { creationCalls } from "./api/creation.ts";
import { sessionCalls } from "./api/session.ts";
import { pasteCalls } from "./api/paste.ts";
import { sharingCalls } from "./api/sharing.ts";
import { roll, use } from "./api/roll.ts";
import { library } from "./library/shelves.ts";
import type { GameActor, GameItem, Message } from "./platform/documents.ts";
import { undo } from "./play/cards.ts";
import { dealHarm, type Harm } from "./play/harm.ts";
import { heal, type Healing } from "./play/heal.ts";
import { meddle } from "./play/help.ts";
import { changeHx } from "./play/hx.ts";
import type { ItemType } from "./rules/actors/belonging.ts";

const optionalActor = (value: unknown, name: string): GameActor | undefined =>
  value === undefined || value === null ? undefined : actorArgument(value, name);

/** `game.system.api`. A call that a hook cancels resolves to null. */
export const api = {
  find: worded(async (type: ItemType, slug: string): Promise<GameItem | null> => {
    const found = (await library()).find(type, slug);
    return found ? ((await fromUuid(found.uuid)) as GameItem | null) : null;
  }),
  roll: worded(roll),
  use,
  help: worded((actor: GameActor, card: Message) => meddle(actorArgument(actor, "actor"), cardArgument(card), "help")),
  interfere: worded((actor: GameActor, card: Message) =>
    meddle(actorArgument(actor, "actor"), cardArgument(card), "interfere"),
  ),
  harm: worded((target: GameActor | GameActor[], harm: Harm) =>
    dealHarm(actorsArgument(target, "target"), {
      ...harm,
      tags: wordsArgument(harm?.tags, "tags"),
      source: optionalActor(harm?.source, "source"),
    }),
  ),
  heal: worded((target: GameActor | GameActor[], healing: Healing) =>
    heal(actorsArgument(target, "target"), { ...healing, source: optionalActor(healing?.source, "source") }),
  ),
  changeHx: worded((actor: GameActor, other: GameActor, by: number) =>
    changeHx(actorArgument(actor, "actor"), actorArgument(other, "other"), by),
  ),
  undo: worded((card: Message) => undo(cardArgument(card))),
  ...creationCalls,
  ...sessionCalls,
  ...pasteCalls,
  ...sharingCalls,
};

export type DarkSolApi = typeof api;
