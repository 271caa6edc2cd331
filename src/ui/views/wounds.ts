import { t } from "../../platform/i18n.ts";
import { world } from "../../play/world.ts";
import { healthOf, woundsOfActor } from "../../rules/engine/actors.ts";
import type { ActorDoc } from "../../rules/engine/documents.ts";
import type { ActorRef } from "../../rules/ref.ts";
import { DEAD, RAYS, SEGMENTS } from "../../rules/sol.ts";
import type { Health, WoundTrack } from "../../rules/wounds/track.ts";
import type { Wounds } from "../../rules/wounds/wounds.ts";
import { solView } from "./sol.ts";

interface Glance {
  amount: string;
  /** How brightly a character's sun still burns, from 0 to 1. */
  light: number;
  sol?: ReturnType<typeof solView>;
  marks?: string;
}

/** What a sheet shows beside the track itself. */
interface SheetState {
  hp?: { value: number; max: number };
  mayStabilize?: boolean;
  dying?: boolean;
  out?: boolean;
  awaitsDeath?: boolean;
}

/** How one kind of wound track is shown. */
interface WoundView {
  glance(wounds: Wounds, who: ActorRef): Glance;
  sheet(wounds: Wounds, alive: boolean): SheetState;
  /** What a blow leaves, or would leave. */
  aftermath(after: Wounds, health: Health, accepted: boolean): string;
}

export const WOUND_VIEWS: Record<WoundTrack["kind"], WoundView> = {
  sol: {
    glance({ track, value }, { kind }) {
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
    glance: ({ track, value }) => ({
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

export function woundsOnSheet(actor: ActorDoc): SheetState & { health: string } {
  const [wounds, health] = [woundsOfActor(world, actor), healthOf(world, actor)];
  return {
    ...WOUND_VIEWS[wounds.track.kind].sheet(wounds, actor.character?.status !== "dead"),
    health: t(`Health.${health}`),
  };
}

/** Someone's wounds at a glance. */
export function woundsView(actor: ActorDoc): (Glance & { state: string }) | undefined {
  const body = actor.character ?? actor.npc;
  if (!body && !actor.following) return undefined;
  const [wounds, health] = [woundsOfActor(world, actor), healthOf(world, actor)];
  const state = [health && t(`Health.${health}`), body?.harm.stunned && t("Status.stunned")]
    .filter(Boolean)
    .join(" · ");
  return { ...WOUND_VIEWS[wounds.track.kind].glance(wounds, actor.ref), state };
}
