import { messageOf } from "../files.ts";
import type { Model } from "../models.ts";
import { below, type Report } from "../problems.ts";
import type { Data } from "./source.ts";

/** Builds the real data model, which must take the data and store it unchanged. */
export function checkModel(model: Model, system: Data, report: Report): void {
  try {
    compare(system, new model(structuredClone(system)).toObject(), "system", report);
  } catch (error) {
    report("system", messageOf(error).replaceAll(/\s*\n\s*/g, " "));
  }
}

const nests = (value: unknown): value is Data => typeof value === "object" && value !== null;

function compare(given: unknown, stored: unknown, path: string, report: Report): void {
  if (nests(given) && nests(stored)) {
    for (const [key, value] of Object.entries(given)) compare(value, stored[key], below(path, key), report);
  } else if (stored === undefined) report(path, "Foundry would drop this");
  else if (given !== stored) report(path, `Foundry would change ${JSON.stringify(given)} to ${JSON.stringify(stored)}`);
}
