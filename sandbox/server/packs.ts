import fs from "node:fs";
import path from "node:path";
import { readPack, writePack } from "../../tools/pack-store.ts";
import { mapValues } from "../data/objects.ts";
import {
  isLocked,
  LOCKS,
  type Manifest,
  type Pack,
  type PackContents,
  type PackManifest,
  type WorldData,
} from "../protocol.ts";
import { type InstalledModule } from "./manifest.ts";

const PACK_TYPES = ["Actor", "Item", "JournalEntry", "Macro", "RollTable"];

function packOf(owner: string, packageType: string, manifest: PackManifest, contents: PackContents): Pack {
  return { ...contents, metadata: { ...manifest, id: `${owner}.${manifest.name}`, packageType, packageName: owner } };
}

/** The compendiums of the system, the enabled modules and the world. */
export class Packs {
  readonly #packs = new Map<string, Pack>();
  readonly #unsaved = new Set<Pack>();
  #saving = Promise.resolve();

  constructor(
    private readonly world: WorldData,
    readonly modules: InstalledModule[] = [],
  ) {}

  setSystem({ id, packs = [] }: Manifest, contents: Record<string, PackContents>): void {
    for (const pack of packs)
      this.#add(packOf(id, "system", pack, contents[pack.name] ?? { documents: [], folders: [] }));
  }

  /** A module's pack that has no database yet is empty. */
  async load(): Promise<void> {
    for (const { directory, manifest } of this.modules) {
      for (const pack of manifest.packs ?? []) {
        const packPath = path.join(directory, pack.path);
        const contents = fs.existsSync(path.join(packPath, "CURRENT"))
          ? await readPack(packPath)
          : { documents: [], folders: [] };
        this.#add(packOf(manifest.id, "module", pack, contents));
      }
    }
    for (const pack of this.world.packs ?? []) this.#add(pack);
  }

  #add(pack: Pack): void {
    this.#packs.set(pack.metadata.id, pack);
  }

  get(id: string): Pack {
    const pack = this.#packs.get(id);
    if (!pack) throw new Error(`The compendium ${id} does not exist.`);
    return pack;
  }

  unlocked(id: string): Pack {
    const pack = this.get(id);
    const locks = JSON.parse(this.world.settings[`core.${LOCKS}`] ?? "{}") as Parameters<typeof isLocked>[1];
    if (isLocked(pack.metadata, locks)) throw new Error(`The compendium ${id} is locked.`);
    return pack;
  }

  create({ name, label, type }: Omit<PackManifest, "path">): Pack {
    if (!label || !/^[\w-]+$/.test(name) || !PACK_TYPES.includes(type))
      throw new Error(`A compendium needs a label, a plain name and one of the types ${PACK_TYPES.join(", ")}.`);
    const pack = packOf("world", "world", { name, label, type, path: `packs/${name}` }, { documents: [], folders: [] });
    if (this.#packs.has(pack.metadata.id)) throw new Error(`The compendium ${pack.metadata.id} already exists.`);
    (this.world.packs ??= []).push(pack);
    this.#add(pack);
    return pack;
  }

  /** Each pack's folders and index. */
  indexes(): Record<string, Pack> {
    return mapValues(Object.fromEntries(this.#packs), (pack) => ({
      ...pack,
      documents: pack.documents.map(({ _id, name, img, type, sort, folder }) => ({
        _id,
        name,
        img,
        type,
        sort,
        folder,
      })),
    }));
  }

  /** A module's pack is saved in the module, where other worlds find it. A world's is saved with the world. */
  changed(id: string): void {
    const pack = this.get(id);
    const { packageType, packageName, path: packPath, type } = pack.metadata;
    const owner = this.modules.find(({ manifest }) => packageType === "module" && manifest.id === packageName);
    if (!owner || this.#unsaved.has(pack)) return;
    this.#unsaved.add(pack);
    this.#saving = this.#saving.then(async () => {
      this.#unsaved.delete(pack);
      await writePack(path.join(owner.directory, packPath), type, structuredClone(pack)).catch(console.error);
    });
  }

  saved(): Promise<void> {
    return this.#saving;
  }
}
