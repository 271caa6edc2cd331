import { describe, expect, test } from "vitest";
import { poolShape, modifierShape } from "../../../src/rules/actors/character.ts";
import { parse } from "../../../src/util/shape.ts";
import { lasting, wantsOfPassing, wantsOfSpentFortune } from "../../../src/rules/gm/expiry.ts";
import { GM_MOVES, movesForMiss } from "../../../src/rules/gm/gm-moves.ts";
import { harmIn } from "../../../src/rules/gm/inline.ts";
import { bondIn, isDue, seatFor } from "../../../src/rules/gm/seating.ts";
import { advisersOf, unanswered } from "../../../src/rules/gm/session.ts";
import { leastSeen } from "../../../src/rules/gm/spotlight.ts";
import { shelf } from "../support/shelf.ts";
import { GM, playerOf, Table } from "../support/table.ts";

function session(phase: "start" | "end") {
  const table = new Table();
  const ash = table.pc("Ash", { highlighted: ["str", "wis"], sheet: { hx: { Bo: { value: 2, resets: 0 } } } });
  const bo = table.pc("Bo", { sheet: { hx: { Ash: { value: 3, resets: 0 } } } });
  const cy = table.pc("Cy");
  const seats = Object.fromEntries([ash, bo, cy].map(({ name, party, system }) => [name, seatFor(party, system)]));
  const terms = phase === "start" ? { highlights: true } : { bond: bondIn(shelf.common) };
  const message = table.post("session", { phase, seats, ...terms });
  const enter = (key, value, sender = GM) => table.edit(message, { type: "enter", key, value }, sender);
  return { table, ash, bo, cy, message, enter };
}

const lit = ({ system }) => Object.keys(system.stats).filter((stat) => system.stats[stat].highlighted);

describe("the start", () => {
  test("a new highlight replaces one of the old, and undoing restores them", () => {
    const { table, ash, bo, message, enter } = session("start");
    enter("Ash", { type: "highlight", by: "friend", stat: "dex" }, playerOf(bo));
    expect(lit(ash)).toEqual(["dex", "wis"]);
    enter("Ash", { type: "highlight", by: "gm", stat: "int" });
    expect(lit(ash)).toEqual(["dex", "int"]);
    table.undo(message);
    expect(lit(ash)).toEqual(["str", "wis"]);
  });

  test("picking the other old highlight leaves two", () => {
    const { ash, enter } = session("start");
    enter("Ash", { type: "highlight", by: "friend", stat: "wis" });
    expect(lit(ash)).toEqual(["str", "wis"]);
  });

  test("highlights differ, and each is its picker's", () => {
    const { ash, cy, enter } = session("start");
    enter("Ash", { type: "highlight", by: "gm", stat: "int" });
    expect(() => enter("Ash", { type: "highlight", by: "friend", stat: "int" })).toThrow("sameHighlight");
    expect(() => enter("Ash", { type: "highlight", by: "gm", stat: "dex" }, playerOf(ash))).toThrow("notYourPick");
    expect(() => enter("Ash", { type: "highlight", by: "friend", stat: "dex" }, playerOf(cy))).toThrow("notYourPick");
  });

  test("an absent friend's pick passes to the next best", () => {
    const { message, enter } = session("start");
    const advisers = () => advisersOf(message.card, message.card.seats.Ash).map(({ who }) => who.name);
    expect(advisers()).toEqual(["Bo"]);
    enter("Bo", { type: "leave" });
    expect(advisers()).toEqual(["Cy"]);
  });

  test("a latecomer seats only their own character, and only the GM marks absence", () => {
    const { table, ash, message, enter } = session("start");
    const dee = table.pc("Dee");
    const join = { type: "join", seat: { ...seatFor(dee.party, dee.system), gm: "str" } };
    expect(() => enter("Dee", join, playerOf(ash))).toThrow("notYours");
    expect(() => enter("Bo", { type: "leave" }, playerOf(ash))).toThrow("gmOnly");
    enter("Dee", join, playerOf(dee));
    expect(message.card.seats.Dee).toMatchObject({ absent: false, gm: null });
  });

  test("what lasts a session runs out, and comes back with an undo", () => {
    const table = new Table();
    const hold = { a: parse(poolShape, { amount: 1, lasts: "session" }), b: parse(poolShape, { amount: 1 }) };
    const modifiers = { c: parse(modifierShape, { lasts: "session" }), d: parse(modifierShape, { lasts: "scene" }) };
    const ash = table.pc("Ash", { sheet: { hold, modifiers, facts: ["in battle"] } });
    const district = table.npc("District");
    const fortune = { state: "surplus", surplus: ["growth"], wants: [], boons: [], barter: 2 };
    Object.assign(district, { fields: undefined, system: { fortune } });
    const before = table.snapshot();
    const wants = [
      ...wantsOfPassing(ash.party, ash.system, lasting(ash.system, "session")),
      ...wantsOfSpentFortune(district.party, district.system),
    ];
    const message = table.post("session", { wants });
    expect([Object.keys(ash.system.hold), Object.keys(ash.system.modifiers)]).toEqual([["b"], ["d"]]);
    expect(ash.system.facts).toEqual(["in battle"]);
    expect(district.system.fortune).toEqual({ ...fortune, barter: 0 });
    table.undo(message);
    expect(table.snapshot()).toEqual(before);
  });
});

describe("the end", () => {
  test("whoever is named gains Hx once, and a changed answer steps back through its reset", () => {
    const { ash, bo, cy, enter } = session("end");
    enter("Ash", { type: "name", other: "Bo" }, playerOf(ash));
    enter("Ash", { type: "name", other: "Bo" }, playerOf(ash));
    expect([bo.system.hx.Ash.value, bo.system.xp.value]).toEqual([1, 1]);
    enter("Ash", { type: "name", other: "Cy" }, playerOf(ash));
    expect([bo.system.hx.Ash.value, bo.system.xp.value, cy.system.hx.Ash.value]).toEqual([3, 0, 1]);
  });

  test("the absent neither answer nor are named, and a closed session takes no answers", () => {
    const { bo, message, enter } = session("end");
    enter("Cy", { type: "leave" });
    expect(unanswered(message.card).map(({ who }) => who.name)).toEqual(["Ash", "Bo"]);
    for (const other of ["Cy", "Ash"]) expect(() => enter("Ash", { type: "name", other })).toThrow("notSeated");
    expect(() => enter("Ash", { type: "name", other: "Bo" }, playerOf(bo))).toThrow("notYourPick");
    enter("", { type: "finish", finished: true });
    expect(() => enter("Ash", { type: "name", other: "Bo" })).toThrow("sessionClosed");
  });

  test("a closing move that does more than give Hx gets a button instead", () => {
    const move = shelf.findMove("session-end");
    const rolled = { ...move, rolls: [{ stat: "wis", when: [] }] };
    expect(isDue(move, { phase: "end", bond: bondIn([move]) })).toBe(false);
    expect(isDue(rolled, { phase: "end", bond: bondIn([rolled]) })).toBe(true);
  });
});

test("misses offer three moves of different families, and between them every move", () => {
  const familyOf = (move) => Object.keys(GM_MOVES).find((family) => GM_MOVES[family].includes(move));
  const offers = Array.from({ length: 100 }, (_, i) => movesForMiss(`card${i}`));
  for (const moves of offers) expect(new Set(moves.map(familyOf)).size).toBe(3);
  expect(new Set(offers.flat())).toEqual(new Set(Object.values(GM_MOVES).flat()));
});

test("the spotlight points at those behind, and at nobody while all are level", () => {
  expect(leastSeen([{ moments: 1 }, { moments: 0 }, { moments: 0 }])).toEqual([{ moments: 0 }, { moments: 0 }]);
  expect(leastSeen([{ moments: 2 }, { moments: 2 }])).toEqual([]);
});

test("inline harm is an amount and then tags", () => {
  expect(harmIn("2 AP, hazard")).toEqual({ amount: 2, tags: ["ap", "hazard"] });
  for (const terms of ["", "lots", "-1", "1.5", "100"]) expect(() => harmIn(terms)).toThrow("badNumber");
});
