import fc from "fast-check";
import { expect, test } from "vitest";
import { readRoll } from "../../../src/rules/consequences/read.ts";
import { compose, sectionsFor } from "../../../src/rules/rolls/compose.ts";
import { rollShape } from "../../../src/rules/rolls/roll.ts";
import { parse } from "../../../src/util/shape.ts";
import { made } from "../../authoring/check/catalog.ts";
import { read, TestGame } from "../support/game.ts";

const fact = (word, not = false) => ({ on: "fact", is: [word], not });

test("a card grows by one outcome for each that replaces another under conditions", async () => {
  const outcomes = Array.from({ length: 8 }, (_, i) => ({
    results: ["partial", "full"],
    when: ["a", "b", "c"].map((word) => fact(`${word}${i}`)),
    text: `Instead ${i}`,
  }));
  const move = made("move", "Feint", { playsAs: { move: "act-stealthily", results: "replace" }, outcomes });
  const game = new TestGame();
  const plain = await game.roll(game.pc("Bo"), "act-stealthily", { total: 10 });
  const ash = game.pc("Ash", { has: [move] });
  const unmet = await game.roll(ash, "feint", { total: 10, facts: ["a3", "b3"] });
  const met = await game.roll(ash, "feint", { total: 10, facts: ["a3", "b3", "c3"] });

  expect(JSON.stringify(met.card).length).toBeLessThan(JSON.stringify(plain.card).length + 3000);
  const texts = (message) => read(message).passages.flatMap((passage) => passage.texts);
  expect(texts(unmet)).toEqual(texts(plain));
  expect(texts(met)).toEqual(["Instead 3"]);
});

test("along any chain of moves, an outcome shows unless a later one that applies restates its result", () => {
  const facts = ["x", "y", "z"];
  const outcome = fc.record({
    results: fc.subarray(["miss", "partial", "full"]),
    when: fc.array(fc.tuple(fc.constantFrom(...facts), fc.boolean()), { maxLength: 2 }),
  });
  const link = fc.record({ how: fc.constantFrom("add", "replace"), outcomes: fc.array(outcome, { maxLength: 3 }) });
  const tier = fc.constantFrom("miss", "partial", "full");
  fc.assert(
    fc.property(fc.array(link, { minLength: 1, maxLength: 4 }), fc.subarray(facts), tier, (chain, held, result) => {
      const moves = chain.map(({ how, outcomes }, m) =>
        made("move", `m${m}`, {
          playsAs: m ? { move: `m${m - 1}`, results: how } : null,
          outcomes: outcomes.map(({ results, when }, o) => ({
            results,
            when: when.map(([word, not]) => fact(word, not)),
            text: `${m}.${o}`,
          })),
        }),
      );
      let expected = [];
      chain.forEach(({ how, outcomes }, m) => {
        const shown = outcomes
          .map((one, o) => ({ ...one, text: `${m}.${o}` }))
          .filter(({ when }) => when.every(([word, not]) => held.includes(word) !== not))
          .filter(({ results }) => !results.length || results.includes(result));
        if (how === "replace" && shown.some(({ results }) => results.length))
          expected = expected.filter(({ results }) => !results.length);
        expected.push(...shown);
      });

      const composed = compose(moves.at(-1), (slug) => moves.find((move) => move.slug === slug));
      const sections = sectionsFor(composed, [], {});
      const { passages } = readRoll(parse(rollShape, { sections, fixed: result, situation: { fact: held } }));
      expect(passages.flatMap(({ texts }) => texts)).toEqual(expected.map(({ text }) => text));
    }),
    { seed: 14, numRuns: 500 },
  );
});
