import type { Fields } from "../util/shape.ts";
import { type Schema, toSchema } from "./fields.ts";

/** A data model whose schema is built from shapes. What it stores is read as plain data, through `read.ts`. */
export class ShapedModel extends foundry.abstract.TypeDataModel<Schema, foundry.abstract.Document.Any> {
  static shapes: Fields = {};

  static override defineSchema(): Schema {
    return toSchema(this.shapes);
  }
}

export function modelOf(shapes: Fields, base = ShapedModel): typeof ShapedModel {
  return class extends base {
    static override shapes = shapes;
  };
}
