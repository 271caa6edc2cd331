import { threatActorFields } from "../rules/actors/threat.ts";
import { CARD_FIELDS } from "../rules/cards/card.ts";
import { ITEM_FIELDS } from "../rules/content/fields.ts";
import type { Fields } from "../util/shape.ts";
import { CharacterModel, FollowingModel, NpcModel } from "./actors.ts";
import { CardModel } from "./cards.ts";
import { modelOf, type ShapedModel } from "./model.ts";

type Models = Record<string, typeof ShapedModel>;

const modelsOf = (fields: Record<string, Fields>, base?: typeof ShapedModel): Models =>
  Object.fromEntries(Object.entries(fields).map(([type, shapes]) => [type, modelOf(shapes, base)]));

export const MODELS: Record<"Actor" | "Item" | "ChatMessage", Models> = {
  Actor: {
    character: CharacterModel,
    npc: NpcModel,
    gang: FollowingModel,
    legion: FollowingModel,
    cult: FollowingModel,
    holding: FollowingModel,
    threat: modelOf(threatActorFields),
  },
  Item: modelsOf(ITEM_FIELDS),
  ChatMessage: modelsOf(CARD_FIELDS, CardModel),
};
