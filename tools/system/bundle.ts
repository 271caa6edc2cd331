import { build, type InlineConfig, mergeConfig, type Rolldown } from "vite";
import config from "../../vite.config.ts";

/**
 * The entry and the code of play. The manifest lists both, so that the page asks for them together. They name hashed
 * chunks: without the version, a cache would serve them after an update, when those have gone.
 */
export const scriptsOf = (version: string): [entry: string, core: string] => [
  `darksol-${version}.js`,
  `chunks/core-${version}.js`,
];

/** Writes the script and the stylesheet. `options` are added to those of `vite.config.ts`. */
export async function bundle(version: string, options: InlineConfig): Promise<void> {
  const [entry, core] = scriptsOf(version);
  const output: Rolldown.OutputOptions = {
    entryFileNames: ({ name }) => (name === "darksol" ? entry : "[name].js"),
    chunkFileNames: ({ name }) => (name === "core" ? core : "chunks/[name]-[hash].js"),
  };
  const named = mergeConfig(config, { configFile: false, build: { rolldownOptions: { output } } });
  await build(mergeConfig(named, options));
}
