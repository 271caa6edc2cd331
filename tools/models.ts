import { installFoundry } from "../sandbox/headless.ts";
import type { Fields } from "../src/util/shape.ts";

export interface Model {
  new (data?: object): { toObject(): Record<string, unknown> };
  shapes: Fields;
}

/** By document name, then by type. */
export type Models = Record<string, Record<string, Model>>;

installFoundry(14);

// The models extend Foundry's classes, so they load only now. A computed address keeps Foundry's typings out of tools/.
const address = new URL("../src/data/models.ts", import.meta.url);
export const { MODELS } = (await import(address.href)) as { MODELS: Models };
