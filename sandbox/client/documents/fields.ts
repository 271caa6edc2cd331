import { Collection } from "../../data/collection.ts";
import { type CleanOptions, DataField, type Failures } from "../../data/field.ts";
import type { DataModel } from "../../data/model.ts";
import { type Schema, SchemaField } from "../../data/nested-fields.ts";
import { type Data, isPlain, refill } from "../../data/objects.ts";
import { randomID } from "../../data/uuid.ts";
import * as values from "../../data/value-fields.ts";
import { configOf, game, getDocumentClass } from "../state.ts";
import type { Document } from "./document.ts";

const {
  asData,
  BooleanField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  NumberField,
  ObjectField,
  StringField,
} = values;

/** The `system` field, which takes its model from the document's type. */
export class TypeDataField extends ObjectField {
  constructor(readonly documentName: string) {
    super();
  }

  #model(source: Data | undefined): typeof DataModel | undefined {
    return configOf(this.documentName).dataModels[String(source?.type)];
  }

  override clean(value: unknown, { source, partial }: CleanOptions = {}): unknown {
    return this.#model(source)?.cleanData(asData(value), { partial }) ?? asData(value);
  }

  override initialize(value: unknown, owner: object): unknown {
    const parent = owner as Document;
    const Model = this.#model(parent._source);
    return Model ? new Model(value as Data, { parent, shared: true }) : super.initialize(value, owner);
  }

  override toObject(value: unknown): unknown {
    return isPlain(value) ? super.toObject(value) : (value as DataModel).toObject(false);
  }

  override _migrateValue(value: unknown, source: Data): void {
    if (isPlain(value)) this.#model(source)?._migrate(value);
  }

  protected override _innerFailures(value: unknown, path: string, source: Data): Failures {
    const model = this.#model(source);
    const failures = model?.schema._failures(value, path, value as Data) ?? [];
    if (!failures.length) model?.validateJoint(value as Data);
    return failures;
  }
}

/** Stores an id, and reads as the world document with that id. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(
    readonly documentName: string,
    options: Data = {},
  ) {
    super(options);
  }

  override toObject(value: unknown): unknown {
    return (value as Document | null)?.id ?? null;
  }
}

export class JSONField extends StringField {
  protected override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
}

export class EmbeddedCollection<T extends Document = Document> extends Collection<T> {
  /** Why each invalid document was left out, by id. */
  readonly _errors = new Map<string, Error>();

  get invalidDocumentIds(): Set<string> {
    return new Set(this._errors.keys());
  }

  get documentsByType(): Record<string, T[]> {
    const groups: Record<string, T[]> = {};
    for (const entry of this) (groups[entry.type] ??= []).push(entry);
    return groups;
  }

  toObject(source = true): Data[] {
    return this.map((entry) => entry.toObject(source));
  }

  /** Follows the parent's source, keeping each surviving document the same object. */
  _sync(Child: typeof Document, sources: Data[], parent: Document): this {
    const old = new Map(this.entries());
    this.clear();
    this._errors.clear();
    for (const [index, source] of sources.entries()) {
      const id = String(source._id);
      try {
        Child._check(source);
      } catch (error) {
        this._errors.set(id, error as Error);
        console.error(error);
        continue;
      }
      const kept = old.get(id);
      if (kept) {
        refill(kept._source, source);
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

export const text = (initial = ""): DataField => new StringField({ required: true, initial });
export const flag = (initial = false): DataField => new BooleanField({ initial });
export const whole = (initial: number | null = 0): DataField =>
  new NumberField({ required: true, integer: true, nullable: initial === null, initial });
export const image = (initial: unknown = null): DataField => new FilePathField({ categories: ["IMAGE"], initial });

export function baseFields(): Schema {
  const unset = (): DataField => new StringField({ required: true, nullable: true, initial: null });
  const _stats = new SchemaField({
    coreVersion: unset(),
    systemId: unset(),
    systemVersion: unset(),
    lastModifiedBy: unset(),
    createdTime: whole(null),
    modifiedTime: whole(null),
    compendiumSource: new DocumentUUIDField(),
    duplicateSource: new DocumentUUIDField(),
  });
  return { _id: new DocumentIdField(), flags: new ObjectField(), _stats };
}

export function namedFields(): Schema {
  return { ...baseFields(), name: new StringField({ required: true, blank: false }), sort: whole() };
}

/** The fields of a document that is listed in a directory. */
export function listedFields(): Schema {
  const ownership = new ObjectField({
    initial: { default: 0 },
    validate: (levels: Data): boolean =>
      Object.values(levels).every((level) => [-1, 0, 1, 2, 3].includes(level as number)),
    validationError: "is not a mapping of user ids to ownership levels",
  });
  return { ...namedFields(), folder: new ForeignDocumentField("Folder"), ownership };
}

export function typedFields(documentName: string, initial?: string): Schema {
  const choices = (): string[] => game.documentTypes[documentName] ?? [];
  return { type: new StringField({ required: true, choices, initial }), system: new TypeDataField(documentName) };
}
