import { type Generation, setGeneration } from "./data/generation.ts";
import { installDataLayer } from "./data/namespace.ts";

/** Puts `foundry` and `CONST` on `globalThis`, so that a system's data models can be imported and run in Node. */
export function installFoundry(generation: Generation): void {
  setGeneration(generation);
  installDataLayer();
}
