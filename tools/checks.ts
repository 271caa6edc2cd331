import { existsSync } from "node:fs";
import { join } from "node:path";
import { npm } from "./bootstrap.js";
import { inScratch, readJson } from "./files.ts";

interface Tally {
  passed: number;
  failed: number;
}

interface VitestReport {
  numPassedTests: number;
  numFailedTests: number;
  testResults: { status: string; assertionResults: unknown[] }[];
}

interface PlaywrightReport {
  stats: { expected: number; unexpected: number; flaky: number };
}

const NONE: Tally = { passed: 0, failed: 0 };

function unitTally(file: string): Tally {
  if (!existsSync(file)) return NONE;
  const report = readJson(file) as VitestReport;
  const unloaded = report.testResults.filter((suite) => suite.status === "failed" && !suite.assertionResults.length);
  return { passed: report.numPassedTests, failed: report.numFailedTests + unloaded.length };
}

function browserTally(file: string): Tally {
  if (!existsSync(file)) return NONE;
  const { stats } = readJson(file) as PlaywrightReport;
  return { passed: stats.expected + stats.flaky, failed: stats.unexpected };
}

/** Runs every check, going on after a failure so that one run shows them all. */
export async function runChecks(): Promise<boolean> {
  const total = { ...NONE };
  const broken: string[] = [];
  const step = (script: string, args: string[] = [], env = {}, count = (): Tally => NONE): boolean => {
    console.log(`\n> npm run ${script}`);
    const ok = npm(["run", "--silent", script, "--", ...args], env);
    const { passed, failed } = count();
    total.passed += passed;
    // A step that fails with no failed test to show for it counts as one, so that "0 failed" always means success.
    total.failed += Math.max(failed, ok ? 0 : 1);
    if (!ok) broken.push(script);
    return ok;
  };

  await inScratch(async (scratch) => {
    const [unit, browser] = [join(scratch, "unit.json"), join(scratch, "browser.json")];
    step("format:check");
    step("lint");
    step("typecheck");
    step("test:unit", ["--reporter=default", "--reporter=json", `--outputFile.json="${unit}"`], {}, () =>
      unitTally(unit),
    );
    if (step("build")) {
      step("test:browser", ["--reporter=list,json"], { PLAYWRIGHT_JSON_OUTPUT_FILE: browser }, () =>
        browserTally(browser),
      );
    } else console.log("The browser tests were not run: they need the build.");
  });

  if (broken.length) console.log(`\nFailed: ${broken.join(", ")}`);
  console.log(`\n${total.passed} passed, ${total.failed} failed`);
  return total.failed === 0;
}
