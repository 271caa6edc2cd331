import type { Models } from "../models.ts";

/** Every type's stored fields with their defaults, laid out as Foundry's template.json is. */
export function templateOf(models: Models): object {
  return Object.fromEntries(
    Object.entries(models).map(([document, types]) => {
      const defaults = Object.entries(types).map(([type, model]) => [type, new model().toObject()] as const);
      return [document, { types: Object.keys(types), ...Object.fromEntries(defaults) }];
    }),
  );
}
