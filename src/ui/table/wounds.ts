import { characterOf, followingOf, npcOf } from "../../data/read.ts";
import type { GameActor } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { hitPointsAt } from "../../play/actors.ts";
import { healthOf } from "../../play/harm/statuses.ts";
import { GANG_HARM_MAX } from "../../rules/followings/casualties.ts";
import { NPC_DEAD } from "../../rules/harm/sol.ts";
import { solView } from "../views/sol.ts";

interface Wounds {
  amount: string;
  state: string;
  /** How brightly a character's sun still burns, from 0 to 1. */
  light: number;
  /** Under hit points there is neither. */
  sol?: object;
  marks?: string;
}

/** Someone's wounds at a glance, however the table counts them. */
export function woundsView(actor: GameActor): Wounds | undefined {
  const body = characterOf(actor) ?? npcOf(actor);
  const harm = (body ?? followingOf(actor))?.harm.value;
  if (harm === undefined) return undefined;
  const [health, hp] = [healthOf(actor), body && hitPointsAt(actor)];
  const state = [health && t(`Health.${health}`), body?.harm.stunned && t("Status.stunned")]
    .filter(Boolean)
    .join(" · ");
  if (hp) {
    const value = Math.max(0, hp.max - hp.damage);
    return { amount: t("Screen.hp", { value, max: hp.max }), state, light: value / hp.max };
  }
  const sol = solView(harm);
  const track = Array.from({ length: body ? NPC_DEAD : GANG_HARM_MAX }, (_, i) => (i < harm ? "◆" : "◇"));
  return { amount: sol.label, state, light: sol.light, ...(characterOf(actor) ? { sol } : { marks: track.join("") }) };
}
