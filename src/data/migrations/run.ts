import { duePacks } from "./due.ts";
import { FORMAT, MIGRATION, WORLD_FORMAT } from "./format.ts";
import { MIGRATIONS } from "./list.ts";
import { type Failure, migrate } from "./migrate.ts";
import { subjectsIn, worldSubjects } from "./subjects.ts";

export interface Progress {
  /** The title of a compendium, or "" for the world itself. */
  place: string;
  done: number;
  total: number;
}

/** The world records the new format only when nothing has failed, so the next start tries the rest again. */
export async function migrateWorld(onProgress: (progress: Progress) => void): Promise<Failure[]> {
  const earlier = MIGRATION.get();
  const packs = earlier.ended === FORMAT ? earlier.packs : [];
  const at =
    (place: string) =>
    (done: number, total: number): void =>
      onProgress({ place, done, total });
  await MIGRATION.set({ ...earlier, begun: FORMAT });

  const failures = await migrate(worldSubjects(), MIGRATIONS, at(""));
  for (const pack of duePacks()) {
    const failed = await pack
      .getDocuments()
      .then((documents) => migrate(subjectsIn(documents), MIGRATIONS, at(pack.title)))
      .catch((error: unknown) => [{ name: pack.title, uuid: pack.collection, error }]);
    if (!failed.length) packs.push(pack.collection);
    failures.push(...failed);
  }

  await MIGRATION.set({ begun: FORMAT, ended: FORMAT, packs });
  if (!failures.length) await WORLD_FORMAT.set(FORMAT);
  return failures;
}
