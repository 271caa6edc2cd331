import { expect, test } from "vitest";
import { fillDraft, newDraft, readDraft } from "../../../src/rules/advancement/draft.ts";
import { movesOf } from "../../../src/rules/advancement/plan.ts";
import { Library } from "../../../src/rules/content/library.ts";
import { context, seeded, themeOf } from "../advancement/context.ts";
import { ITEMS } from "../support/content.ts";

const gladiator = themeOf("gladiator");
const itsMoves = movesOf(gladiator, context.library).map(({ slug }) => slug);
const hiding = (...slugs: string[]) => ({
  ...context,
  library: new Library(ITEMS, false, [], ({ slug }) => !slugs.includes(slug)),
});
const offered = (given: typeof context, picks = {}) =>
  readDraft(newDraft({ picks }), given).plan.asks.flatMap(({ options }) => options.map(({ id }) => id));

test("creation offers nothing that is hidden, whether it is picked or left to chance", () => {
  const hidden = ["gladiator", "elf", "deliveries", themeOf("ranger").options[0]!];
  const given = hiding(...hidden);
  for (let seed = 0; seed < 60; seed++) {
    const { picks } = fillDraft(newDraft(), given, seeded(seed * 7919));
    expect(offered(given, picks).filter((id) => [...hidden, ...itsMoves].includes(id))).toEqual([]);
  }
  expect(offered(context)).toEqual(expect.arrayContaining(["gladiator", "elf"]));
  expect(readDraft(newDraft({ picks: { theme: ["gladiator"] } }), given).theme).toBeUndefined();
});

test("a character who was given a hidden theme keeps it, and is offered its moves", () => {
  const given = { ...hiding("gladiator", ...itsMoves), held: [gladiator] };
  expect(offered(given, { theme: ["gladiator"] })).toEqual(expect.arrayContaining(["gladiator", ...gladiator.options]));
});
