import { getSetting } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { type Data, numberAt } from "../../util/paths.ts";
import { must } from "../../util/refusal.ts";

/** The format that this release stores. Each migration in `list.ts` raises it by one. */
export const FORMAT: number = 2;

export const worldFormat = (): number => getSetting("format") || FORMAT;

export const isFromNewerRelease = (): boolean => worldFormat() > FORMAT || getSetting("migration").begun > FORMAT;

export const awaitsMigration = (): boolean => worldFormat() < FORMAT && getSetting("migration").ended < FORMAT;

/** Our own hooks would stop the write, and Foundry would not tell its caller why. */
export function requireThisFormat(): void {
  must(!isFromNewerRelease(), "worldNewer");
  must(!awaitsMigration(), "worldOlder");
}

/** Each document records its own format, since it may fail to migrate, be in a locked compendium or move to another world. */
export const STAMP = `flags.${SYSTEM_ID}.format`;

export interface Stamped {
  _source: object;
  parent?: Stamped | null;
}

export const stampOf = ({ _source }: Stamped): number => numberAt(_source as Data, STAMP);

/** An item that was created along with its actor has no stamp but the actor's. */
export function formatOf(document: Stamped): number {
  const { parent } = document;
  // A token's actor shows the flags of its base, but the token's own changes may be in another format.
  if (document instanceof Actor && parent) return formatOf(parent);
  return stampOf(document) || (parent ? formatOf(parent) : worldFormat());
}
