import { type CleanOptions, DataField, type Failures } from "./field.ts";
import { asData, type Data, isFunction, isPlain, mapValues } from "./objects.ts";
import { allowOptions, notImplemented } from "./strict.ts";
import { ObjectField, StringField } from "./value-fields.ts";

export type Schema = Record<string, DataField>;

const childPath = (path: string, key: string | number): string => (path ? `${path}.${key}` : String(key));

export class SchemaField extends DataField {
  readonly fields: Schema;

  constructor(fields: Schema, options: Data = {}, context?: Data) {
    super(options, context);
    this.fields = mapValues(fields, (field, name) => this._addChild(field, name));
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.fields[name];
  }

  getField(path: string, options?: Data): DataField | undefined {
    allowOptions("SchemaField#getField", options);
    const [name = "", ...rest] = path.split(".");
    const field = this.fields[name];
    if (!rest.length) return field;
    return field instanceof SchemaField ? field.getField(rest.join(".")) : undefined;
  }

  override initialize(value: unknown, model: object): unknown {
    return isPlain(value) ? mapValues(this.fields, (field, name) => field.initialize(value[name], model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? mapValues(this.fields, (field, name) => field.toObject((value as Data)[name])) : value;
  }

  override _migrateValue(value: unknown): void {
    if (isPlain(value)) for (const [name, field] of this.entries()) field._migrateValue(value[name], value);
  }

  protected override _emptyValue(): unknown {
    return this.clean({});
  }

  protected override _cast(value: unknown): Data {
    return asData(value);
  }

  protected override _cleanType(value: unknown, options: CleanOptions): Data {
    const data = value as Data;
    const inner = { ...options, source: options.source ?? data };
    for (const key of Object.keys(data)) if (!this.has(key)) delete data[key];
    for (const [name, field] of this.entries()) {
      if (name in data || !options.partial) data[name] = field.clean(data[name], inner);
    }
    return data;
  }

  protected override _validateType(value: unknown): void {
    if (!isPlain(value)) throw new Error("must be an object");
  }

  protected override _innerFailures(value: unknown, path: string, source: Data): Failures {
    return this.entries().flatMap(([name, field]) =>
      field._failures((value as Data)[name], childPath(path, name), source),
    );
  }
}

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}, context?: Data) {
    super(options, context);
    this.element = this._addChild(element, "element");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  override initialize(value: unknown, model: object): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? [...(value as unknown[])].map((entry) => this.element.toObject(entry)) : value;
  }

  override _migrateValue(value: unknown, source: Data): void {
    if (Array.isArray(value)) for (const entry of value) this.element._migrateValue(entry, source);
  }

  protected override _emptyValue(): unknown {
    return [];
  }

  /** An object with numeric keys, as a form gives, becomes a new array with gaps for the keys left out. */
  protected override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...(value as unknown[])];
    if (!isPlain(value)) return [value];
    const array: unknown[] = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d+$/.test(key)) array[Number(key)] = entry;
    return [...array];
  }

  protected override _cleanType(value: unknown, options: CleanOptions): unknown[] {
    return (value as unknown[]).map((entry) => this.element.clean(entry, { ...options, partial: false }));
  }

  protected override _validateType(value: unknown): void {
    if (!Array.isArray(value)) throw new Error("must be an array");
    if (value.length < this.min) throw new Error(`cannot have fewer than ${this.min} elements`);
    if (value.length > this.max) throw new Error(`cannot have more than ${this.max} elements`);
  }

  protected override _innerFailures(value: unknown, path: string, source: Data): Failures {
    return (value as unknown[]).flatMap((entry, index) =>
      this.element._failures(entry, childPath(path, index), source),
    );
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: object): unknown {
    return Array.isArray(value) ? new Set(super.initialize(value, model) as unknown[]) : value;
  }
}

export class TypedObjectField extends ObjectField {
  declare validateKey: unknown;
  readonly element: DataField;

  constructor(element: DataField, options: Data = {}, context?: Data) {
    super(options, context);
    this.element = this._addChild(element, "element");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, validateKey: undefined };
  }

  override initialize(value: unknown, model: object): unknown {
    return isPlain(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isPlain(value) ? mapValues(value, (entry) => this.element.toObject(entry)) : value;
  }

  protected override _cleanType(value: unknown, options: CleanOptions): Data {
    const { validateKey } = this;
    const kept = Object.entries(value as Data).filter(
      ([key]) => !isFunction(validateKey) || validateKey(key) !== false,
    );
    return mapValues(Object.fromEntries(kept), (entry) => this.element.clean(entry, options));
  }

  protected override _innerFailures(value: unknown, path: string, source: Data): Failures {
    return Object.entries(value as Data).flatMap(([key, entry]) =>
      this.element._failures(entry, childPath(path, key), source),
    );
  }
}

export class TypedSchemaField extends DataField {
  readonly types: Record<string, SchemaField>;

  constructor(types: Record<string, Schema | SchemaField>, options: Data = {}, context?: Data) {
    super(options, context);
    this.types = mapValues(types, (schema, type) => {
      if (isFunction(schema)) throw notImplemented("A DataModel as a type of a TypedSchemaField");
      const tag = (): DataField => new StringField({ required: true, blank: false, initial: type, choices: [type] });
      const field = schema instanceof SchemaField ? schema : new SchemaField({ type: tag(), ...schema });
      if (!(field.get("type") instanceof StringField))
        throw new Error(`The "${type}" schema needs a "type" StringField.`);
      return this._addChild(field, type) as SchemaField;
    });
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  #schemaOf(value: unknown): SchemaField | undefined {
    const type = isPlain(value) ? String(value.type) : "";
    return Object.hasOwn(this.types, type) ? this.types[type] : undefined;
  }

  override initialize(value: unknown, model: object): unknown {
    return this.#schemaOf(value)?.initialize(value, model) ?? value;
  }

  override toObject(value: unknown): unknown {
    return this.#schemaOf(value)?.toObject(value) ?? value;
  }

  protected override _cleanType(value: unknown, options: CleanOptions): unknown {
    return this.#schemaOf(value)?.clean(value, options) ?? value;
  }

  protected override _innerFailures(value: unknown, path: string, source: Data): Failures {
    const type = JSON.stringify((value as Data).type);
    return (
      this.#schemaOf(value)?._failures(value, path, source) ?? [
        `${childPath(path, "type")}: ${type} is not a valid type`,
      ]
    );
  }
}
