import { spawn } from "node:child_process";
import { parseFlags, USAGE } from "./flags.ts";
import { startSandbox } from "./server.ts";

function openInBrowser(url: string): void {
  const openers: Record<string, string> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => console.log("Open that address in a browser."))
    .unref();
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function readFlags(): ReturnType<typeof parseFlags> {
  try {
    return parseFlags(process.argv.slice(2));
  } catch (error) {
    return fail(`${(error as Error).message}\n${USAGE}`);
  }
}

const flags = readFlags();
if (flags.help) console.log(USAGE);
else {
  const sandbox = await startSandbox(flags).catch((error: Error) => fail(error.message));
  console.log(`The sandbox is ready at ${sandbox.url}`);
  console.log(`It plays Foundry ${flags.generation} and saves the world in ${flags.world}. Press Ctrl+C to stop.`);
  // A module's compendium may still be being written.
  process.once("SIGINT", () => void sandbox.close().then(() => process.exit()));
  if (flags.open) openInBrowser(sandbox.url);
}
