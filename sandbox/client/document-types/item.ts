import { type Schema } from "../../data/nested-fields.ts";
import { type Data } from "../../data/objects.ts";
import { Document } from "../documents/document.ts";
import { type EmbeddedCollection, EmbeddedCollectionField } from "../documents/embedded.ts";
import { directoryFields, imageField, typedFields } from "../documents/schemas.ts";
import type { Actor } from "./actor.ts";
import type { ActiveEffect } from "./effect.ts";

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare effects: EmbeddedCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    const img = imageField((data: Data) => (this.implementation as typeof Item).getDefaultArtwork(data).img);
    return { ...directoryFields(), ...typedFields("Item"), img, effects: new EmbeddedCollectionField("ActiveEffect") };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): unknown {
    return this.system;
  }
}
