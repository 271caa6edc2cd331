import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { lazyImports } from "./tools/system/lazy-imports.ts";

/** The script and the stylesheet. `npm run build` adds the rest of the system. */
export default defineConfig({
  base: "./",
  publicDir: false,
  logLevel: "warn",
  plugins: [lazyImports()],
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
        entryFileNames: "[name].js",
        chunkFileNames: "chunks/[name]-[hash].js",
        // All that start-up needs comes in one file, which compresses better than many and needs one request.
        codeSplitting: { groups: [{ name: "core", tags: ["$initial"], test: /\.ts$/ }] },
        assetFileNames: "darksol[extname]",
        // Foundry saves the choice of sheet by class name.
        keepNames: true,
        minify: true,
      },
    },
  },
});
