import { Refusal } from "../../util/refusal.ts";
import { FORMAT, MAX_MEGABYTES, type Note } from "./format.ts";

export function checkSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 2 ** 20) throw new Refusal("bundleTooLarge", { max: MAX_MEGABYTES });
}

/** JSON starts with an ASCII character, so a zero beside it gives UTF-16 away even with no byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? "utf-16be" : "utf-8";
}

function textOf(bytes: Uint8Array, notes: Note[]): string {
  try {
    // As a stream, a file that was cut inside a character is still read as far as it goes.
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes, { stream: true });
  } catch {
    notes.push({ reason: "encoding", details: {} });
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** The JSON in a file or a text, however it was saved. */
export function decode(input: string | Uint8Array, notes: Note[]): unknown {
  checkSize(input.length);
  if (typeof input === "string") checkSize(new TextEncoder().encode(input).length);
  // Trimming also takes off a byte-order mark.
  const json = (typeof input === "string" ? input : textOf(input, notes)).trim();
  if (!json) throw new Refusal("bundleEmpty");
  if (!json.startsWith("{")) throw new Refusal(json.includes(`"${FORMAT}"`) ? "bundleWrapped" : "bundleForeign");
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new Refusal("bundleSyntax", { cause: (error as Error).message });
  }
}
