import type { Character } from "../actors/character.ts";
import type { HouseRules } from "../house.ts";
import type { Health } from "../sol.ts";
import type { Part } from "../sum.ts";

/** An attack before armor. */
export interface Strike {
  /** The weapon's harm, the difference in size, and the victim's picks. */
  parts: Part[];
  /** 1 for advantage, −1 for disadvantage. */
  advantage: number;
  extraDice: number;
  assistants: number;
}

/** How one actor's wounds are counted. Its value rises from 0: harm under the Sol, or damage under hit points. */
export interface WoundTrack {
  kind: HouseRules["wounds"];
  /** Where the value is stored, below `system`. */
  path: string;
  /** The attribute of the token bar that shows it. */
  bar: string;
  /** The most that it holds. */
  max: number;
  /** What a card stores to get this track back from `trackOf`. */
  maxHp: number | null;
  /** The value of what a rule calls one segment. */
  segment: number;
  /** Its wounds can be stabilized. */
  stabilizes: boolean;
  /** Reaching `max` kills a character, once someone confirms it. */
  kills: boolean;
  valueIn(sheet: Character): number;
  /** How many segments of the Sol a value darkens, and the reverse. */
  segmentsAt(value: number): number;
  valueAt(segments: number): number;
  /** The number on a sheet or a token's bar: harm taken, or hit points left. It is its own inverse. */
  shown(value: number): number;
  health(value: number, body: { stabilized?: boolean; frail?: boolean }): Health;
  /** The change that a stretch of time makes, and that a fed night's sleep does. */
  timeChange(value: number, stabilized: boolean): number;
  restChange(value: number): number;
  /** Time and rest heal nothing above this value. */
  mendsUpTo: number;
  /** The faces of each die that a strike needs. */
  diceFor(strike: Strike): number[];
  /** The lines of what a strike deals, given the dice thrown for it. */
  dealt(strike: Strike, dice: number[]): Part[];
  markedLabel(amount: number): Part;
  /** `downTo` is the segment at which the healing stops, if the move names one. */
  healedLabel(amount: number, downTo?: number | null): Part;
}
