import type { Fault } from "../util/fault.ts";
import { Refusal } from "../util/refusal.ts";
import { causeOf } from "./errors.ts";

export interface FaultReport {
  fault: Fault;
  cause: string;
}

const met = new Map<string, { fault: Fault; error: unknown }>();
const listeners: (() => void)[] = [];

export const faultKey = ({ kind, id }: Fault): string => `${kind} ${id}`;

/**
 * Records that one bad thing was skipped: its stack goes to the console, and the GM is told. Only the first call for
 * each thing counts, so a redraw may repeat it. It is safe to call before the game is ready.
 */
export function reportFault(fault: Fault, error: unknown): void {
  // A file that would not load has been reported itself, and what needed it is not at fault.
  if (met.has(faultKey(fault)) || (error instanceof Refusal && error.reason === "notLoaded")) return;
  met.set(faultKey(fault), { fault, error });
  console.error(`DarkSol | Skipped the ${fault.kind} "${fault.name}" (${fault.id}).`, error);
  for (const listener of listeners) listener();
}

/** Gives what `read` returns. If that throws, it reports the fault and gives undefined. */
export function orSkip<T>(fault: Fault, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    reportFault(fault, error);
    return undefined;
  }
}

/** All that this client has skipped since the page was loaded. */
export const faultReports = (): FaultReport[] =>
  Array.from(met.values(), ({ fault, error }) => ({ fault, cause: causeOf(error) }));

export function onFault(listener: () => void): void {
  listeners.push(listener);
}
