import { describe, expect, test } from "vitest";
import { planImprovement } from "../../../src/rules/advancement/improve.ts";
import { noChoices } from "../../../src/rules/advancement/asks.ts";
import { undo } from "../../../src/rules/engine/cards/edit.ts";
import { spendSurplus } from "../../../src/rules/engine/followings/lead.ts";
import { endSession, startSession } from "../../../src/rules/engine/gm/session.ts";
import { blowsOn, redraft } from "../../../src/rules/engine/harm/blows.ts";
import { attackWith } from "../../../src/rules/engine/harm/harm.ts";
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
    for (const aim of ["", " "])
      await expect(rollAs(ashs, ash, "sanctuary-ritual", { aim })).rejects.toThrow("needsAim");
  });
});

describe("a district's barter", () => {
  async function blessed() {
    const { game, ash } = seat({ has: ["blessings"] });
    const ward = game.following("Ward", "district", [], ash);
    game.dice = () => [6, 6];
    const start = await startSession(game.gm);
    await rollAs(game.gm, ash, "blessings");
    return { game, ward, start };
  }

  test("does not come back when a spend is undone after the session's end", async () => {
    const { game, ward } = await blessed();
    const spend = await spendSurplus(game.gm, ward.uuid);
    const end = await endSession(game.gm);
    await undo(game.gm, spend);
    expect(ward.system.fortune.barter).toBe(0);
    await undo(game.gm, end);
    expect(ward.system.fortune.barter).toBe(1);
  });

  test("outlasts a start that is posted anew while its roll stands, but not the end", async () => {
    const { game, ward, start } = await blessed();
    await undo(game.gm, start);
    await startSession(game.gm);
    expect(ward.system.fortune.barter).toBe(1);
    await endSession(game.gm);
    expect(ward.system.fortune.barter).toBe(0);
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

test("a broken gang strikes only if the GM lets it, but still answers the blow that broke it", async () => {
  const { game, ash } = seat({ has: ["metal-sword"] });
  const gang = game.following("Knives", "gang", []);
  gang.system.harm.value = 4;
  const atAsh = ({ id }) => blowsOn(game.gm, game.gm.card(id), game.library).find(({ blow }) => blow.to.name === "Ash");
  const breaking = await game.roll(ash, "go-into-combat", { targets: [gang] });
  await game.land(breaking);
  expect([gang.system.harm.value, atAsh(breaking).accepted]).toEqual([5, true]);

  const counter = await game.roll(ash, "go-into-combat", { targets: [gang] });
  const attack = await game.posted(attackWith(game.gm, gang.uuid, undefined, [ash.uuid]));
  for (const card of [counter, attack]) {
    const { blow, objection } = atAsh(card);
    expect([blow.spared, objection?.message]).toEqual([true, expect.stringContaining("gangBroken")]);
    await redraft(game.gm, card.id, blow.key, { spared: false });
    expect(atAsh(card).blow.spared).toBe(false);
  }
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
