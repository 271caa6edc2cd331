import type { Data } from "../../util/paths.ts";

export type Kind = "Actor" | "Item" | "ChatMessage";

/** What the system keeps on one document. For an unlinked token, only what differs from its base actor. */
export interface Saved {
  readonly type: string;
  system: Data;
  /** The system's own flags, such as its receipts. */
  flags: Data;
}

/** Each function changes one document's data in place, and must pass over any key that is absent. */
export type Migration = { to: number } & Partial<Record<Kind, (saved: Saved) => void>>;

/** One document, as a run sees it. */
export interface MigrationTarget {
  kind: Kind;
  name: string;
  uuid: string;
  /** The UUID of an item's actor or token, which comes after its items in a run. */
  owner?: string;
  format(): number;
  read(): Saved;
  /** Saves the data and its format in one write, so that no migration can be applied to it twice. */
  write(saved: Saved, format: number): Promise<void>;
}

export interface Failure {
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

export function migrated(kind: Kind, saved: Saved, from: number, migrations: Migration[]): Saved {
  const copy = structuredClone(saved);
  for (const migration of migrations) if (migration.to > from) migration[kind]?.(copy);
  return copy;
}

/** Brings up to date all that it can. A document that fails stays as it was, and does not hold up the rest. */
export async function migrate(
  subjects: MigrationTarget[],
  migrations: Migration[],
  onProgress: (done: number, total: number) => void,
): Promise<Failure[]> {
  checkOrder(migrations);
  const format = formatAfter(migrations);
  const due = subjects.filter((subject) => subject.format() < format);
  const failures: Failure[] = [];
  // An item may go by its owner's stamp, so the owner must not move on without it.
  const waiting = new Set<string | undefined>();

  for (const [done, subject] of due.entries()) {
    onProgress(done, due.length);
    const from = subject.format();
    if (from >= format || waiting.has(subject.uuid)) continue;
    try {
      await subject.write(migrated(subject.kind, subject.read(), from, migrations), format);
    } catch (error) {
      failures.push({ name: subject.name, uuid: subject.uuid, error });
      waiting.add(subject.owner);
    }
  }
  onProgress(due.length, due.length);
  return failures;
}
