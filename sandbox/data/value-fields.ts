import { type CleanOptions, DataField, type Failures } from "./field.ts";
import { asData, type Data, isFunction, isPlain } from "./objects.ts";
import { isId, splitUuid } from "./uuid.ts";

function checkChoice(choices: unknown, value: unknown): void {
  const listed: unknown = isFunction(choices) ? choices() : choices;
  if (!listed) return;
  const keys: unknown[] = Array.isArray(listed) ? listed : Object.keys(listed);
  if (!keys.map(String).includes(String(value))) throw new Error(`${String(value)} is not a valid choice`);
}

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cast(value: unknown): boolean {
    if (typeof value === "string") return value === "true";
    return typeof value === "object" ? false : Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare integer: boolean;
  declare positive: boolean;
  declare choices: unknown;

  constructor(options: Data = {}, context?: Data) {
    super(options.choices ? { nullable: false, ...options } : options, context);
  }

  static override get _defaults(): Data {
    const limits = { min: undefined, max: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  protected override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  protected override _cleanType(value: unknown): unknown {
    if (typeof value !== "number") return value;
    const rounded = this.integer ? Math.round(value) : value;
    return Math.min(Math.max(rounded, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (this._cleanType(value) !== value) throw new Error("is not among the numbers allowed");
    checkChoice(this.choices, value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;
  declare choices: unknown;

  constructor(options: Data = {}, context?: Data) {
    super(options.choices ? { nullable: false, blank: false, ...options } : options, context);
  }

  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  override clean(value: unknown, options?: CleanOptions): unknown {
    const text = typeof value === "string" && this.trim ? value.trim() : value;
    return super.clean(text === "" && !this.blank && this.nullable ? null : text, options);
  }

  protected override _emptyValue(): unknown {
    return this.blank ? "" : super._emptyValue();
  }

  protected override _cast(value: unknown): string {
    return String(value);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    if (value !== "") this._validateText(value);
  }

  protected _validateText(text: string): void {
    checkChoice(this.choices, text);
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, blank: false, nullable: true, initial: null };
  }

  protected override _cast(value: unknown): string {
    return typeof value === "object" && value && "_id" in value ? String(value._id) : String(value);
  }

  protected override _validateText(text: string): void {
    if (!isId(text)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends StringField {
  declare type: string | undefined;
  declare embedded: boolean | undefined;

  static override get _defaults(): Data {
    const own = { type: undefined, embedded: undefined };
    return { ...super._defaults, ...own, required: true, blank: false, nullable: true, initial: null };
  }

  protected override _validateText(text: string): void {
    const uuid = splitUuid(text);
    if (!uuid || !isId(uuid.id)) throw new Error(`"${text}" is not a valid UUID`);
    if (this.type && uuid.type !== this.type) throw new Error(`must be the UUID of a document of type ${this.type}`);
    if (this.embedded !== undefined && this.embedded !== uuid.steps.length > 1) {
      throw new Error(`must ${this.embedded ? "" : "not "}be the UUID of an embedded document`);
    }
  }
}

const EXTENSIONS: Record<string, RegExp> = {
  IMAGE: /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i,
  VIDEO: /\.(m4v|mp4|ogv|webm)(\?.*)?$/i,
  AUDIO: /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)(\?.*)?$/i,
};

export const isVideo = (path: string): boolean => !!EXTENSIONS.VIDEO?.test(path);

export class FilePathField extends StringField {
  declare categories: string[];

  constructor(options: Data = {}, context?: Data) {
    super(options, context);
    if (!this.categories.length) throw new Error("A FilePathField needs at least one category.");
  }

  static override get _defaults(): Data {
    return { ...super._defaults, categories: [], nullable: true, blank: false, initial: null };
  }

  protected override _validateText(text: string): void {
    if (!this.categories.some((name) => EXTENSIONS[name]?.test(text)))
      throw new Error("does not have a valid file extension");
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): unknown {
    return {};
  }

  protected override _cast(value: unknown): Data {
    return asData(value);
  }

  protected override _validateType(value: unknown): void {
    if (!isPlain(value)) throw new Error("must be an object");
  }

  protected override _innerFailures(_value: unknown, _path: string, _source: Data): Failures {
    return [];
  }
}
