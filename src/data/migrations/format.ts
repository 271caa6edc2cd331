import { defineSetting } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { type Data, numberAt } from "../../util/paths.ts";
import { int, list, record, text } from "../../util/shape.ts";

/** The format that this release stores. Each migration in `list.ts` raises it by one. */
export const FORMAT: number = 1;

/** The format that the whole world has reached, or 0 until a GM first opens it. Older releases read it too. */
export const WORLD_FORMAT = defineSetting("format", int(0, 0));

/** The formats of the latest runs to begin and to end, and the compendiums that the latter left up to date. */
export const MIGRATION = defineSetting("migration", record({ begun: int(), ended: int(), packs: list(text()) }));

export const worldFormat = (): number => WORLD_FORMAT.get() || FORMAT;

export const isFromNewerRelease = (): boolean => worldFormat() > FORMAT || MIGRATION.get().begun > FORMAT;

export const awaitsMigration = (): boolean => worldFormat() < FORMAT && MIGRATION.get().ended < FORMAT;

/** Each document records its own format, since it may outlast a run, sit in a locked compendium or change worlds. */
export const STAMP = `flags.${SYSTEM_ID}.format`;

export interface Stamped {
  _source: object;
  parent?: Stamped | null;
}

export const stampOf = ({ _source }: Stamped): number => numberAt(_source as Data, STAMP);

/** An item that was created along with its actor has no stamp but the actor's. */
export function formatOf(document: Stamped): number {
  const { parent } = document;
  // A token's actor shows the flags of its base, which say nothing of the token's own changes.
  if (document instanceof Actor && parent) return formatOf(parent);
  return stampOf(document) || (parent ? formatOf(parent) : worldFormat());
}
