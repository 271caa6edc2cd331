import { Collection } from "../../data/collection.ts";
import { DataField } from "../../data/field.ts";
import { type Data, replaceContents } from "../../data/objects.ts";
import { allowOptions } from "../../data/strict.ts";
import { randomID } from "../../data/uuid.ts";
import { getDocumentClass } from "../core/state.ts";
import type { Document } from "./document.ts";

export class EmbeddedCollection<T extends Document = Document> extends Collection<T> {
  /** Why each invalid document was left out, by id. */
  readonly _errors = new Map<string, Error>();
  readonly #invalid = new Map<string, () => Document>();

  get invalidDocumentIds(): Set<string> {
    return new Set(this._errors.keys());
  }

  getInvalid(id: string, options?: Data): Document {
    allowOptions("EmbeddedCollection#getInvalid", options);
    const build = this.#invalid.get(id);
    if (!build) throw new Error(`"${id}" is not among the invalid embedded documents.`);
    return build();
  }

  get documentsByType(): Record<string, T[]> {
    const groups: Record<string, T[]> = {};
    for (const entry of this) (groups[entry.type] ??= []).push(entry);
    return groups;
  }

  toObject(source = true): Data[] {
    return this.map((entry) => entry.toObject(source));
  }

  /** Rebuilds the collection from the parent's source, reusing the instances of documents that remain. */
  _sync(Child: typeof Document, sources: Data[], parent: Document): this {
    const old = new Map(this.entries());
    this.clear();
    this._errors.clear();
    this.#invalid.clear();
    for (const [index, source] of sources.entries()) {
      const id = String(source._id);
      try {
        Child._validateSource(source);
      } catch (error) {
        this._errors.set(id, error as Error);
        this.#invalid.set(id, () => new Child(source, { parent, strict: false }));
        console.error(error);
        continue;
      }
      const kept = old.get(id);
      if (kept) {
        replaceContents(kept._source, source);
        sources[index] = kept._source;
        kept.reset();
      }
      this.set(id, kept ?? (new Child(source, { parent, shared: true }) as T));
    }
    return this;
  }
}

export class EmbeddedCollectionField extends DataField {
  constructor(readonly documentName: string) {
    super({ required: true, initial: [] });
  }

  override initialize(value: unknown, owner: object): unknown {
    const parent = owner as Document;
    const collection = (parent.collections[this.name] ??= new EmbeddedCollection());
    return collection._sync(getDocumentClass(this.documentName), value as Data[], parent);
  }

  override toObject(value: unknown): unknown {
    return (value as EmbeddedCollection).toObject(false);
  }

  protected override _cleanType(value: unknown): Data[] {
    const Child = getDocumentClass(this.documentName);
    return [...(value as Iterable<object>)].map((entry) => {
      const source = Child._prepareSource(entry);
      source._id ??= randomID();
      return source;
    });
  }
}
