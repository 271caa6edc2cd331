import { Refusal } from "../util/refusal.ts";
import { reportFault } from "./faults.ts";
import { SYSTEM_ID } from "./system.ts";

/** Runs a request, and once more if it fails. */
export const withRetry = <T>(request: () => Promise<T>): Promise<T> => request().catch(request);

/** Loads some of the system's own files. No failure is remembered, so the next call tries again. */
export async function loadFile<T>(name: string, request: () => Promise<T>): Promise<T> {
  try {
    return await withRetry(request);
  } catch (error) {
    reportFault({ kind: "file", id: name, name }, error);
    throw new Refusal("notLoaded", { name });
  }
}

const fetched = new Set<string>();

async function fetchChunk(file: string): Promise<void> {
  if (fetched.has(file)) return;
  const response = await fetch(`systems/${SYSTEM_ID}/${file}`);
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  await response.arrayBuffer();
  fetched.add(file);
}

/**
 * The build routes every `import()` through this, with the files that it needs (`tools/system/lazy-imports.ts`).
 * Chromium remembers a module that failed to load until the page is reloaded, and a new query string does not reach
 * the modules that it imports. A failed `fetch` leaves no trace, so nothing is imported until all have been fetched.
 */
export async function importLazily<T>(files: string[], importModule: () => Promise<T>): Promise<T> {
  await Promise.all(files.map((file) => loadFile(file, () => fetchChunk(file))));
  return loadFile(files[0] ?? "", importModule);
}
