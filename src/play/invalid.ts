import { cardFault } from "../data/card-fault.ts";
import { awaitsMigration, isFromNewerRelease } from "../data/migrations/format.ts";
import { MODELS } from "../data/models.ts";
import type { GameActor, GameItem, Message } from "../platform/documents.ts";
import { reportFault } from "../platform/faults.ts";
import type { Fault } from "../util/fault.ts";

/* Foundry leaves out a document that does not fit its schema, and says so only in the console. */

interface DocumentList {
  invalidDocumentIds: Set<string>;
  getInvalid(id: string): unknown;
}

const invalidIn = <D>(list: DocumentList): D[] => Array.from(list.invalidDocumentIds, (id) => list.getInvalid(id) as D);

function report(document: GameActor | GameItem | Message, fault: Fault): void {
  // A type that is not ours belongs to a module, which may just be switched off.
  if (!Object.hasOwn(MODELS[document.documentName], document.type)) return;
  try {
    document.validate({ strict: true });
  } catch (error) {
    reportFault(fault, error);
  }
}

function reportItems(items: DocumentList, owner?: GameActor): void {
  for (const item of invalidIn<GameItem>(items))
    report(item, { kind: "item", id: item.uuid, name: owner ? `${owner.name}: ${item.name}` : item.name });
}

/** Names each invalid actor, item and card in the world, and from now on each invalid item that an actor brings. */
export function reportInvalidDocuments(): void {
  // Data in another format is expected not to fit, and the migration lists what it cannot mend.
  if (awaitsMigration() || isFromNewerRelease()) return;
  reportItems(game.items);
  for (const actor of game.actors) reportItems(actor.items, actor);
  for (const actor of invalidIn<GameActor>(game.actors))
    report(actor, { kind: "actor", id: actor.uuid, name: actor.name });
  for (const message of invalidIn<Message>(game.messages)) report(message, cardFault(message));
  Hooks.on("createActor", (actor) => reportItems(actor.items, actor));
  Hooks.on("updateActor", (actor) => reportItems(actor.items, actor));
}
