import { existsSync, readdirSync } from "node:fs";
import { installFoundry } from "../sandbox/headless.ts";
import type { Fields } from "../src/rules/shape.ts";

export interface Model {
  new (data?: object): { toObject(): Record<string, unknown> };
  shapes: Fields;
}

/** By document name, then by type. */
export type Models = Record<string, Record<string, Model>>;

installFoundry(14);

// The models extend Foundry's classes, so they load only now. A computed address keeps Foundry's typings out of tools/.
const address = new URL("../src/data/models.ts", import.meta.url);
export const MODELS: Models = existsSync(address)
  ? ((await import(address.href)) as { MODELS: Models }).MODELS
  : { Item: {} };

for (const file of readdirSync(new URL("../src/rules/content", import.meta.url))) {
  const content = await import(new URL(`../src/rules/content/${file}`, import.meta.url).href);
  for (const type of ["move", "race", "theme", "weapon", "armor", "gear", "job", "charter"]) {
    const shapes = content[`${type}Fields`];
    if (!shapes) continue;
    const { toSchema } = await import(new URL("../src/data/fields.ts", import.meta.url).href);
    MODELS.Item![type] ??= class extends (globalThis as any).foundry.abstract.TypeDataModel {
      static shapes = shapes;
      static defineSchema = () => toSchema(shapes);
    } as never;
  }
}
