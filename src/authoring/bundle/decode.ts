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

/** The bundle, its list of documents, and one of those. */
const DOCUMENT_DEPTH = 3;

/** The document and field in which JSON text breaks off, or nothing if all that it opens is closed. */
function cutIn(json: string): { name: string; field: string } | undefined {
  let [depth, opened, last, field, name] = [0, -1, "", "", ""];
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (opened >= 0) {
      if (character === "\\") at++;
      else if (character === '"') {
        [last, opened] = [json.slice(opened, Math.min(at, opened + 80)), -1];
        if (depth === DOCUMENT_DEPTH && field === "name" && !name) name = last;
      }
    } else if (character === '"') opened = at + 1;
    else if (character === ":") field = last;
    else if (character === "}" || character === "]") depth--;
    else if ((character === "{" || character === "[") && ++depth === DOCUMENT_DEPTH) [name, field] = ["", ""];
  }
  return depth > 0 ? { name, field } : undefined;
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
    const cut = cutIn(json);
    // A slip in the middle can unbalance a file too, but then it still ends as it began, at the margin.
    if (!cut || json.endsWith("\n}")) throw new Refusal("bundleSyntax", { cause: (error as Error).message });
    throw new Refusal(cut.name ? "bundleCutIn" : "bundleCut", cut);
  }
}
