import { describe, expect, test } from "vitest";
import { rollAs, seat } from "../ledger/seat.ts";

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
});
