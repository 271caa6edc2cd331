import { applyChanges, decodeChanges, diffSources, encodeChanges, withUnchanged } from "./changes.ts";
import { type CleanOptions, DataModelValidationError } from "./field.ts";
import { generation } from "./generation.ts";
import { type Schema, SchemaField } from "./nested-fields.ts";
import { asData, type Data, deepClone, expandObject, isPlain, replaceContents } from "./objects.ts";
import { allowOptions } from "./strict.ts";

export interface ModelContext {
  parent?: DataModel | null;
  strict?: boolean;
  pack?: string | null;
  /** The data is a clean part of the parent's source, to be shared rather than copied. */
  shared?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  declare readonly _source: Data;
  declare readonly parent: DataModel | null;
  declare invalid: boolean;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: object = {}, context: ModelContext = {}) {
    allowOptions(`new ${new.target.name}`, context, ["parent", "strict", "pack", "shared"]);
    const source = context.shared ? data : this._initializeSource(data);
    Object.defineProperties(this, {
      _source: { value: source },
      parent: { value: context.parent ?? null },
      invalid: { value: false, writable: true },
    });
    this._configure(context);
    if (!context.shared) this.validate({ strict: context.strict ?? true });
    this._initialize();
  }

  protected _initializeSource(data: object): Data {
    return this._class._prepareSource(data);
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static cleanData(source: Data = {}, options: CleanOptions = {}): Data {
    return this.schema.clean(source, options) as Data;
  }

  static migrateData(source: Data): Data {
    this.schema._migrateValue(source);
    return source;
  }

  static validateJoint(_source: Data): void {}

  static fromSource(source: Data, context: ModelContext = {}): DataModel {
    return new this(source, { strict: false, ...context });
  }

  /** Migrates in place, since only a migration that both mutates and returns works on both generations. */
  static _migrate(source: Data): Data {
    const result: unknown = this.migrateData(source);
    if (generation() === 14 && !result) throw new Error(`${this.name}.migrateData must return the data.`);
    return source;
  }

  static _prepareSource(data: object): Data {
    return this.cleanData(this._migrate(deepClone(asData(data))));
  }

  static _validateSource(source: Data): void {
    const failures = this.schema._failures(source, "", source);
    if (failures.length)
      throw new DataModelValidationError(`${this.name} validation errors:\n  ${failures.join("\n  ")}`);
    this.validateJoint(source);
  }

  get _class(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }

  get schema(): SchemaField {
    return this._class.schema;
  }

  protected _configure(_context: ModelContext): void {}

  protected _initialize(): void {
    for (const [name, field] of this.schema.entries())
      (this as unknown as Data)[name] = field.initialize(this._source[name], this);
  }

  reset(): void {
    this._initialize();
  }

  /** `changes` are always validated as cleaned. With `clean`, the cleaned values are also written back into them. */
  validate(options: { changes?: Data; clean?: boolean; strict?: boolean } = {}): boolean {
    const { changes, clean, strict = true } = options;
    allowOptions("DataModel#validate", options, ["changes", "strict", ...(changes && clean ? ["clean"] : [])]);
    try {
      if (changes) {
        const { source, diff } = this._previewUpdate(changes);
        if (clean) replaceContents(changes, decodeChanges(withUnchanged(diff, expandObject(changes), source)));
      } else this._class._validateSource(this._source);
      return true;
    } catch (error) {
      if (strict) throw error;
      if (!changes) this.invalid = true;
      console.warn((error as Error).message);
      return false;
    }
  }

  /** The source that these changes would give, and the encoded difference. Throws if it is invalid. */
  _previewUpdate(changes: Data, recursive = true): { source: Data; diff: Data } {
    let requested = encodeChanges(expandObject(changes));
    const typed = "type" in this._source && !("type" in requested) && isPlain(requested.system);
    if (typed) requested.type = this._source.type;
    this._class._migrate(requested);
    if (typed) delete requested.type;
    if (!recursive)
      requested = Object.fromEntries(Object.entries(requested).map(([key, value]) => [`==${key}`, value]));
    const source = this._class.cleanData(this._merge(deepClone(this._source), requested));
    this._class._validateSource(source);
    return { source, diff: diffSources(this._source, source, requested) };
  }

  protected _merge(source: Data, changes: Data): Data {
    return applyChanges(source, changes);
  }

  updateSource(changes: Data = {}, options: { dryRun?: boolean; recursive?: boolean } = {}): Data {
    allowOptions("DataModel#updateSource", options, ["dryRun", "recursive"]);
    const { source, diff } = this._previewUpdate(changes, options.recursive);
    if (!options.dryRun) {
      replaceContents(this._source, source);
      this._initialize();
    }
    return decodeChanges(diff);
  }

  clone(changes: Data = {}, context: ModelContext = {}): DataModel | Promise<unknown> {
    return new this._class(this._previewUpdate(changes).source, { parent: this.parent, ...context });
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Data);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  async _preCreate(_data: Data, _options: Data, _user: object): Promise<boolean | void> {}

  async _preUpdate(_changes: Data, _options: Data, _user: object): Promise<boolean | void> {}

  async _preDelete(_options: Data, _user: object): Promise<boolean | void> {}

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
}

export class EmbeddedDataField extends SchemaField {
  constructor(
    readonly model: typeof DataModel,
    options: Data = {},
    context?: Data,
  ) {
    super(model.defineSchema(), options, context);
  }

  override initialize(value: unknown, parent: object): unknown {
    return isPlain(value) ? new this.model(value, { parent: parent as DataModel, shared: true }) : value;
  }

  override _migrateValue(value: unknown): void {
    if (isPlain(value)) this.model._migrate(value);
  }
}
