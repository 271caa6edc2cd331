import type { Schema } from "../../data/nested-fields.ts";
import type { Data } from "../../data/objects.ts";
import { strict } from "../../data/strict.ts";
import { game } from "../state.ts";
import { Document } from "./document.ts";
import { type EmbeddedCollection, EmbeddedCollectionField, flag, listedFields } from "./fields.ts";
import { controlledTokens, type Token, type TokenDocument } from "./token.ts";

export class Scene extends Document {
  static override documentName = "Scene";
  declare active: boolean;
  declare tokens: EmbeddedCollection<TokenDocument>;

  static override defineSchema(): Schema {
    return { ...listedFields(), active: flag(), tokens: new EmbeddedCollectionField("Token") };
  }

  get isView(): boolean {
    return game.scenes.viewed === this;
  }

  async activate(): Promise<this> {
    await Scene.updateDocuments(game.scenes.map((scene): Data => ({ _id: scene.id, active: scene === this })));
    return this;
  }
}

const tokens = strict("canvas.tokens", {
  get placeables(): Token[] {
    return game.scenes.viewed?.tokens.map((token) => token.object) ?? [];
  },
  get controlled(): Token[] {
    return [...controlledTokens];
  },
  get: (id: string): Token | undefined => game.scenes.viewed?.tokens.get(id)?.object,
});

/** There is no canvas, only the tokens that would be on it. */
export const canvas = strict("canvas", {
  tokens,
  get scene(): Scene | null {
    return game.scenes?.viewed ?? null;
  },
  get ready(): boolean {
    return Boolean(game.ready && game.scenes.viewed);
  },
});
