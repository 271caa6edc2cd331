import { describe, expect, test } from "vitest";
import { fortuneQuestions, fortuneSnapshot, resolveFortune } from "../../../src/rules/followings/fortune.ts";
import { isKey } from "../../../src/util/shape.ts";
import { profile } from "./content.ts";

const snapshot = (slug: string, picks: string[], rest = {}) => fortuneSnapshot(profile(slug, picks, rest));

test("a district's barter lasts the session, and is not paid", () => {
  expect(resolveFortune(snapshot("district", ["raiding"]), "surplus")).toMatchObject({
    complete: true,
    barter: 0,
    fortune: { state: "surplus", barter: 2, wants: [] },
  });
});

describe("a cult", () => {
  const picks = ["fire", "elemental-connection", "hard-working", "dependent", "decadent"];
  const cult = snapshot("cult", picks);

  test("on a mixed fortune has all its surplus, and waits for one want", () => {
    expect(fortuneQuestions(cult, "mixed")).toMatchObject([{ id: "fortune-want", count: 1 }]);
    expect(resolveFortune(cult, "mixed")).toMatchObject({ complete: false, barter: 2, fortune: { wants: [] } });
    expect(resolveFortune(cult, "mixed", { "fortune-want": ["gone", "savagery", "desertion"] })).toMatchObject({
      complete: true,
      barter: 2,
      fortune: { surplus: ["augury"], wants: ["savagery"], barter: 0 },
    });
  });

  test("in want has every want, whatever was picked before a revision", () => {
    expect(fortuneQuestions(cult, "want")).toEqual([]);
    expect(resolveFortune(cult, "want", { "fortune-want": ["savagery"] })).toMatchObject({
      complete: true,
      barter: 0,
      fortune: { surplus: [], wants: ["desertion", "desperation", "savagery"] },
    });
  });

  test("lends augury only while it is in force", () => {
    const lent = (state: "surplus" | "want") =>
      profile("cult", picks, { fortune: resolveFortune(cult, state).fortune }).lends.moves;
    expect(lent("surplus")).toEqual(["augury", "flame-spirit"]);
    expect(lent("want")).toEqual(["flame-spirit"]);
  });

  test("with one want is not asked which", () => {
    expect(fortuneQuestions(snapshot("cult", []), "mixed")).toEqual([]);
    expect(resolveFortune(snapshot("cult", []), "mixed").fortune.wants).toEqual(["desertion"]);
  });
});

describe("a market", () => {
  const picks = ["arms", "owed-favors", "slush-fund"];
  const market = snapshot("market", picks);
  const mixed = (surplus: string, want: string) =>
    resolveFortune(market, "mixed", { "fortune-surplus": [surplus], "fortune-want": [want] });

  test("on a mixed fortune takes one surplus and one want, all the barter being one", () => {
    const offered = fortuneQuestions(market, "mixed").map(({ options }) => options.map((option) => option.text));
    expect(offered).toEqual([
      ["2-barter", "arms", "favors"],
      ["1-barter", "persecution"],
    ]);
    expect(mixed("barter", "barter")).toMatchObject({ complete: true, paid: 2, charged: 1, barter: 1 });
    expect(mixed("favors", "persecution")).toMatchObject({
      barter: 0,
      fortune: { surplus: ["favors"], wants: ["persecution"], boons: [] },
    });
  });

  test("arms its owner only while arms are in surplus", () => {
    const lent = (surplus: string) => profile("market", picks, { fortune: mixed(surplus, "barter").fortune }).lends;
    expect(lent("arms").effects).toMatchObject([
      { type: "harm", amount: 1 },
      { type: "armor", amount: 1 },
    ]);
    expect(lent("favors").effects).toEqual([]);
  });

  test("in want buys off one want, and has insight", () => {
    expect(fortuneQuestions(market, "want")).toMatchObject([{ id: "fortune-buy-off", count: 1 }]);
    expect(resolveFortune(market, "want")).toMatchObject({ complete: false, barter: 0 });
    const { fortune, barter, boughtOff } = resolveFortune(market, "want", { "fortune-buy-off": ["persecution"] });
    expect([fortune.wants, barter, boughtOff.named]).toEqual([[], -1, ["persecution"]]);
    expect(profile("market", picks, { fortune }).lends.moves).toEqual(["insight"]);
    expect(resolveFortune(market, "want", { "fortune-buy-off": ["barter"] })).toMatchObject({
      barter: 0,
      fortune: { wants: ["persecution"] },
    });
  });
});

test("any name that a table gives a want can be picked", () => {
  const add = ["barter", "constructor", "жажда", "???", "bad water", "bad-water"];
  const own = snapshot("market", [], { adjustments: { a: { effect: { type: "traits", of: "wants", add } } } });
  const { options } = fortuneQuestions(own, "mixed")[0]!;
  expect(new Set(options.map((option) => option.id).filter(isKey)).size).toBe(add.length + 1);
  for (const { id, text } of options.slice(1)) {
    expect(resolveFortune(own, "mixed", { "fortune-want": [id] })).toMatchObject({
      charged: 0,
      fortune: { wants: [text] },
    });
  }
});

test("a following with nothing to gain or lose settles at once", () => {
  expect(resolveFortune(snapshot("gang", []), "mixed")).toMatchObject({ complete: true, barter: 0 });
});
