import type { ConsequenceOf } from "../content/consequence.ts";
import type { ActorRef } from "../ref.ts";
import { recipients } from "../rolls/recipients.ts";
import { bonusesOn } from "../rolls/result.ts";
import type { MoveRoll } from "../rolls/roll.ts";
import { phrase, total } from "../sum.ts";
import { planHealing, planWound } from "../wounds/healing.ts";
import type { WoundTrack } from "../wounds/track.ts";
import { trackOf } from "../wounds/wounds.ts";
import type { ConsequenceKind } from "./kind.ts";

const trackOn = ({ hitPoints }: MoveRoll, who: ActorRef): WoundTrack =>
  trackOf(who, hitPoints.find(({ uuid }) => uuid === who.uuid)?.max);

export const HEAL: ConsequenceKind<ConsequenceOf<"heal">> = {
  changes(cure, { result }) {
    const { roll } = result;
    const healer = { ref: roll.roller, hxPerSegment: total(bonusesOn(result, "bond.healing")) };
    return recipients(cure.to, roll).flatMap((who) => planHealing(who, trackOn(roll, who), cure, healer));
  },
};

export const DEATH: ConsequenceKind<ConsequenceOf<"death">> = {
  changes: ({ to }, { result: { roll } }) =>
    recipients(to, roll).map((who) => {
      const track = trackOn(roll, who);
      return planWound(who, track, "death", track.max, phrase("dies"));
    }),
};
