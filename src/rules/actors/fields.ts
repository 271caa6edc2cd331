import type { Fields } from "../../util/shape.ts";
import { FOLLOWINGS } from "../stats.ts";
import { characterFields } from "./character.ts";
import { followingActorFields } from "./following.ts";
import { npcFields } from "./npc.ts";
import { threatActorFields } from "./threat.ts";

/** What each type of actor stores. */
export const ACTOR_FIELDS: Record<string, Fields> = {
  character: characterFields,
  npc: npcFields,
  threat: threatActorFields,
  ...Object.fromEntries(FOLLOWINGS.map((type) => [type, followingActorFields])),
};
