import type { Card } from "../../rules/cards/card.ts";
import type { ActorDoc } from "../../rules/engine/documents.ts";
import type { Data } from "../../util/paths.ts";

export type MigratedKind = "Actor" | "Item" | "ChatMessage";

/** What the system keeps on one document. For an unlinked token, only what differs from its base actor. */
export interface SavedData {
  type: string;
  system: Data;
  /** The system's own flags, such as its log. */
  flags: Data;
  /** The settings of an actor's prototype token, or of a placed token, linked or not. */
  token?: Data;
}

/** What a migration may read beside an actor's own data: the whole actor, and the cards that name it. */
export type Surroundings = () => { actor: ActorDoc; cards: DatedCard[] };

export interface DatedCard {
  id: string;
  timestamp: number;
  card: Card;
}

/** Each function changes one document's data in place, and must allow for any key to be absent. */
export type Migration = { to: number } & Partial<
  Record<MigratedKind, (saved: SavedData, surroundings?: Surroundings) => void>
>;

/** One document to migrate. */
export interface MigrationTarget {
  kind: MigratedKind;
  name: string;
  uuid: string;
  /** The UUID of an item's actor or token, which is migrated after its items. */
  owner?: string;
  format(): number;
  read(): SavedData;
  surroundings?: Surroundings;
  /** Saves the data and its format in one write, so that no migration can be applied to it twice. */
  write(saved: SavedData, format: number): Promise<void>;
}

export interface MigrationFailure {
  name: string;
  uuid: string;
  error: unknown;
}

export const formatAfter = (migrations: Migration[]): number => migrations.length + 1;

export function checkOrder(migrations: Migration[]): void {
  for (const [place, { to }] of migrations.entries()) {
    if (to !== place + 2) throw new Error(`The migration to format ${to} stands where format ${place + 2} belongs.`);
  }
}

export function migrated(
  kind: MigratedKind,
  saved: SavedData,
  from: number,
  migrations: Migration[],
  surroundings?: Surroundings,
): SavedData {
  const copy = structuredClone(saved);
  for (const migration of migrations) if (migration.to > from) migration[kind]?.(copy, surroundings);
  return copy;
}

/** Brings up to date all that it can. A document that fails stays as it was, and does not hold up the rest. */
export async function migrate(
  targets: MigrationTarget[],
  migrations: Migration[],
  onProgress: (done: number, total: number) => void,
): Promise<MigrationFailure[]> {
  checkOrder(migrations);
  const format = formatAfter(migrations);
  const due = targets.filter((target) => target.format() < format);
  const failures: MigrationFailure[] = [];
  // An item with no stamp has its owner's format, so an owner is not migrated while one of its items has failed.
  const waiting = new Set<string | undefined>();

  for (const [done, target] of due.entries()) {
    onProgress(done, due.length);
    const from = target.format();
    if (from >= format || waiting.has(target.uuid)) continue;
    try {
      await target.write(migrated(target.kind, target.read(), from, migrations, target.surroundings), format);
    } catch (error) {
      failures.push({ name: target.name, uuid: target.uuid, error });
      waiting.add(target.owner);
    }
  }
  onProgress(due.length, due.length);
  return failures;
}
