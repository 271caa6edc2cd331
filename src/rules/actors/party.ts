import { oneOf, record, text, type Value } from "../shape.ts";

/** Someone whom a card is about. With no UUID, they exist only in the story. */
export const partyFields = { uuid: text(), name: text(), kind: oneOf(["npc", "pc", "following"]) };
export const partyShape = record(partyFields);
export type Party = Value<typeof partyShape>;

export const asParty = ({ uuid, name, kind }: Party): Party => ({ uuid, name, kind });
export const stranger = (name = ""): Party => ({ uuid: "", name, kind: "npc" });

/** Hx is keyed by actor id, which ends every actor's UUID. */
export const idOf = (party: Party): string => party.uuid.slice(party.uuid.lastIndexOf(".") + 1);

export function isSame(a: Party, b: Party): boolean {
  return a.uuid && b.uuid ? a.uuid === b.uuid : a.name.toLowerCase() === b.name.toLowerCase();
}
