import type { GameActor } from "../platform/documents.ts";
import { characterFields } from "../rules/actors/character.ts";
import { followingActorFields } from "../rules/actors/following.ts";
import { npcFields } from "../rules/actors/npc.ts";
import { type ActorState, statSum } from "../rules/actors/state.ts";
import { ownStateOf } from "../rules/engine/actors.ts";
import { GANG_HARM_MAX } from "../rules/followings/casualties.ts";
import { armorSum } from "../rules/harm/armor.ts";
import { NPC_DEAD, SEGMENTS } from "../rules/sol.ts";
import { type Stat, STATS } from "../rules/stats.ts";
import { woundsOf } from "../rules/wounds/wounds.ts";
import type { Fields } from "../util/shape.ts";
import { ShapedModel } from "./model.ts";
import { docOf } from "./read.ts";

/** Derived values are for token bars and macros. The system itself asks the rules, which also give the reasons. */

function hitPointsLeft(state: ActorState): { value: number; max: number } {
  const { track, value } = woundsOf(state, { wounds: "hp" });
  return { value: track.shown(value), max: track.max };
}

export class CharacterModel extends ShapedModel {
  static override shapes: Fields = characterFields;
  declare stats: Record<Stat, { value: number }>;
  declare harm: { max: number };
  declare armor: { value: number };
  declare hp: { value: number; max: number };

  override prepareDerivedData(): void {
    const state = ownStateOf(docOf(this.parent as GameActor));
    for (const stat of STATS) this.stats[stat].value = statSum(state, stat).value;
    this.harm.max = SEGMENTS;
    this.armor.value = armorSum(state).value;
    Object.assign(this.hp, hitPointsLeft(state));
  }
}

export class NpcModel extends ShapedModel {
  static override shapes: Fields = npcFields;
  declare harm: { max: number };
  declare armor: { value: number };
  declare hp: { value: number; max: number };

  override prepareDerivedData(): void {
    const state = ownStateOf(docOf(this.parent as GameActor));
    this.harm.max = NPC_DEAD;
    this.armor.value = armorSum(state).value;
    Object.assign(this.hp, hitPointsLeft(state));
  }
}

export class FollowingModel extends ShapedModel {
  static override shapes: Fields = followingActorFields;
  declare harm: { max: number };

  override prepareDerivedData(): void {
    this.harm.max = GANG_HARM_MAX;
  }
}
