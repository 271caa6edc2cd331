import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { lazyImports } from "./tools/system/lazy-imports.ts";
import { bundledTemplates } from "./tools/system/templates.ts";

/** Foundry names hooks after classes, and saves the choice of sheet by class name. Source maps name the functions. */
const CLASS_NAMES = { class: true, function: false };

/** The script and the stylesheet. `npm run build` adds the rest of the system. */
export default defineConfig({
  base: "./",
  publicDir: false,
  logLevel: "warn",
  plugins: [lazyImports(), bundledTemplates()],
  // sanitize-html requires all of htmlparser2 and uses only its parser. The rest would add 38 kB, gzipped.
  resolve: { alias: { htmlparser2: fileURLToPath(new URL("Parser.js", import.meta.resolve("htmlparser2"))) } },
  build: {
    target: "es2023",
    // With older targets, light-dark() is rewritten into private variables.
    cssTarget: ["chrome123", "firefox127", "safari17.5"],
    cssCodeSplit: true,
    sourcemap: true,
    emptyOutDir: false,
    // The licences of the libraries in the script ask that their notices ship with it.
    license: { fileName: "assets/LIBRARIES.md" },
    reportCompressedSize: false,
    lib: { entry: { darksol: "src/darksol.ts", styles: "styles/darksol.scss" }, formats: ["es"] },
    rolldownOptions: {
      // Fonts and pictures are copied beside the stylesheet, so its addresses stay as written.
      external: [/^assets\//],
      // No chunk may import the entry: if the page gave it a query string, it would run twice.
      preserveEntrySignatures: "strict",
      output: {
        // All that start-up needs comes in one file, which compresses better than many and needs one request.
        // The entry's hooks stay out of it, so that it does nothing by being loaded.
        codeSplitting: { groups: [{ name: "core", tags: ["$initial"], test: /(?<![\\/]darksol)\.ts$/ }] },
        assetFileNames: "darksol[extname]",
        minify: { compress: { keepNames: CLASS_NAMES }, mangle: { keepNames: CLASS_NAMES }, codegen: true },
        comments: false,
      },
    },
  },
});
