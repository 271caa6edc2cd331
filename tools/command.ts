import { resolve } from "node:path";
import { messageOf } from "./files.ts";

/** Runs a command, showing a failure as its message alone. */
export async function command(run: () => void | Promise<void>): Promise<void> {
  try {
    await run();
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}

/** npm runs scripts in the project's root, but a path on the command line is relative to the user's directory. */
export const givenPath = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);
