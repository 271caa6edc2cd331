#!/usr/bin/env node
import { existsSync } from "node:fs";

// A package holds the command compiled. A checkout runs it from its sources.
const sources = new URL("../tools/cli/main.ts", import.meta.url);
if (existsSync(sources)) {
  const loader = await import("tsx/esm/api").catch(() => {
    console.error("This checkout has no dependencies yet. Run npm ci in it first.");
    process.exit(1);
  });
  loader.register();
  await import(sources.href);
} else await import(new URL("../lib/darksol.js", import.meta.url).href);
