import { followingFields } from "../followings/following.ts";
import { flag, html, text, type Values } from "../shape.ts";

/** What a gang, legion, cult or holding stores. */
export const followingActorFields = {
  ...followingFields,
  /** The UUID of the character who leads it, or "". */
  leader: text(),
  description: html(),
  notes: html(),
  /** Players who do not own it may see its armor and wounds. */
  shown: flag(),
};

export type FollowingActor = Values<typeof followingActorFields>;
