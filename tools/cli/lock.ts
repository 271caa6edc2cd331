import { randomUUID } from "node:crypto";
import { readdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { writeFile } from "../files.ts";

/** Long enough for the other run to build the system first. */
const PATIENCE_MS = 120_000;
const PAUSE_MS = 100;

function isRunning(pid: number): boolean {
  try {
    // Signal 0 is not sent. It only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** The files by which running processes claim this lock. Those of processes that have ended are removed. */
function claimsOn(path: string): string[] {
  const prefix = `${basename(path)}.`;
  return readdirSync(dirname(path)).flatMap((name) => {
    if (!name.startsWith(prefix)) return [];
    const claim = join(dirname(path), name);
    if (isRunning(Number.parseInt(name.slice(prefix.length)))) return claim;
    rmSync(claim, { force: true });
    return [];
  });
}

/**
 * Waits for a lock that all processes share, and gives the function that frees it. Each writes a file of its own before
 * it looks for others', so two cannot both miss each other, and clearing a killed run's file cannot free a live one's.
 */
export async function lock(path: string, patienceMs = PATIENCE_MS): Promise<() => void> {
  const own = `${path}.${process.pid}.${randomUUID()}`;
  const unlock = (): void => rmSync(own, { force: true });
  for (const end = Date.now() + patienceMs; ; await setTimeout(Math.random() * PAUSE_MS)) {
    writeFile(own, "");
    const rival = claimsOn(path).find((claim) => claim !== own);
    if (!rival) return unlock;
    unlock();
    if (Date.now() >= end) throw new Error(`another run of darksol is at work on it. If none is, delete ${rival}.`);
  }
}
