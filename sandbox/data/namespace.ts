import { ForcedDeletion, ForcedReplacement } from "./changes.ts";
import { constants } from "./constants.ts";
import { DataField, DataModelValidationError } from "./field.ts";
import { generation } from "./generation.ts";
import { DataModel, EmbeddedDataField, TypeDataModel } from "./model.ts";
import { ArrayField, SchemaField, SetField, TypedObjectField, TypedSchemaField } from "./nested-fields.ts";
import type { Data } from "./objects.ts";
import { strict } from "./strict.ts";
import { dataUtils } from "./utils.ts";
import * as values from "./value-fields.ts";

/** Installs the globals of the data layer, and returns `foundry` for the page to add to. */
export function installDataLayer(): Data & { utils: Data; abstract: Data } {
  const nested = { ArrayField, EmbeddedDataField, SchemaField, SetField, TypedObjectField, TypedSchemaField };
  const data: Data = {
    fields: strict("foundry.data.fields", { DataField, ...values, ...nested }),
    validation: strict("foundry.data.validation", { DataModelValidationError }),
  };
  for (const name of ["_del", "_replace"]) Reflect.deleteProperty(globalThis, name);
  if (generation() === 14) {
    data.operators = strict("foundry.data.operators", { ForcedDeletion, ForcedReplacement });
    Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create });
  }
  const foundry = strict("foundry", {
    CONST: constants(),
    abstract: strict("foundry.abstract", { DataModel, TypeDataModel }),
    data: strict("foundry.data", data),
    utils: strict("foundry.utils", dataUtils()),
  });
  Object.assign(globalThis, { foundry, CONST: foundry.CONST });
  Object.assign(Math, {
    clamp: (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max),
  });
  return foundry;
}
