import { getSetting, setSetting } from "../../platform/settings.ts";
import { duePacks } from "./due.ts";
import { FORMAT } from "./format.ts";
import { MIGRATIONS } from "./list.ts";
import { migrate, type MigrationFailure } from "./migrate.ts";
import { targetsIn, worldTargets } from "./targets.ts";

export interface MigrationProgress {
  /** The title of a compendium, or "" for the world itself. */
  place: string;
  done: number;
  total: number;
}

/** The world records the new format only when nothing has failed, so the next start tries the rest again. */
export async function migrateWorld(onProgress: (progress: MigrationProgress) => void): Promise<MigrationFailure[]> {
  const earlier = getSetting("migration");
  const packs = earlier.ended === FORMAT ? earlier.packs : [];
  const at =
    (place: string) =>
    (done: number, total: number): void =>
      onProgress({ place, done, total });
  await setSetting("migration", { ...earlier, begun: FORMAT });

  const failures = await migrate(worldTargets(), MIGRATIONS, at(""));
  for (const pack of duePacks()) {
    const failed = await pack
      .getDocuments()
      .then((documents) => migrate(documents.flatMap(targetsIn), MIGRATIONS, at(pack.title)))
      .catch((error: unknown) => [{ name: pack.title, uuid: pack.collection, error }]);
    if (!failed.length) packs.push(pack.collection);
    failures.push(...failed);
  }

  await setSetting("migration", { begun: FORMAT, ended: FORMAT, packs });
  if (!failures.length) await setSetting("format", FORMAT);
  return failures;
}
