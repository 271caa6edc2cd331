import fc from "fast-check";
import sanitizeHtml from "sanitize-html";
import { expect, test } from "vitest";
import english from "../../../lang/en.json" with { type: "json" };
import { readBundle, writeBundle } from "../../../src/authoring/bundle/file.ts";
import { kindOf } from "../../../src/authoring/bundle/format.ts";
import { cleanHtml } from "../../../src/authoring/bundle/html.ts";
import { referenceNotes } from "../../../src/authoring/bundle/references.ts";
import { catalogOf } from "../../../src/authoring/check/catalog.ts";
import { Refusal } from "../../../src/util/refusal.ts";
import { MODELS } from "../../../tools/models.ts";
import { fileOf, read, SAMPLE } from "./sample.ts";

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 400) };
const whole = writeBundle("Salt", [{ name: "salty", text: "Stings." }], read(...SAMPLE).bundle.documents);

/** A file is refused in words, or gives documents that Foundry stores as they are and that read the same again. */
function check(input: string | Uint8Array) {
  let bundle;
  try {
    ({ bundle } = readBundle(input));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return expect(english.DARKSOL.Refusal).toHaveProperty(error.reason);
  }
  referenceNotes(bundle.documents, catalogOf([]));
  expect(readBundle(writeBundle(bundle.name, bundle.tags, bundle.documents)).bundle).toEqual(bundle);
  for (const entry of bundle.documents.filter(({ system }) => system)) {
    const Model = MODELS[kindOf(entry)]![entry.type]!;
    expect(new Model(structuredClone(entry.system)).toObject()).toEqual(entry.system);
  }
  expect(Object.keys(Object.prototype)).toEqual([]);
}

const holdersIn = (value: unknown): object[] =>
  value && typeof value === "object" ? [value, ...Object.values(value).flatMap(holdersIn)] : [];

test("any value, under any key", () => {
  const key = fc.oneof(fc.nat(), fc.nat(), fc.constantFrom("__proto__", "constructor", "prototype", "a.b", "0"));
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.string(), fc.integer({ min: -2, max: 9 }));
  const property = fc.property(fc.nat(), key, value, (place, chosen, junk) => {
    const file = JSON.parse(whole);
    const holders = holdersIn(file);
    const holder = holders[place % holders.length]!;
    const keys = Object.keys(holder);
    const name = typeof chosen === "string" ? chosen : (keys[chosen % keys.length] ?? "0");
    Object.defineProperty(holder, name, { value: junk, enumerable: true });
    check(JSON.stringify(file));
  });
  fc.assert(property, RUNS);
});

test("cut and damaged bytes", () => {
  const bytes = Buffer.from(fileOf(SAMPLE));
  const property = fc.property(fc.nat(bytes.length - 1), fc.nat(255), (at, byte) => {
    expect(() => readBundle(bytes.subarray(0, at))).toThrow(/bundle(Syntax|Empty)/);
    check(Uint8Array.from(bytes).fill(byte, at, at + 1));
  });
  fc.assert(property, RUNS);
});

test("no soup of tags leaves anything that runs", () => {
  const tags = "p a img svg math script style table td li textarea noscript form br font".split(" ");
  const piece = fc.constantFrom(
    ...tags.flatMap((tag) => [`<${tag}>`, `</${tag}>`, `<${tag} `]),
    ...`<,>,/,",', ,\0,<!--,-->,<![CDATA[,&lt;,&#106;,x`.split(","),
    ..."href= src= style= onerror= javascript: avascript: title=".split(" "),
  );
  const property = fc.property(fc.array(piece, { maxLength: 30, size: "max" }), (pieces) => {
    const { html } = cleanHtml(pieces.join(""))!;
    expect(cleanHtml(html)).toMatchObject({ html, stripped: false });
    // A shorter list, with the library's own defaults, finds nothing more to take out.
    const allowedAttributes = { "*": ["title"], a: ["href"], img: ["src"] };
    expect(sanitizeHtml(html, { allowedTags: ["p", "a", "img", "table", "td", "li", "br"], allowedAttributes })).toBe(
      html,
    );
  });
  fc.assert(property, RUNS);
});
