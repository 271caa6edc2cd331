import { generation } from "../../data/generation.ts";
import { ArrayField, type Schema, SetField } from "../../data/nested-fields.ts";
import { type Data, getProperty, isEmpty } from "../../data/objects.ts";
import { notImplemented } from "../../data/strict.ts";
import { HTMLField, ObjectField, StringField } from "../../data/value-fields.ts";
import { Document } from "../documents/document.ts";
import { booleanField, imageField, namedFields, typedFields } from "../documents/schemas.ts";

/** Supports statuses only: the sandbox does not apply changes. */
export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  declare statuses: Set<string>;
  declare disabled: boolean;

  static override defineSchema(): Schema {
    const changes = new ArrayField(new ObjectField(), { max: 0 });
    return {
      ...namedFields(),
      ...typedFields("ActiveEffect", "base"),
      ...(generation() === 13 ? { changes } : {}),
      img: imageField(),
      description: new HTMLField(),
      disabled: booleanField(),
      origin: new StringField({ nullable: true, blank: false, initial: null }),
      statuses: new SetField(new StringField({ required: true, blank: false })),
    };
  }

  static override validateJoint(source: Data): void {
    if (!isEmpty(getProperty(source, "system.changes"))) throw notImplemented("ActiveEffect#system.changes");
  }

  get active(): boolean {
    return !this.disabled;
  }
}
