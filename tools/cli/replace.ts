import { existsSync, lstatSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { listFiles, messageOf } from "../files.ts";
import { isLocked } from "../pack-store.ts";
import { lock } from "./lock.ts";

const CLOSE_IT = "If that is Foundry, choose Return to Setup there or quit it, then try again.";
const CAUSES: Record<string, string> = {
  EBUSY: `another program has it open. ${CLOSE_IT}`,
  EPERM: `it is protected, or another program has it open. ${CLOSE_IT}`,
  EACCES: "you may not write there. Run this as the user that Foundry runs as.",
  EROFS: "the disk is read-only.",
  ENOSPC: "the disk is full.",
};

const beside = (target: string, what: string): string => join(dirname(target), `.${basename(target)}-${what}`);

function notChanged(target: string, error: unknown): Error {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
  return new Error(`${target} was not changed: ${cause}`, { cause: error });
}

/** Puts back the old copy if a run was stopped between taking it away and bringing in the new. */
function recover(target: string): void {
  if (!existsSync(target) && existsSync(beside(target, "old"))) renameSync(beside(target, "old"), target);
}

/** Runs `work` once no other run is at work on this folder, and after mending what a stopped run left. */
export async function withFolder<T>(target: string, work: () => T | Promise<T>): Promise<T> {
  const unlock = await lock(beside(target, "lock")).catch((error: unknown) => {
    throw notChanged(target, error);
  });
  try {
    recover(target);
    return await work();
  } finally {
    unlock();
  }
}

async function assertUnused(target: string): Promise<void> {
  if (lstatSync(target).isSymbolicLink()) throw new Error(`${target} is a link. Remove it to put a copy there.`);
  for (const lock of listFiles(target).filter((file) => basename(file) === "LOCK")) {
    if (await isLocked(join(target, dirname(lock))))
      throw new Error(
        `${target} is in use: another program has ${dirname(lock)} open. Nothing was changed.\n${CLOSE_IT}`,
      );
  }
}

/**
 * Fills a folder beside the target, then swaps the two, so that a failure leaves the old one whole. Call it
 * inside `withFolder`.
 */
export async function replaceFolder(target: string, fill: (folder: string) => void | Promise<void>): Promise<void> {
  const [fresh, old] = [beside(target, "new"), beside(target, "old")];
  const remove = (folder: string): void => {
    if (existsSync(folder)) rmSync(folder, { recursive: true });
  };
  if (lstatSync(target, { throwIfNoEntry: false })) await assertUnused(target);
  try {
    [fresh, old].forEach(remove);
    await fill(fresh);
    if (existsSync(target)) renameSync(target, old);
    renameSync(fresh, target);
  } catch (error) {
    recover(target);
    throw notChanged(target, error);
  } finally {
    remove(fresh);
  }
  remove(old);
}
