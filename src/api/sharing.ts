import { worded } from "./arguments.ts";

export const sharingCalls = {
  exportBundle: worded(async (documents: unknown, options?: { name?: unknown }) =>
    (await import("./bundles.ts")).exportCall(documents, options?.name),
  ),
  importBundle: worded(async (json: unknown, options?: { pack?: unknown }) =>
    (await import("./bundles.ts")).importCall(json, options?.pack),
  ),
};
