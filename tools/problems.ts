import { joinPath } from "../src/util/shape.ts";

export interface Problem {
  file: string;
  /** Blank when the fault lies with the whole file. */
  field: string;
  message: string;
}

export type Report = (field: string, message: string) => void;

export const describe = ({ file, field, message }: Problem): string =>
  [file, field, message].filter(Boolean).join(": ");

/** Gathers every problem, so that one run shows an author all that there is to mend. */
export class Problems {
  readonly found: Problem[] = [];

  /** Reports on one file, or on the part of it below `path`. */
  in(file: string, path = ""): Report {
    return (field, message) => {
      this.found.push({ file, field: field ? joinPath(path, field) : path, message });
    };
  }
}

export function assertNone(problems: readonly Problem[]): void {
  if (!problems.length) return;
  const lines = problems.toSorted((a, b) => a.file.localeCompare(b.file)).map(describe);
  throw new Error([...lines, `${lines.length} ${lines.length === 1 ? "problem" : "problems"}`].join("\n"));
}
