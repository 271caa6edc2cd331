import { flag, html, int, list, record, text, type Values } from "../../util/shape.ts";

export const COUNTDOWN_STEPS = 6;

/** Suggestions: a threat's kind may be any words. */
export const THREAT_KINDS = ["warlord", "grotesque", "affliction", "landscape", "brutes"] as const;

export const threatActorFields = {
  kind: text(),
  impulse: text(),
  /** Shown to those with Limited access. */
  description: html(),
  notes: html(),
  /** A name, or an actor by UUID. */
  cast: list(record({ name: text(), uuid: text(), note: text() })),
  moves: list(text()),
  questions: list(record({ text: text(), answered: flag() })),
  /** How many steps have happened, and the text of each of the six. */
  countdown: record({ value: int(0, 0, COUNTDOWN_STEPS), steps: list(text()) }),
};

export type ThreatActor = Values<typeof threatActorFields>;

/** Up to halfway the outcome can be prevented, and after that only prepared for. */
export function outlookAt(steps: number): "quiet" | "stirring" | "certain" | "come" {
  if (steps >= COUNTDOWN_STEPS) return "come";
  if (steps > COUNTDOWN_STEPS / 2) return "certain";
  return steps > 0 ? "stirring" : "quiet";
}
