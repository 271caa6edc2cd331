import { type Data, deepClone, isFunction } from "./objects.ts";
import { allowOptions } from "./strict.ts";

export interface CleanOptions {
  partial?: boolean;
  /** The whole source being cleaned, which an `initial` function receives. */
  source?: Data;
}

/** One line for each invalid value, starting with its path. */
export type Failures = string[];

export class DataModelValidationError extends Error {
  override name = "DataModelValidationError";
}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;

  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  name = "";
  parent: DataField | null = null;
  readonly options: Data;

  constructor(options: Data = {}, context?: Data) {
    this.options = options;
    const { _defaults: defaults, name } = this.constructor as typeof DataField;
    allowOptions(name, options, [...Object.keys(defaults), "validate"]);
    allowOptions(`${name}'s context`, context);
    for (const [key, value] of Object.entries(defaults)) Reflect.set(this, key, key in options ? options[key] : value);
  }

  static get _defaults(): Data {
    const validationError = "is not a valid value";
    return {
      required: false,
      nullable: false,
      initial: undefined,

      label: "",
      hint: "",
      validationError,
    };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source?: Data): unknown {
    if (isFunction(this.initial)) return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue() : undefined;
  }

  clean(value: unknown, options: CleanOptions = {}): unknown {
    allowOptions("DataField#clean", options, ["partial", "source"]);
    if (value === null && this.nullable) return null;
    if (value === null || value === undefined) return this.getInitialValue(options.source);
    return this._cleanType(this._cast(value), options);
  }

  /** Returns the failure rather than throwing it, as Foundry does. */
  validate(value: unknown, options?: Data): DataModelValidationError | undefined {
    allowOptions("DataField#validate", options);
    const failures = this._failures(value, this.fieldPath, {});
    return failures.length ? new DataModelValidationError(failures.join("\n")) : undefined;
  }

  _failures(value: unknown, path: string, source: Data): Failures {
    if (value === undefined) return this.required ? [`${path}: may not be undefined`] : [];
    if (value === null) return this.nullable ? [] : [`${path}: may not be null`];
    try {
      this._validateType(value);
      const inner = this._innerFailures(value, path, source);
      const custom = this.options.validate;
      if (inner.length || !isFunction(custom)) return inner;
      return custom(value, { source }) === false ? [`${path}: ${this.validationError}`] : [];
    } catch (error) {
      return [`${path}: ${(error as Error).message}`];
    }
  }

  initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }

  /** Calls `migrateData` on any model nested in this field. */
  _migrateValue(_value: unknown, _source: Data): void {}

  protected _emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  protected _cast(value: unknown): unknown {
    return value;
  }

  protected _cleanType(value: unknown, _options: CleanOptions): unknown {
    return value;
  }

  protected _validateType(_value: unknown): void {}

  protected _innerFailures(_value: unknown, _path: string, _source: Data): Failures {
    return [];
  }

  protected _addChild(child: unknown, name: string): DataField {
    if (!(child instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
    if (child.parent) throw new Error(`The "${name}" field already belongs to another parent and may not be reused.`);
    return Object.assign(child, { name, parent: this });
  }
}
