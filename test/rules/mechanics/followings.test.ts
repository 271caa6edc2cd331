import { describe, expect, test } from "vitest";
import { planImprovement } from "../../../src/rules/advancement/improve.ts";
import { noChoices } from "../../../src/rules/advancement/asks.ts";
import { rollAs, seat } from "../ledger/seat.ts";
import { library } from "../support/content.ts";

describe("a ritual", () => {
  test("is begun by rolling its move, and an undo takes it away", async () => {
    const { game, ash, ashs } = seat({ has: ["sanctuary-ritual"] });
    const place = game.following("Grove", "sanctuary", [], ash);
    place.owners = ash.owners;
    const aims = () => Object.values(place.system.rituals).map(({ aim }) => aim);

    const first = await game.posted(rollAs(ashs, ash, "sanctuary-ritual", { aim: "Rain" }));
    await game.posted(rollAs(ashs, ash, "sanctuary-ritual"));
    expect(aims()).toEqual(["Rain", "Sanctuary Ritual"]);
    await game.undo(first);
    expect(aims()).toEqual(["Sanctuary Ritual"]);
    await expect(rollAs(ashs, ash, "sanctuary-ritual", { aim: "" })).rejects.toThrow("needsAim");
  });
});

describe("Jack of All Trades", () => {
  test("is not rolled without a job to work", async () => {
    const { game, ash, ashs } = seat({ has: ["jack-of-all-trades"], highlighted: ["cha"] });
    await expect(rollAs(ashs, ash, "jack-of-all-trades")).rejects.toThrow("needsJob");
    game.give(ash, "deliveries");
    await expect(rollAs(ashs, ash, "jack-of-all-trades", { jobs: [] })).rejects.toThrow("needsJob");
    expect([game.cards, ash.system.xp.value]).toEqual([[], 0]);
  });

  test("warns on its card of more jobs than the juggling", async () => {
    const jobs = library
      .all("job")
      .slice(0, 3)
      .map(({ slug }) => slug);
    const { game, ash } = seat({ has: ["jack-of-all-trades", ...jobs] });
    const warnings = async (worked?: string[]) =>
      (await game.roll(ash, "jack-of-all-trades", { jobs: worked })).card.warnings;
    expect(await warnings()).toEqual([]);
    expect(await warnings(jobs)).toMatchObject([{ term: "overJuggling", amount: 2 }]);
  });
});

test.each([
  [4, []],
  [5, [{ term: "broken", label: "Knives" }]],
])("a gang at harm %i is sent to fight with the warnings %j", async (harm, warnings) => {
  const { game, ash } = seat();
  const gang = game.following("Knives", "gang", [], ash);
  gang.system.harm.value = harm;
  expect((await game.roll(ash, "go-into-combat", { attack: gang.uuid })).card.warnings).toMatchObject(warnings);
});

test.each([
  [2, undefined],
  [3, { term: "atLimit", amount: 0, label: "str" }],
])("at Str +%i, a move that raises it is offered with the warning %j", (str, warning) => {
  const { game, ash } = seat({ str, has: ["warrior"] });
  const context = { state: game.actorState(ash), led: [], library, house: game.house };
  const offered = (picks: Record<string, string[]>) =>
    planImprovement({ type: "move", id: "move", text: "", from: "own" }, context, {
      ...noChoices(),
      picks,
    }).plan.asks[0].options.find(({ id }) => id === "muscle-bound");
  expect([offered({}).warning, offered({ move: ["muscle-bound"] }).warning]).toEqual([warning, warning]);
});
