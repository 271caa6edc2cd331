import { Collection } from "../../data/collection.ts";
import type { Source } from "../../data/kinds.ts";
import { type Data, deepClone, setProperty } from "../../data/objects.ts";
import { allowOptions, strictInstances } from "../../data/strict.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { game, getDocumentClass } from "../core/state.ts";
import type { Combat } from "../document-types/combat.ts";
import type { Folder } from "../document-types/folder.ts";
import type { Scene } from "../document-types/scene.ts";
import type { User } from "../document-types/user.ts";
import { Document } from "./document.ts";
import type { CompendiumCollection } from "./pack.ts";

export class WorldCollection<T extends Document = Document> extends Collection<T> {
  readonly apps: ApplicationV2[] = [];
  readonly #invalid = new Map<string, Source>();

  constructor(readonly documentName: string) {
    super();
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  get invalidDocumentIds(): Set<string> {
    return new Set(this.#invalid.keys());
  }

  get folders(): Collection<Folder> {
    return new Collection(
      game.folders.filter(({ type }) => type === this.documentName).map((folder) => [folder.id, folder]),
    );
  }

  getInvalid(id: string, options?: Data): Document {
    allowOptions("WorldCollection#getInvalid", options);
    const source = this.#invalid.get(id);
    if (!source) throw new Error(`${this.documentName} "${id}" is not among the invalid documents.`);
    return new this.documentClass(source, { strict: false });
  }

  _receive(source: Source): void {
    const known = this.get(source._id);
    if (known) return known._replaceSource(source);
    try {
      this.set(source._id, new this.documentClass(source) as T);
    } catch (error) {
      this.#invalid.set(source._id, source);
      console.error(`Failed to initialize ${this.documentName} [${source._id}].`, error);
    }
  }

  render(force = false, options: Data = {}): void {
    for (const app of this.apps) void app.render({ ...options, force });
  }

  fromCompendium(original: Document | Data, options: Record<string, boolean> = {}): Data {
    allowOptions("WorldCollection#fromCompendium", options, ["clearFolder", "clearSort", "clearOwnership", "keepId"]);
    const { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = options;
    const data = original instanceof Document ? original.toObject() : deepClone(original);
    if (original instanceof Document && original.pack) setProperty(data, "_stats.compendiumSource", original.uuid);
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && "ownership" in data) data.ownership = { default: 0, [game.userId]: 3 };
    return data;
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Record<string, boolean> = {},
  ): Promise<unknown> {
    const original = await pack.getDocument(id);
    if (!original) throw new Error(`"${id}" is not in the compendium ${pack.collection}.`);
    return this.documentClass.create(
      { ...this.fromCompendium(original, { clearFolder: true, ...options }), ...changes },
      options,
    );
  }
}
strictInstances(Collection);

export class Users extends WorldCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(test: (user: User) => boolean): User | null {
    return this.filter(test).toSorted((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  /** Everyone views the active scene. */
  get viewed(): Scene | undefined {
    return this.active;
  }

  get current(): Scene | undefined {
    return this.active;
  }
}

export class Combats extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.findLast((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}
