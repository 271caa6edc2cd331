import { oneOf, record, text, type Value } from "../../util/shape.ts";

/** Someone whom a card is about. With no UUID, they exist only in the story. */
export const actorRefFields = { uuid: text(), name: text(), kind: oneOf(["npc", "pc", "following"]) };
export const actorRefShape = record(actorRefFields);
export type ActorRef = Value<typeof actorRefShape>;

export const asRef = ({ uuid, name, kind }: ActorRef): ActorRef => ({ uuid, name, kind });
export const nameOnlyRef = (name = ""): ActorRef => ({ uuid: "", name, kind: "npc" });

/** Hx is keyed by actor id, which ends every actor's UUID. */
export const idOf = (party: ActorRef): string => party.uuid.slice(party.uuid.lastIndexOf(".") + 1);

export function isSame(a: ActorRef, b: ActorRef): boolean {
  return a.uuid && b.uuid ? a.uuid === b.uuid : a.name.toLowerCase() === b.name.toLowerCase();
}
