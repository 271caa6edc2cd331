import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];

/** Where the `chrome` and `msedge` channels live on systems that keep them off the PATH. */
const CHANNELS = [
  "/opt/google/chrome/chrome",
  "/opt/microsoft/msedge/msedge",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
  ...[process.env.LOCALAPPDATA, process.env.PROGRAMFILES, process.env["PROGRAMFILES(X86)"]].flatMap((root) =>
    root
      ? ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"].map((file) =>
          path.join(root, file),
        )
      : [],
  ),
];

function onPath(name: string): string[] {
  return (process.env.PATH ?? "").split(path.delimiter).map((directory) => path.join(directory, name));
}

/** The shell without a window system runs the tests markedly faster than a whole browser. */
const SHELL = "chromium-headless-shell";

function installed(): string | undefined {
  return [...onPath(SHELL), chromium.executablePath(), ...NAMES.flatMap(onPath), ...CHANNELS].find((file) =>
    fs.existsSync(file),
  );
}

function install(): void {
  const run = (command: string, ...args: string[]): boolean =>
    spawnSync(command, args, { stdio: "inherit" }).status === 0;
  if (process.getuid?.() === 0 && onPath("apt-get").some((file) => fs.existsSync(file))) {
    console.log("No Chromium was found. Installing it with apt-get.");
    const get = (name: string): boolean => run("apt-get", "install", "-y", "--no-install-recommends", name);
    if (run("apt-get", "update") && (get(SHELL) || get("chromium")) && installed()) return;
  }
  console.log("No Chromium was found. Installing Playwright's.");
  run(process.execPath, createRequire(import.meta.url).resolve("@playwright/test/cli"), "install", "chromium");
}

/** Launch options for a Chromium on this machine, which is installed first if there is none. */
export function findBrowser(): { executablePath: string } {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !fs.existsSync(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, which does not exist.`);
  if (!chosen && !installed()) install();
  const executablePath = chosen || installed();
  if (executablePath) return { executablePath };
  throw new Error(
    'The browser tests need Chromium. Run "npx playwright install chromium" or "sudo apt-get install chromium", or set CHROMIUM_PATH.',
  );
}
