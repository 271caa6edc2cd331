import { awaitsMigration, FORMAT, isFromNewerRelease, worldFormat } from "../../data/migrations/format.ts";
import { causeOf } from "../../platform/errors.ts";
import { t } from "../../platform/i18n.ts";
import { houseRules } from "../../platform/settings.ts";
import { world } from "../../play/world.ts";
import { requireGm } from "../../rules/engine/actors.ts";
import { Refusal } from "../../util/refusal.ts";
import { type CheckStep, checkSteps } from "./steps.ts";
import { deleteTemporaries, whisperCards } from "./temporary.ts";

export interface CheckOutcome {
  label: string;
  /** Missing if the step passed. */
  cause?: string;
  trace?: string[];
}

/** A step that hangs must not keep the check from cleaning up. */
const TIMEOUT_MS = 60_000;
const TRACE_LINES = 5;

/** Without the server's address, which has no place in a public report. */
function traceOf(error: unknown): string[] {
  const stack = error instanceof Error && !(error instanceof Refusal) ? (error.stack ?? "") : "";
  const frames = stack.split("\n").filter((line) => /:\d+:\d+/.test(line));
  return frames.slice(0, TRACE_LINES).map((line) => line.trim().replaceAll(location.origin, ""));
}

/** A step also fails if Foundry catches and reports an error during it, as it does in hooks and data preparation. */
async function runStep({ label, run }: CheckStep): Promise<CheckOutcome> {
  const errors: unknown[] = [];
  const hook = Hooks.on("error", (_location, error) => void errors.push(error));
  let timer: ReturnType<typeof setTimeout> | undefined;
  const hung = new Promise((_resolve, reject) => {
    timer = setTimeout(() => reject(new Refusal("checkHung")), TIMEOUT_MS);
  });
  await Promise.race([Promise.resolve().then(run), hung]).catch((error: unknown) => errors.push(error));
  clearTimeout(timer);
  Hooks.off("error", hook);
  return errors.length ? { label, cause: causeOf(errors[0]), trace: traceOf(errors[0]) } : { label };
}

/** Runs every step, even after a failure, and then cleans up. */
export async function selfCheck(onStep: (label: string, done: number, total: number) => void): Promise<CheckOutcome[]> {
  requireGm(world);
  if (isFromNewerRelease()) throw new Refusal("worldNewer");
  if (awaitsMigration()) throw new Refusal("worldOlder");
  const steps = [...checkSteps(), { label: t("SelfCheck.step.clear"), run: deleteTemporaries }];
  const outcomes: CheckOutcome[] = [];
  const stopWhispering = whisperCards();
  try {
    for (const step of steps) {
      onStep(step.label, outcomes.length, steps.length);
      outcomes.push(await runStep(step));
    }
  } finally {
    stopWhispering();
  }
  return outcomes;
}

export function verdictOn(outcomes: CheckOutcome[]): string {
  const failed = outcomes.filter(({ cause }) => cause !== undefined).length;
  return t(failed ? "SelfCheck.someFailed" : "SelfCheck.allPassed", { failed, total: outcomes.length });
}

export function reportOn(outcomes: CheckOutcome[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const head = t("SelfCheck.report", {
    system: game.system.version,
    format: FORMAT,
    world: worldFormat(),
    foundry: game.version,
    browser: navigator.userAgent,
    language: game.i18n.lang,
    modules: modules.join(", ") || t("SelfCheck.noModules"),
    settings: JSON.stringify(houseRules()),
  });
  const lines = outcomes.flatMap(({ label, cause, trace = [] }) => [
    cause === undefined ? t("SelfCheck.passed", { label }) : t("SelfCheck.failed", { label, cause }),
    ...trace.map((line) => `    ${line}`),
  ]);
  return [head, "", verdictOn(outcomes), ...lines].join("\n");
}
