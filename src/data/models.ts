import { CARD_FIELDS } from "../rules/cards/card.ts";
import { ITEM_FIELDS } from "../rules/content/fields.ts";
import type { Fields } from "../util/shape.ts";
import { threatActorFields } from "../rules/gm/threat.ts";
import { CharacterModel, FollowingModel, NpcModel } from "./actors.ts";
import { HarmCardModel, MoveCardModel } from "./cards.ts";
import { modelOf, type ShapedModel } from "./model.ts";

type Models = Record<string, typeof ShapedModel>;

const plainModels = (fields: Record<string, Fields>): Models =>
  Object.fromEntries(Object.entries(fields).map(([type, shapes]) => [type, modelOf(shapes)]));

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
  Item: plainModels(ITEM_FIELDS),
  ChatMessage: { ...plainModels(CARD_FIELDS), move: MoveCardModel, harm: HarmCardModel },
};
