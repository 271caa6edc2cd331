import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin } from "vite";

const LOADER = normalizePath(fileURLToPath(new URL("../../src/platform/load.ts", import.meta.url)));
const DYNAMIC_IMPORT = /\bimport\("(\.[^"]+\.ts)"\)/g;
const PLACEHOLDER = /"chunks of ([^"]+)"/g;

/**
 * Turns each `import("./tool.ts")` into `importLazily([its files], () => import("./tool.ts"))`, which can be tried
 * again after a failure. No line moves, so the source maps hold.
 */
export function lazyImports(): Plugin {
  return {
    name: "lazy-imports",
    enforce: "pre",
    transform(code, id) {
      const wrapped = code.replace(DYNAMIC_IMPORT, (call, path: string) => {
        const target = encodeURI(posix.join(posix.dirname(id), path));
        return `importLazily("chunks of ${target}", () => ${call})`;
      });
      if (wrapped === code) return null;
      return { code: `${wrapped}\nimport { importLazily } from ${JSON.stringify(LOADER)};`, map: null };
    },
    // Only now is it known which files a module and its imports went into.
    renderChunk(code, importer, _options, { chunks }) {
      const needed = (file: string): Set<string> => {
        const files = new Set([file]);
        for (const next of files) for (const imported of chunks[next]?.imports ?? []) files.add(imported);
        return files;
      };
      const loaded = needed(importer.fileName);
      const filled = code.replace(PLACEHOLDER, (_placeholder, target: string) => {
        const id = decodeURI(target);
        const all = Object.values(chunks);
        // A module that other chunks import too is reached through a small chunk of its own.
        const home =
          all.find((chunk) => chunk.facadeModuleId === id) ?? all.find((chunk) => chunk.moduleIds.includes(id));
        if (!home) this.error(`No chunk holds ${id}.`);
        return JSON.stringify([...needed(home.fileName)].filter((file) => !loaded.has(file)));
      });
      return { code: filled, map: null };
    },
  };
}
