import type { Source } from "../../data/kinds.ts";
import type { Schema } from "../../data/nested-fields.ts";
import { StringField } from "../../data/value-fields.ts";
import { game } from "../core/state.ts";
import { Document } from "../documents/document.ts";
import { ForeignDocumentField } from "../documents/fields.ts";
import { namedFields, textField } from "../documents/schemas.ts";

export class Folder extends Document {
  static override documentName = "Folder";
  declare sorting: string;

  static override defineSchema(): Schema {
    return {
      ...namedFields(),
      type: new StringField({
        required: true,
        choices: ["Actor", "Adventure", "Item", "JournalEntry", "Macro", "RollTable", "Scene"],
      }),
      description: textField(),
      folder: new ForeignDocumentField("Folder"),
      sorting: new StringField({ required: true, choices: ["a", "m"], initial: "a" }),
      color: new StringField({ required: true, nullable: true, blank: false, initial: null }),
    };
  }

  /** Documents in the world, but only index entries in a compendium. */
  get contents(): (Document | Source)[] {
    if (this.compendium) return this.compendium.index.filter(({ folder }) => folder === this.id);
    return game.collections.get(this.type)?.filter(({ folder }) => folder === this) ?? [];
  }

  get ancestors(): Folder[] {
    return this.folder ? [this.folder, ...this.folder.ancestors] : [];
  }

  getSubfolders(recursive = false): Folder[] {
    const children = (this.compendium?.folders ?? game.folders).filter(({ folder }) => folder === this);
    return recursive ? [...children, ...children.flatMap((child) => child.getSubfolders(true))] : children;
  }
}
