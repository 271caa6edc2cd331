import { parseArgs } from "node:util";
import type { SandboxOptions } from "./server.ts";

export const USAGE =
  "Usage: npm start -- [--port N] [--world DIR] [--empty] [--generation 13|14] [--system DIR] [--module DIR]... [--no-open]";

export function parseFlags(args: string[]): SandboxOptions & { open: boolean; help: boolean } {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: "string", default: "30000" },
      world: { type: "string", default: ".world" },
      system: { type: "string", default: "dist" },
      module: { type: "string", multiple: true, default: [] },
      generation: { type: "string", default: "14" },
      empty: { type: "boolean", default: false },
      "no-open": { type: "boolean", default: false },
      help: { type: "boolean", default: false },
    },
  });
  const { port, world, system, generation, empty, help } = values;
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new Error(`--port must be a number from 0 to 65535, not "${port}".`);
  if (generation !== "13" && generation !== "14")
    throw new Error(`--generation must be 13 or 14, not "${generation}".`);
  if (!world || !system) throw new Error(`--${world ? "system" : "world"} must name a directory.`);
  return {
    port: Number(port),
    world,
    system,
    modules: values.module,
    generation: generation === "13" ? 13 : 14,
    empty,
    help,
    open: !values["no-open"],
  };
}
