import type { Schema } from "../../data/nested-fields.ts";
import type { Data } from "../../data/objects.ts";
import { allowOptions } from "../../data/strict.ts";
import { game } from "../core/state.ts";
import { Document } from "../documents/document.ts";
import { type EmbeddedCollection, EmbeddedCollectionField } from "../documents/embedded.ts";
import { booleanField, directoryFields } from "../documents/schemas.ts";
import { type TokenDocument } from "./token.ts";

export class Scene extends Document {
  static override documentName = "Scene";
  declare active: boolean;
  declare tokens: EmbeddedCollection<TokenDocument>;

  static override defineSchema(): Schema {
    return { ...directoryFields(), active: booleanField(), tokens: new EmbeddedCollectionField("Token") };
  }

  get isView(): boolean {
    return game.scenes.viewed === this;
  }

  async activate(options?: Data): Promise<this> {
    allowOptions("Scene#activate", options);
    await Scene.updateDocuments(game.scenes.map((scene): Data => ({ _id: scene.id, active: scene === this })));
    return this;
  }
}
