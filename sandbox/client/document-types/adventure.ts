import { listAt, WORLD_COLLECTIONS } from "../../data/kinds.ts";
import { ArrayField, type Schema } from "../../data/nested-fields.ts";
import type { Data } from "../../data/objects.ts";
import { allowOptions } from "../../data/strict.ts";
import { HTMLField, ObjectField } from "../../data/value-fields.ts";
import { Hooks } from "../core/hooks.ts";
import { game, getDocumentClass } from "../core/state.ts";
import { Document } from "../documents/document.ts";
import { directoryFields, imageField } from "../documents/schemas.ts";

const IMPORTED_COLLECTIONS = Object.entries(WORLD_COLLECTIONS).filter(
  ([type]) => type !== "User" && type !== "ChatMessage",
);

export class Adventure extends Document {
  static override documentName = "Adventure";
  declare description: string;

  static override defineSchema(): Schema {
    const contents = Object.fromEntries(
      IMPORTED_COLLECTIONS.map(([, key]) => [key, new ArrayField(new ObjectField())]),
    );
    return {
      ...directoryFields(),
      img: imageField(),
      caption: new HTMLField(),
      description: new HTMLField(),
      ...contents,
    };
  }

  /** Keeps every id, so importing again overwrites what the first import made. A hook may change what is written. */
  async import(options?: Data): Promise<{ created: Data; updated: Data }> {
    allowOptions("Adventure#import", options);
    const [toCreate, toUpdate]: [Record<string, Data[]>, Record<string, Data[]>] = [{}, {}];
    for (const [type, key] of IMPORTED_COLLECTIONS) {
      for (const source of listAt(this.toObject(), key))
        ((game.collections.get(type)?.has(source._id) ? toUpdate : toCreate)[type] ??= []).push(source);
    }
    const [created, updated]: [Data, Data] = [{}, {}];
    if (!Hooks.call("preImportAdventure", this, {}, toCreate, toUpdate)) return { created, updated };
    for (const [type, sources] of Object.entries(toCreate))
      created[type] = await getDocumentClass(type).createDocuments(sources, { keepId: true });
    for (const [type, sources] of Object.entries(toUpdate)) {
      const options = { diff: false, recursive: false, noHook: true };
      updated[type] = await getDocumentClass(type).updateDocuments(sources, options);
    }
    Hooks.callAll("importAdventure", this, {}, created, updated);
    return { created, updated };
  }
}
