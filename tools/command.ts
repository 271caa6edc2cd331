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
