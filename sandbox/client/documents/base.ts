import { applyChanges, encodeChanges, ForcedDeletion } from "../../data/changes.ts";
import { LEVELS } from "../../data/constants.ts";
import { generation } from "../../data/generation.ts";
import { EMBEDDED, listAt, type Source } from "../../data/kinds.ts";
import { DataModel, type ModelContext, TypeDataModel } from "../../data/model.ts";
import { asData, type Data, getProperty, replaceContents } from "../../data/objects.ts";
import { allowOptions, notImplemented, strictInstances } from "../../data/strict.ts";
import { game, getDocumentClass } from "../core/state.ts";
import type { User } from "../document-types/user.ts";
import type { Document } from "./document.ts";
import type { EmbeddedCollection } from "./embedded.ts";
import { createDocuments, deleteDocuments, type Options, updateDocuments } from "./operations.ts";

export type Level = keyof typeof LEVELS | number;

/** A document's stored data, permissions and database operations. */
export class BaseDocument extends DataModel {
  static documentName = "";

  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly collections: Record<string, EmbeddedCollection>;
  declare _id: string;
  declare name: string;
  declare type: string;
  declare img: string | null | undefined;
  declare sort: number;
  declare system: unknown;
  declare flags: Data;
  declare ownership: Record<string, number> | undefined;

  static get implementation(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  static get TYPES(): string[] {
    return game.documentTypes[this.documentName] ?? [];
  }

  static createDocuments(data: object[] = [], options: Options = {}): Promise<Document[]> {
    return createDocuments(this.documentName, data, options);
  }

  static updateDocuments(updates: Data[] = [], options: Options = {}): Promise<Document[]> {
    return updateDocuments(this.documentName, updates, options);
  }

  static deleteDocuments(ids: string[] = [], options: Options = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, options);
  }

  static async create(data: object, options: Options = {}): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments(
      Array.isArray(data) ? (data as object[]) : [data],
      options,
    );
    return Array.isArray(data) ? created : created[0];
  }

  get documentName(): string {
    return (this.constructor as typeof BaseDocument).documentName;
  }

  get id(): string {
    return this._id;
  }

  get uuid(): string {
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this.id}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  protected get _model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  protected override _configure({ pack }: ModelContext): void {
    Object.defineProperties(this, { pack: { value: pack ?? this.parent?.pack ?? null }, collections: { value: {} } });
  }

  /** Embedded documents in an update are merged by id, unlike other arrays. */
  protected override _merge(source: Data, changes: Data): Data {
    const own = { ...changes };
    if (own.type && own.type !== source.type && "system" in source && !("==system" in own)) {
      throw new Error("A document's type can be changed only if its system data is replaced too.");
    }
    for (const key of Object.values(EMBEDDED[this.documentName] ?? {})) {
      for (const entry of ((own[key] ?? []) as object[]).map(asData)) {
        const old = listAt(source, key).find(({ _id }) => _id === entry._id);
        if (old) applyChanges(old, encodeChanges(entry));
        else listAt(source, key).push(entry as Source);
      }
      delete own[key];
    }
    return applyChanges(source, own);
  }

  /** Replaces the source with the server's copy, and prepares the data again. */
  _replaceSource(source: Data): void {
    replaceContents(this._source, this._class._prepareSource(source));
    this.reset();
  }

  getUserLevel(user: User = game.user): number {
    if (this.parent) return this.parent.getUserLevel(user);
    if (this.pack) return game.packs.get(this.pack)?.getUserLevel(user) ?? LEVELS.NONE;
    return this.ownership?.[user.id] ?? this.ownership?.default ?? LEVELS.NONE;
  }

  testUserPermission(user: User, permission: Level, options: { exact?: boolean } = {}): boolean {
    allowOptions("Document#testUserPermission", options, ["exact"]);
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? LEVELS[permission] : permission;
    return options.exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: string, data?: Data): boolean {
    if (data) throw notImplemented("The data argument of Document#canUserModify");
    return action === "update" || this.parent ? this.testUserPermission(user, "OWNER") : user.isGM;
  }

  async update(changes: Data = {}, options: Options = {}): Promise<Document | undefined> {
    if (!this.id) throw new Error(`This ${this.documentName} has no id, so it cannot be updated.`);
    const place = { ...options, parent: this.parent, pack: this.pack };
    return (await getDocumentClass(this.documentName).updateDocuments([{ ...changes, _id: this.id }], place))[0];
  }

  async delete(options: Options = {}): Promise<Document | undefined> {
    const place = { ...options, parent: this.parent, pack: this.pack };
    return (await getDocumentClass(this.documentName).deleteDocuments([this.id], place))[0];
  }

  getEmbeddedCollection(name: string): EmbeddedCollection {
    const collection = this.collections[EMBEDDED[this.documentName]?.[name] ?? name];
    if (!collection) throw new Error(`${name} is not a type of document embedded in ${this.documentName}.`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: string, options?: { strict?: boolean }): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  protected _embeddedOptions(name: string, options: Options): Options {
    this.getEmbeddedCollection(name);
    return { ...options, parent: this as BaseDocument as Document, pack: this.pack };
  }

  async createEmbeddedDocuments(name: string, data: object[] = [], options: Options = {}): Promise<Document[]> {
    return getDocumentClass(name).createDocuments(data, this._embeddedOptions(name, options));
  }

  async updateEmbeddedDocuments(name: string, updates: Data[] = [], options: Options = {}): Promise<Document[]> {
    return getDocumentClass(name).updateDocuments(updates, this._embeddedOptions(name, options));
  }

  async deleteEmbeddedDocuments(name: string, ids: string[] = [], options: Options = {}): Promise<Document[]> {
    return getDocumentClass(name).deleteDocuments(ids, this._embeddedOptions(name, options));
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags, `${flagScope(scope)}.${key}`);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ [`flags.${flagScope(scope)}.${key}`]: value });
  }

  async unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    const path = `flags.${flagScope(scope)}.${key}`;
    return this.update(
      generation() === 13 ? { [path.replace(/[^.]+$/, "-=$&")]: null } : { [path]: new ForcedDeletion() },
    );
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return this._model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return this._model?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return this._model?._preDelete(options, user);
  }
}

function flagScope(scope: string): string {
  if (!["core", "world", game.system.id].includes(scope))
    throw new Error(`Flag scope "${scope}" is not valid or not currently active.`);
  return scope;
}

// Generic code reads these on any document, so they are undefined on the types that lack them.
strictInstances(BaseDocument, [
  "name",
  "type",
  "img",
  "system",
  "ownership",
  "folder",
  "sort",
  "actor",
  "token",
  "items",
  "document",
]);
