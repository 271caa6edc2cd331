import { Collection } from "../../data/collection.ts";
import { LEVELS, ROLES } from "../../data/constants.ts";
import type { Source } from "../../data/kinds.ts";
import { type Data, deepClone, getProperty, setProperty } from "../../data/objects.ts";
import { allowOptions } from "../../data/strict.ts";
import { isLocked, LOCKS, type Pack, type PackMetadata } from "../../protocol.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { request } from "../core/connection.ts";
import { configOf, game, getDocumentClass, ui } from "../core/state.ts";
import type { Folder } from "../document-types/folder.ts";
import type { User } from "../document-types/user.ts";
import type { Level } from "./base.ts";
import type { Document } from "./document.ts";

function matches(source: Source, query: Data): boolean {
  return Object.entries(query).every(([key, wanted]) => {
    if (key.endsWith("__in")) return (wanted as unknown[]).includes(getProperty(source, key.slice(0, -4)));
    if (key.includes("__")) throw new Error(`The sandbox does not know the query operator in "${key}".`);
    return getProperty(source, key) === wanted;
  });
}

/** A compendium. It caches only the documents that were loaded or written while this page was open. */
export class CompendiumCollection extends Collection<Document> {
  readonly metadata: PackMetadata;
  readonly index = new Collection<Source>();
  readonly folders = new Collection<Folder>();
  readonly apps: ApplicationV2[] = [];
  #sources: Promise<Source[]> | undefined;

  static createCompendium(metadata: Partial<PackMetadata>, options?: Data): Promise<CompendiumCollection> {
    allowOptions("a new compendium's metadata", metadata, ["label", "type", "name"]);
    allowOptions("CompendiumCollection.createCompendium", options);
    const { label = "", type = "", name } = metadata;
    const manifest = { label, type, name: name ?? label.toLowerCase().replace(/\W+/g, "-") };
    return request({ kind: "createPack", manifest });
  }

  constructor({ metadata, documents, folders }: Pack) {
    super();
    this.metadata = metadata;
    for (const entry of documents) this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
    for (const folder of folders) this._receive("Folder", folder);
  }

  get locked(): boolean {
    return isLocked(this.metadata, game.settings.get("core", LOCKS) as Record<string, Data>);
  }

  async configure(options: { locked: boolean }): Promise<void> {
    allowOptions("CompendiumCollection#configure", options, ["locked"]);
    if (this.metadata.packageType === "system") throw new Error("The sandbox does not unlock the system's packs.");
    await game.settings.set("core", LOCKS, {
      ...(game.settings.get("core", LOCKS) as Data),
      [this.collection]: options,
    });
  }

  _receive(type: string, source: Source): void {
    const held: Collection<Document> = type === "Folder" ? this.folders : this;
    const known = held.get(source._id);
    if (known) known._replaceSource(source);
    else held.set(source._id, new (getDocumentClass(type))(source, { pack: this.collection }));
    if (type === "Folder") return;
    const { _id, name, img, type: subType, sort, folder } = source;
    this.index.set(_id, { _id, name, img, type: subType, sort, folder, uuid: this.getUuid(_id) });
    this.#sources = undefined;
  }

  _remove(type: string, id: string): void {
    for (const held of type === "Folder" ? [this.folders] : [this, this.index]) held.delete(id);
    this.#sources = undefined;
  }

  get collection(): string {
    return this.metadata.id;
  }

  get documentName(): string {
    return this.metadata.type;
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  get title(): string {
    return game.i18n.localize(this.metadata.label);
  }

  get ownership(): Record<string, string> {
    return this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
  }

  get visible(): boolean {
    return this.getUserLevel() >= LEVELS.OBSERVER;
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  getUserLevel(user: User = game.user): number {
    const held = Object.entries(this.ownership).filter(([role]) => user.role >= ROLES[role as keyof typeof ROLES]);
    return Math.max(LEVELS.NONE, ...held.map(([, level]) => LEVELS[level as keyof typeof LEVELS]));
  }

  testUserPermission(user: User, level: Level, options?: Data): boolean {
    allowOptions("CompendiumCollection#testUserPermission", options);
    return user.isGM || this.getUserLevel(user) >= (typeof level === "string" ? LEVELS[level] : level);
  }

  async getIndex(options: { fields?: string[] } = {}): Promise<Collection<Source>> {
    allowOptions("CompendiumCollection#getIndex", options, ["fields"]);
    const wanted = [...configOf(this.documentName).compendiumIndexFields, ...(options.fields ?? [])];
    for (const source of await this.#fetch()) {
      for (const path of wanted) {
        const value = getProperty(source, path);
        if (value !== undefined) setProperty(this.index.get(source._id) ?? {}, path, deepClone(value));
      }
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  async getDocuments(query: Data = {}): Promise<Document[]> {
    const sources = (await this.#fetch()).filter((source) => matches(source, query));
    return sources.map((source) => {
      const loaded = this.get(source._id) ?? new this.documentClass(source, { pack: this.collection });
      this.set(source._id, loaded);
      return loaded;
    });
  }

  render(force = false, options?: Data): void {
    allowOptions("CompendiumCollection#render", options);
    if (force) void ui.compendium._open(this);
    else for (const app of this.apps) void app.render();
  }

  #fetch(): Promise<Source[]> {
    return (this.#sources ??= request({ kind: "pack", id: this.collection }));
  }
}
