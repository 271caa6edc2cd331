import { cardDocOf } from "../data/read.ts";
import { listenForQueries } from "../platform/relay.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { afterActorUpdate, afterCardDelete, afterCardUpdate } from "../rules/engine/events/follow-ups.ts";
import { answerQuery } from "../rules/engine/events/queries.ts";
import { type Data, valueAt } from "../util/paths.ts";
import { world } from "./world.ts";

/** The part of an update that changes this system's flags. */
export const changedFlags = (changes: object): Data => (valueAt(changes as Data, `flags.${SYSTEM_ID}`) ?? {}) as Data;

/** Passes other clients' queries, and every client's writes, to the engine. `run` reports a follow-up that fails. */
export function connectEngine(run: (task: () => unknown) => Promise<void>): void {
  listenForQueries((name, payload, senderId) => answerQuery(world, name, payload, senderId));
  Hooks.on("updateActor", (_actor, changes, _options, userId) => {
    void run(() => afterActorUpdate(world, changedFlags(changes), userId));
  });
  Hooks.on("updateChatMessage", (message, _changes, _options, userId) => {
    const doc = cardDocOf(message);
    if (doc) void run(() => afterCardUpdate(world, doc, userId));
  });
  Hooks.on("deleteChatMessage", (message, _options, userId) => {
    const doc = cardDocOf(message);
    if (doc) void run(() => afterCardDelete(world, doc, userId));
  });
}
