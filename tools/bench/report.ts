import { readFileSync, writeFileSync } from "node:fs";
import os from "node:os";
import { format, resolveConfig } from "prettier";
import { BASELINE } from "./baseline.ts";
import type { Two } from "./timing.ts";

export interface Row {
  what: string;
  /** The baseline's figure. */
  before?: string;
  value: string;
  /** The part of a time that is spent in the system's own script. */
  own?: string;
  goal?: { text: string; met: boolean };
}

const [START, END] = ["<!-- bench:start -->", "<!-- bench:end -->"];

export const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
export const ms = (time: number): string => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

/** A time whose goal is a share of the baseline's. */
export const shareRow = (what: string, [before, now]: Two<number>, text: string, share: number): Row => ({
  what,
  before: ms(before),
  value: `${ms(now)} (×${(now / before).toFixed(2)})`,
  goal: { text, met: now <= before * share },
});

function machine(chromium: string): string {
  const processor = `${os.cpus()[0]?.model.trim() ?? os.arch()} (${os.availableParallelism()} cores)`;
  const memory = `${Math.round(os.totalmem() / 2 ** 30)} GB of memory`;
  return `Measured on ${processor} with ${memory}, under ${os.type()}, in Chromium ${chromium} without a GPU.`;
}

export function report(rows: Row[], chromium: string): Promise<string> {
  const cells = rows.map(({ what, before = "", value, own = "", goal }) => [
    what,
    before,
    value,
    own,
    goal?.text ?? "",
    goal ? (goal.met ? "met" : "**missed**") : "",
  ]);
  const head = ["What", `At ${BASELINE}`, "Now", "The system's script", "Goal", "Result"];
  const lines = [head, head.map(() => "---"), ...cells].map((line) => `| ${line.join(" | ")} |`);
  return format([...lines, "", machine(chromium)].join("\n"), { parser: "markdown" });
}

/** Replaces what stands between the page's markers. */
export async function writeInto(path: string, table: string): Promise<void> {
  const text = readFileSync(path, "utf8");
  const [start, end] = [text.indexOf(START), text.indexOf(END)];
  if (start < 0 || end < start) throw new Error(`${path} needs the lines ${START} and ${END} around its table.`);
  const written = [text.slice(0, start + START.length), table, text.slice(end)].join("\n\n");
  writeFileSync(path, await format(written, { ...(await resolveConfig(path)), filepath: path }));
}
