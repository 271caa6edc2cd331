import { t } from "../../platform/i18n.ts";
import { world } from "../../play/world.ts";
import { healthOf, woundsOfActor } from "../../rules/engine/actors.ts";
import type { ActorDoc } from "../../rules/engine/documents.ts";
import { casualties } from "../../rules/followings/casualties.ts";
import type { Blow } from "../../rules/harm/blow.ts";
import type { ActorRef } from "../../rules/ref.ts";
import { DEAD, type Health, RAYS, SEGMENTS } from "../../rules/sol.ts";
import type { WoundTrack } from "../../rules/wounds/track.ts";
import type { Wounds } from "../../rules/wounds/wounds.ts";
import type { Maybe } from "../kit/templates.ts";
import { type SolView, solView } from "./sol.ts";

/** Someone's wounds in brief, for the GM's screen and the tracker. */
export interface WoundsView {
  amount: string;
  /** The share of the track that is unmarked, from 0 to 1. */
  light: number;
  sol?: SolView;
  marks?: string;
  state: string;
}

/** What a sheet shows beside the track itself. */
export interface SheetWoundsView {
  hp?: { value: number; max: number };
  mayStabilize?: boolean;
  dying?: boolean;
  out?: boolean;
  awaitsDeath?: boolean;
  health: string;
}

/** How one kind of wound track is shown. */
interface TrackViews {
  brief(wounds: Wounds, who: ActorRef): Omit<WoundsView, "state">;
  sheet(wounds: Wounds, alive: boolean): Omit<SheetWoundsView, "health">;
  /** The state in which a blow leaves its victim, or would. */
  aftermath(after: Wounds, health: Health, accepted: boolean): string;
}

export const TRACK_VIEWS: Record<WoundTrack["kind"], TrackViews> = {
  sol: {
    brief({ track, value }, { kind }) {
      const sol = solView(value);
      const marks = Array.from({ length: track.max }, (_, i) => (i < value ? "◆" : "◇")).join("");
      return { amount: sol.label, light: sol.light, ...(kind === "pc" ? { sol } : { marks }) };
    },
    sheet: ({ value }, alive) => ({
      mayStabilize: value > RAYS && value < SEGMENTS,
      dying: alive && value === SEGMENTS,
      awaitsDeath: alive && value >= DEAD,
    }),
    aftermath: ({ value }, health) => t("Harm.leaves", { amount: value, state: t(`Health.${health}`) }),
  },
  hp: {
    brief: ({ track, value }) => ({
      amount: t("Screen.hp", { value: track.shown(value), max: track.max }),
      light: track.shown(value) / track.max,
    }),
    sheet: ({ track, value }, alive) => ({
      hp: { value: track.shown(value), max: track.max },
      out: alive && value >= track.max,
    }),
    // The damage is not known until its dice are rolled.
    aftermath: ({ track, value }, health, accepted) =>
      accepted ? t(health === "out" ? "Harm.hpOut" : "Harm.hpLeft", { left: track.shown(value), max: track.max }) : "",
  },
};

export function sheetWoundsView(actor: ActorDoc): SheetWoundsView {
  const [wounds, health] = [woundsOfActor(world, actor), healthOf(world, actor)];
  return {
    ...TRACK_VIEWS[wounds.track.kind].sheet(wounds, actor.character?.status !== "dead"),
    health: t(`Health.${health}`),
  };
}

export function woundsView(actor: ActorDoc): Maybe<WoundsView> {
  const body = actor.character ?? actor.npc;
  if (!body && !actor.following) return undefined;
  const [wounds, health] = [woundsOfActor(world, actor), healthOf(world, actor)];
  const state = [health && t(`Health.${health}`), body?.harm.stunned && t("Status.stunned")]
    .filter(Boolean)
    .join(" · ");
  return { ...TRACK_VIEWS[wounds.track.kind].brief(wounds, actor.ref), state };
}

/** A blow's damage dice in words, such as "the lower of two d10s". */
export function damageDiceText(faces: number, { advantage, extraDice }: Blow): string {
  const dice = t(advantage > 0 ? "Harm.dieHigher" : advantage < 0 ? "Harm.dieLower" : "Harm.dieOne", { faces });
  return extraDice ? t("Harm.diceExtra", { dice, count: extraDice }) : dice;
}

export function casualtyText(harm: number): string {
  const { wounded, dead, holds } = casualties(harm);
  return [t(`Casualties.wounded.${wounded}`), t(`Casualties.dead.${dead}`), t(`Casualties.holds.${holds}`)].join(" ");
}
