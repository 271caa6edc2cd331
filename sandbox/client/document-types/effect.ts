import { generation } from "../../data/generation.ts";
import { TypeDataModel } from "../../data/model.ts";
import { ArrayField, type Schema, SchemaField, SetField } from "../../data/nested-fields.ts";
import { type Data, getProperty, setProperty } from "../../data/objects.ts";
import { notImplemented } from "../../data/strict.ts";
import { DataField } from "../../data/field.ts";
import { HTMLField, NumberField, StringField } from "../../data/value-fields.ts";
import { Document } from "../documents/document.ts";
import { booleanField, imageField, integerField, namedFields, textField, typedFields } from "../documents/schemas.ts";

/** 13 has `mode`; 14 has `type` and `phase`. */
export interface Change {
  key: string;
  value: unknown;
  priority?: number | null;
  mode?: number;
  type?: string;
  phase?: string;
}

export const MODES_OF_13 = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 };

const PRIORITIES: Data = { custom: 0, multiply: 10, add: 20, subtract: 20, downgrade: 30, upgrade: 40, override: 50 };

const typeOf = ({ mode, type }: Change): string => type ?? Object.keys(MODES_OF_13)[mode ?? 0]?.toLowerCase() ?? "";

export const priorityOf = (change: Change): number => change.priority ?? Number(PRIORITIES[typeOf(change)] ?? 0);

const ARITHMETIC: Record<string, (current: number, delta: number) => number> = {
  add: (current, delta) => current + delta,
  subtract: (current, delta) => current - delta,
  multiply: (current, delta) => current * delta,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_current, delta) => delta,
};

/** Changes prepared data, and never the source. It knows numbers, and overriding. */
function applyTo(target: Document, change: Change): Data {
  const [type, current, delta] = [typeOf(change), getProperty(target, change.key) ?? null, Number(change.value)];
  const operation = ARITHMETIC[type];
  let value = change.value;
  if (operation && typeof current === "number" && Number.isFinite(delta)) value = operation(current, delta);
  else if (type !== "override" && (type !== "add" || current !== null))
    throw notImplemented(`An ActiveEffect's "${type}" of ${JSON.stringify(change.value)} on ${change.key}`);
  setProperty(target, change.key, value);
  return { [change.key]: value };
}

const changesField = (fields: Schema): DataField =>
  new ArrayField(new SchemaField({ key: textField(), ...fields, priority: new NumberField() }));

/** On 14, the model of the type "base". */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const value = new DataField({ required: true, nullable: true, initial: "" });
    return { changes: changesField({ type: textField("add"), value, phase: textField("initial") }) };
  }
}

/** It has no duration. */
export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  /** Only on 14. */
  declare static applyChange: (target: Document, change: Change) => Data;
  /** Only on 13. */
  declare apply: (target: Document, change: Change) => Data;
  declare statuses: Set<string>;
  declare disabled: boolean;
  declare transfer: boolean;

  static override defineSchema(): Schema {
    return {
      ...namedFields(),
      ...typedFields("ActiveEffect", "base"),
      ...(generation() === 13 && {
        changes: changesField({ value: textField(), mode: integerField(MODES_OF_13.ADD) }),
      }),
      ...(generation() === 14 && { showIcon: integerField(1) }),
      img: imageField(),
      description: new HTMLField(),
      disabled: booleanField(),
      transfer: booleanField(true),
      origin: new StringField({ nullable: true, blank: false, initial: null }),
      statuses: new SetField(new StringField({ required: true, blank: false })),
    };
  }

  get isSuppressed(): boolean {
    return false;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get _changes(): Change[] {
    return getProperty(this, generation() === 13 ? "changes" : "system.changes") as Change[];
  }
}

/** Gives the class the one method by which this generation applies a change. */
export function installChanges(): void {
  if (generation() === 14) ActiveEffect.applyChange = applyTo;
  else Object.defineProperty(ActiveEffect.prototype, "apply", { value: applyTo, writable: true });
}
