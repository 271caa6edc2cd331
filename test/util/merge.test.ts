import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EntryKeys, followPath, matchEntries } from "../../src/util/entry-keys.ts";
import { mergeData, mergeWords } from "../../src/util/merge.ts";

const SEEDED = { seed: 15, numRuns: 300 };

describe("merging words", () => {
  test.each([
    ["one side alone", "dry well", "dry well", "dry  old\nwell ", "dry  old\nwell"],
    ["different places", "When you haggle", "Whenever you haggle", "When you haggle hard", "Whenever you haggle hard"],
    ["the same place", "Owes water", "Owes water twice", "Owes water to Isha", "Owes water twice to Isha"],
    ["from nothing", "", "A spy.", "A liar.", "A spy. A liar."],
    ["one that includes the other", "a", "a b", "a b c", "a b c"],
    ["a removal beside an edit", "old dry well", "dry well", "old dry spring", "dry spring"],
    ["a removal of what was edited", "dry well", "", "dry spring", "dry spring"],
    ["line breaks", "a\nb", "a\nb\nc", "z a\nb", "z a\nb\nc"],
  ])("%s", (_name, base, first, second, merged) => expect(mergeWords(base, first, second)).toBe(merged));

  test("no word that either side adds is lost", () => {
    const edits = fc.array(fc.tuple(fc.nat(8), fc.nat(2)), { maxLength: 4 });
    const base = ["a", "b", "c", "d", "e", "f"];
    const edited = (side, steps) => steps.reduce((words, [at, cut], i) => words.toSpliced(at, cut, side + i), base);
    const keepsAll = (one, two) => {
      const sides = [edited("x", one), edited("y", two)];
      const merged = mergeWords(base.join(" "), sides[0].join(" "), sides[1].join(" ")).split(" ");
      expect(merged).toEqual(expect.arrayContaining(sides.flat().filter((word) => !base.includes(word))));
    };
    fc.assert(fc.property(edits, edits, keepsAll), SEEDED);
  });
});

describe("merging data", () => {
  const merge = (base, first, second) => mergeData(base, first, second, (_base, _first, kept) => kept);
  const [a, b, c] = ["a", "b", "c"].map((text) => ({ text, amount: 1 }));
  const more = (entry) => ({ ...entry, amount: 2 });

  test.each([
    ["two fields of one entry", [a], [{ ...a, text: "z" }], [more(a)], [{ text: "z", amount: 2 }]],
    ["an edit after a removed entry", [a, b, c], [b, c], [a, b, more(c)], [b, more(c)]],
    ["two additions", [a], [a, b], [a, c], [a, b, c]],
    ["the same addition", [a], [a, b], [more(a), b], [more(a), b]],
    ["a move and an edit", [a, b, c], [b, a, c], [more(a), b, c], [b, more(a), c]],
    ["an entry put back", [a, c], [a, b, c], [more(a), c], [more(a), b, c]],
    ["the removal of an edited entry", [a, b], [a], [a, more(b)], [a, more(b)]],
    ["an edit of a removed entry", [a, b], [a, more(b)], [a], [a]],
    ["one value", { n: 1, m: 1 }, { n: 2, m: 2 }, { n: 3, m: 1 }, { n: 3, m: 2 }],
    ["two variants", { type: "x", n: 1 }, { type: "x", n: 2 }, { type: "y" }, { type: "y" }],
  ])("%s", (_name, base, first, second, merged) => expect(merge(base, first, second)).toEqual(merged));
});

describe("following entries", () => {
  test.each([
    ["a removal", "abc", "bc", [-1, 0, 1]],
    ["an edit", "abc", "axc", [0, 1, 2]],
    ["an edit that makes two alike", "ab", "bb", [0, 1]],
    ["an edit beside an addition", "ab", "axy", [0, 1]],
    ["a move", "abc", "bac", [1, 0, 2]],
  ])("%s", (_name, before, after, places) => expect(matchEntries(before.split(""), after.split(""))).toEqual(places));

  test("a path follows its entry at every depth", () => {
    const before = { lists: [{ options: ["x"] }, { options: ["a", "b"] }] };
    expect(followPath(before, { lists: [{ options: ["x"] }, { options: ["b"] }] }, "lists.1.options.1")).toBe(
      "lists.1.options.0",
    );
    expect(followPath(before, { lists: before.lists.slice(1) }, "lists.1.options.1")).toBe("lists.0.options.1");
    expect(followPath(before, { lists: before.lists.slice(1) }, "lists.0.options")).toBeUndefined();
  });

  test("a key lasts as long as its entry, and is never given to another", () => {
    const open = new Map([["moves.1", true]]);
    const keys = new EntryKeys([open]).follow({ moves: ["a", "b"] });
    const [first, second] = [keys.keyOf("moves.0"), keys.keyOf("moves.1")];
    keys.follow({ moves: ["b"] }).follow({ moves: ["b, edited", "c"] });
    expect([keys.pathOf(first), keys.pathOf(second), ...open.keys()]).toEqual([undefined, "moves.0", "moves.0"]);
    expect([first, second]).not.toContain(keys.keyOf("moves.1"));
  });
});
