import { type Character, HX_MAX, HX_MIN } from "../actors/character.ts";
import type { ActorRef } from "../actors/ref.ts";
import type { Theme } from "../content/theme.ts";
import { type PlannedChange, planSet } from "../ledger/change.ts";
import { type Stat, STATS } from "../stats.ts";
import { clamp, phrase } from "../sum.ts";
import type { HxAnswers } from "./fields.ts";

export const SIDES = ["tell", "hear"] as const;
export type Side = (typeof SIDES)[number];
type Turn = Theme["hx"][Side];

/** One character's place in the round. */
export interface Seat {
  id: string;
  party: ActorRef;
  sheet: Character;
  hx: Theme["hx"] | undefined;
  answers: HxAnswers;
  /** Only the pairs that a newcomer is in change. In a group's first round, all are newcomers. */
  newcomer: boolean;
}

const NO_TURN: Turn = { least: 0, prompts: [], others: 0, text: "" };
export const turnOf = (seat: Seat, side: Side): Turn => seat.hx?.[side] ?? NO_TURN;

export const partnersOf = (seat: Seat, seats: readonly Seat[]): Seat[] =>
  seats.filter((other) => other !== seat && (seat.newcomer || other.newcomer));

const promptFor = (seat: Seat, side: Side, other: Seat): Turn["prompts"][number] | undefined =>
  turnOf(seat, side).prompts.find((_, i) => seat.answers[side][i] === other.id);

export function told(by: Seat, to: Seat): number {
  const [prompt, { others }] = [promptFor(by, "tell", to), turnOf(by, "tell")];
  return clamp(prompt?.mode === "set" ? prompt.value : others + (prompt?.value ?? 0), HX_MIN, HX_MAX);
}

/** The Hx with `other` that goes on this seat's sheet. */
export function written(seat: Seat, other: Seat): number {
  if (!seat.newcomer && !other.newcomer) return seat.sheet.hx[other.id]?.value ?? 0;
  const prompt = promptFor(seat, "hear", other);
  const change = prompt?.value ?? turnOf(seat, "hear").others;
  return clamp(prompt?.mode === "set" ? change : told(other, seat) + change, HX_MIN, HX_MAX);
}

/** How many more prompts must be answered. Old hands answered theirs in an earlier round. */
export function promptsOwed(seat: Seat, side: Side, seats: readonly Seat[]): number {
  const [partners, { least, prompts }] = [partnersOf(seat, seats), turnOf(seat, side)];
  const named = partners.filter((other) => promptFor(seat, side, other)).length;
  return seat.newcomer ? Math.max(0, Math.min(least, prompts.length, partners.length) - named) : 0;
}

/** Names someone for a prompt, or with "" no one. Each may be named for one prompt of a turn. */
export function withNamed(named: HxAnswers[Side], prompt: number, id: string): HxAnswers[Side] {
  const others = Object.entries(named).filter(([key, other]) => key !== `${prompt}` && other !== id);
  return { ...Object.fromEntries(others), ...(id && { [prompt]: id }) };
}

/** Those with whom this seat has its highest Hx. */
export function closestTo(seat: Seat, seats: readonly Seat[]): Seat[] {
  const others = seats.filter((other) => other !== seat);
  const highest = Math.max(...others.map((other) => written(seat, other)));
  return others.filter((other) => written(seat, other) === highest);
}

/** Whose player highlights a stat for this seat: nobody until a tie is broken, and their own if they are alone. */
export function highlighterOf(seat: Seat, seats: readonly Seat[]): Seat | undefined {
  const closest = closestTo(seat, seats);
  return closest.length > 1 ? closest.find(({ id }) => id === seat.answers.asks) : (closest[0] ?? seat);
}

/** The two must differ, so the GM's gives way. */
export function highlightsOf(seat: Seat, seats: readonly Seat[]): { player?: Stat; gm?: Stat } {
  const player = highlighterOf(seat, seats)?.answers.highlights[seat.id];
  const gm = seat.answers.gmHighlight ?? undefined;
  return { player, gm: gm === player ? undefined : gm };
}

export type Stage = "choosing" | "highlights" | "done";

export function stageOf(seats: readonly Seat[], withHighlights: boolean): Stage {
  if (seats.some(({ answers }) => !answers.ready)) return "choosing";
  const isOwed = (seat: Seat): boolean => seat.newcomer && Object.values(highlightsOf(seat, seats)).some((s) => !s);
  return withHighlights && seats.some(isOwed) ? "highlights" : "done";
}

export function wantsOfRound(seats: readonly Seat[], withHighlights: boolean): PlannedChange[] {
  return seats.flatMap((seat) => {
    const bonds = partnersOf(seat, seats).map((other) => {
      const value = written(seat, other);
      return planSet(seat.party, `hx.${other.id}`, { value, resets: 0 }, phrase("hxWritten", value, other.party.name));
    });
    const chosen = Object.values(highlightsOf(seat, seats));
    const highlights = STATS.filter((stat) => chosen.includes(stat) || seat.sheet.stats[stat].highlighted).map(
      (stat) => {
        const on = chosen.includes(stat);
        return planSet(seat.party, `stats.${stat}.highlighted`, on, phrase(on ? `highlight.${stat}` : ""));
      },
    );
    return [...bonds, ...(withHighlights && seat.newcomer ? highlights : [])];
  });
}
