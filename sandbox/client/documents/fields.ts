import { type CleanOptions, type Failures } from "../../data/field.ts";
import type { DataModel } from "../../data/model.ts";
import { asData, type Data, isPlain } from "../../data/objects.ts";
import { DocumentIdField, ObjectField, StringField } from "../../data/value-fields.ts";
import { configOf } from "../core/state.ts";
import type { Document } from "./document.ts";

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
