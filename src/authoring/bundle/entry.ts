import type { Data } from "../../util/paths.ts";
import { Refusal } from "../../util/refusal.ts";
import { isObject, parse, ShapeError } from "../../util/shape.ts";
import { slugify, stableId } from "../../util/slug.ts";
import {
  type BundleEntry,
  entryShape,
  kindOf,
  MEDIA,
  type Note,
  type EmbeddedEntry,
  PARTS,
  partsOf,
  PICTURE,
  slugOf,
} from "./format.ts";
import { isUuid } from "./links.ts";
import { cleanMarkup, isSafeAddress, MAX_NESTING, MAX_STRIPPED } from "./markup.ts";
import { eachText } from "./texts.ts";

/** Foundry refuses a document whose picture has any other ending. */
const IMAGE_FILE = /^[^?]*\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?|$)/i;
/** Foundry's own pictures, ours, and those on the web or in the text itself. */
const EVERYWHERE = /^(\/?(icons|ui|systems\/darksol)\/|https?:|data:)/i;

/** Enough of a user's text to know it by. */
export const brief = (text: string): string => (text.length > 80 ? `${text.slice(0, 79)}…` : text);

/** Runs a check, and names the document and field if it fails. */
export function checking<T>(name: string, check: () => T): T {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof ShapeError)) throw error;
    const expected = error.expected.replace(/ (from -|to )Infinity/g, "");
    throw new Refusal(error.path ? "bundleField" : "bundleDocument", { name, field: brief(error.path), expected });
  }
}

function insist(holds: unknown, path: string, expected: string): void {
  if (!holds) throw new ShapeError(path, expected);
}

function cleanTexts(entry: BundleEntry, note: (reason: string, details: Note["details"]) => void): void {
  const pictured = (path: string): void => {
    if (!EVERYWHERE.test(path)) note("image", { path: brief(path) });
  };
  eachText(entry, (given, { form, path, holder }) => {
    // Foundry trims what it stores.
    const text = given.trim();
    if (form === PICTURE || form === MEDIA) {
      const fits = isSafeAddress(text) && (IMAGE_FILE.test(text) || (form === MEDIA && holder.type !== "image"));
      if (!text) return null;
      if (fits) pictured(text);
      else note("badImage", { field: path });
      return fits ? text : null;
    }
    if (!form.html || !text) return text;
    const markup = cleanMarkup(text);
    insist(markup, path, `HTML that nests at most ${MAX_NESTING} deep, with at most ${MAX_STRIPPED} unknown tags`);
    if (markup?.stripped) note("stripped", { field: path });
    markup?.images.forEach(pictured);
    return markup?.html;
  });
}

/** Checks what Foundry would refuse, and fills in the ids and slugs that a file written by hand leaves out. */
function complete(part: EmbeddedEntry, path: string, id: () => string): void {
  const isResult = "range" in part;
  insist(part.name || isResult, `${path}name`, "a name");
  if (part.system && "slug" in part.system) {
    part.system.slug ||= slugify(part.name);
    insist(slugOf(part), `${path}system.slug`, "letters or digits");
  }
  part._id ||= id();
  insist(/^[A-Za-z0-9]{16}$/.test(part._id), `${path}_id`, "16 letters and digits");
  if (!isResult) return;
  const [low = 1, high = 0, more] = part.range as number[];
  insist(low <= high && more === undefined, `${path}range`, "two numbers, the lower first");
  part.documentUuid ||= null;
  insist(!part.documentUuid || isUuid(part.documentUuid as string), `${path}documentUuid`, "a UUID");
}

/** A token's size may be a fraction, which no shape describes. */
function completeToken({ prototypeToken: token, name }: BundleEntry, given: unknown): void {
  if (!token || !isObject(given)) return;
  token.name ||= name;
  insist(Number(token.displayBars) % 10 === 0, "prototypeToken.displayBars", "one of 0, 10, 20, 30, 40, 50");
  for (const side of ["width", "height"]) {
    token[side] = given[side] ?? 1;
    insist(Number.isFinite(token[side]) && Number(token[side]) > 0, `prototypeToken.${side}`, "a number above 0");
  }
}

/** Checks one document and makes it safe. Only the fields of its shape are read, so no other key gets any further. */
export function readEntry(given: unknown, place: number, notes: Note[]): BundleEntry {
  const stated = isObject(given) && typeof given.name === "string" ? given.name.trim() : "";
  const name = brief(stated) || `#${place}`;
  return checking(name, () => {
    const entry = parse(entryShape, given);
    cleanTexts(entry, (reason, details) => notes.push({ reason, details: { name, ...details } }));
    entry.folder = entry.folder.filter(Boolean);
    complete(entry, "", () => stableId(entry.type, slugOf(entry) || entry.name));
    completeToken(entry, (given as Data).prototypeToken);

    const ids = new Set<string>();
    for (const [index, part] of partsOf(entry).entries()) {
      const path = `${PARTS[kindOf(entry)]?.key}.${index}.`;
      complete(part, path, () => stableId(entry._id, `${index}`));
      insist(!ids.has(part._id), `${path}_id`, "an id of its own");
      ids.add(part._id);
    }
    return entry;
  });
}
