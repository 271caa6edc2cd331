import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { readJson } from "../files.ts";

export const isDataFolder = (path: string): boolean => existsSync(join(path, "Data", "systems"));

/** Where a system belongs in Foundry's user data folder. */
export function systemFolder(data: string, id: string): string {
  if (isDataFolder(data)) return join(data, "Data", "systems", id);
  const meant = [dirname(data), dirname(dirname(data)), dirname(dirname(dirname(data)))].find(isDataFolder);
  const fault = existsSync(data) ? "has no Data/systems in it" : "does not exist";
  const advice = meant ? `Did you mean ${meant}?` : "Give the User Data Path from Foundry's configuration.";
  throw new Error(`${data} ${fault}, so it is not a Foundry data folder. ${advice}`);
}

interface Machine {
  platform: string;
  home: string;
  env: Record<string, string | undefined>;
}

function usualPlaces({ platform, home, env }: Machine): string[] {
  if (env.FOUNDRY_VTT_DATA_PATH) return [env.FOUNDRY_VTT_DATA_PATH];
  const parents: Record<string, string[]> = {
    win32: [env.LOCALAPPDATA || join(home, "AppData", "Local")],
    darwin: [join(home, "Library", "Application Support")],
  };
  const onLinux = [env.XDG_DATA_HOME || join(home, ".local", "share"), home, "/local"];
  return (parents[platform] ?? onLinux).map((parent) => join(parent, "FoundryVTT"));
}

/** A user who moves their data leaves its new address in the options of the usual place. */
function movedTo(place: string): string {
  const options = join(place, "Config", "options.json");
  const moved = existsSync(options) ? (readJson(options) as { dataPath?: unknown } | null)?.dataPath : undefined;
  return typeof moved === "string" && moved ? moved : place;
}

export function findDataFolder(
  machine: Machine = { platform: process.platform, home: homedir(), env: process.env },
): string {
  const places = usualPlaces(machine).map(movedTo);
  const found = places.find(isDataFolder);
  if (found) return found;
  throw new Error(
    `There is no Foundry data folder at ${places.join(" or ")}.\n` +
      "Start Foundry once, or give the User Data Path from its configuration with --data DIR.",
  );
}
