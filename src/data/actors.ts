import type { GameActor } from "../platform/documents.ts";
import { characterFields } from "../rules/actors/character.ts";
import { type ActorState, statSum } from "../rules/actors/state.ts";
import { followingActorFields } from "../rules/actors/following.ts";
import { npcFields } from "../rules/actors/npc.ts";
import { GANG_HARM_MAX } from "../rules/followings/casualties.ts";
import { armorSum } from "../rules/harm/armor.ts";
import { hitPointsOf } from "../rules/harm/hit-points.ts";
import { NPC_DEAD, SEGMENTS } from "../rules/harm/sol.ts";
import type { Fields } from "../util/shape.ts";
import { type Stat, STATS } from "../rules/stats.ts";
import { ShapedModel } from "./model.ts";
import { actorStateOf } from "./read.ts";

/** Derived values are for token bars and macros. The system itself asks the rules, which also give the reasons. */

function hitPointsLeft(actorState: ActorState): { value: number; max: number } {
  const { max = 0, damage = 0 } = hitPointsOf(actorState) ?? {};
  return { value: max - damage, max };
}

export class CharacterModel extends ShapedModel {
  static override shapes: Fields = characterFields;
  declare stats: Record<Stat, { value: number }>;
  declare harm: { max: number };
  declare armor: { value: number };
  declare hp: { value: number; max: number };

  override prepareDerivedData(): void {
    const actorState = actorStateOf(this.parent as GameActor);
    for (const stat of STATS) this.stats[stat].value = statSum(actorState, stat).value;
    this.harm.max = SEGMENTS;
    this.armor.value = armorSum(actorState).value;
    Object.assign(this.hp, hitPointsLeft(actorState));
  }
}

export class NpcModel extends ShapedModel {
  static override shapes: Fields = npcFields;
  declare harm: { max: number };
  declare armor: { value: number };
  declare hp: { value: number; max: number };

  override prepareDerivedData(): void {
    const actorState = actorStateOf(this.parent as GameActor);
    this.harm.max = NPC_DEAD;
    this.armor.value = armorSum(actorState).value;
    Object.assign(this.hp, hitPointsLeft(actorState));
  }
}

export class FollowingModel extends ShapedModel {
  static override shapes: Fields = followingActorFields;
  declare harm: { max: number };

  override prepareDerivedData(): void {
    this.harm.max = GANG_HARM_MAX;
  }
}
