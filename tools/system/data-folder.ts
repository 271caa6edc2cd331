import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

const isDataFolder = (path: string): boolean => existsSync(join(path, "Data", "systems"));

/** Where a system belongs in Foundry's user data folder. */
export function systemFolder(data: string, id: string): string {
  if (isDataFolder(data)) return join(data, "Data", "systems", id);
  const meant = [dirname(data), dirname(dirname(data)), dirname(dirname(dirname(data)))].find(isDataFolder);
  const fault = existsSync(data) ? "has no Data/systems in it" : "does not exist";
  const advice = meant ? `Did you mean ${meant}?` : "Give the User Data Path from Foundry's configuration.";
  throw new Error(`${data} ${fault}, so it is not a Foundry data folder. ${advice}`);
}
