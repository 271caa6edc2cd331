import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { modifierShape } from "../../src/rules/actors/character.ts";
import { amend } from "../../src/rules/cards/amend.ts";
import { type Intent, intentShape, type Sender } from "../../src/rules/cards/intent.ts";
import { incomingHarmOfCard } from "../../src/rules/cards/changes.ts";
import { woundOf } from "../../src/rules/harm/resolve.ts";
import { planExperience, planHx } from "../../src/rules/ledger/change.ts";
import { RECEIPTS_KEPT } from "../../src/rules/ledger/settle.ts";
import { Refusal } from "../../src/util/refusal.ts";
import { parse } from "../../src/util/shape.ts";
import { STATS } from "../../src/rules/stats.ts";
import { total } from "../../src/rules/sum.ts";
import { MOVES } from "./support/shelf.ts";
import { GM, type Message, playerOf, read, Table } from "./support/table.ts";

const RUNS = { seed: 7, numRuns: 60 };
const between = (min: number, max: number) => fc.integer({ min, max });
const dice = fc.tuple(between(1, 6), between(1, 6));
const nth = <T>(values: readonly T[], n: number) => values[n % values.length];

const ROLLED = MOVES.filter(({ outcomes, playsAs }) => outcomes.length || playsAs);
const PASSIVE = MOVES.filter(({ effects }) => effects.length).map(({ slug }) => slug);
const GEAR = ["club", "crossbow", "metal-sword", "quilted-coat", "tomb-plate", "cinder-rod", "circlet-of-silence"];

const character = fc.record({
  stats: fc.array(between(-1, 3), { minLength: 6, maxLength: 6 }),
  highlighted: fc.subarray([...STATS], { maxLength: 2 }),
  has: fc.subarray([...PASSIVE, ...GEAR], { maxLength: 8 }),
  harm: between(0, 6),
  hx: between(-3, 3),
  barter: between(0, 4),
  modifiers: fc.array(fc.record({ amount: between(-2, 2), kind: fc.constantFrom("forward", "ongoing") }), {
    maxLength: 2,
  }),
});
const choices = fc.array(fc.nat(999), { maxLength: 4 });
const action = fc.record({
  kind: fc.constantFrom("roll", "roll", "roll", "fight", "holding", "spend", "harm", "hx", "meddle"),
  who: fc.boolean(),
  which: fc.nat(9999),
  amount: between(-5, 5),
  dice,
  choices,
});
const game = fc.record({
  cast: fc.tuple(character, character),
  actions: fc.array(action, { minLength: 1, maxLength: 6 }),
});
type Game = typeof game extends fc.Arbitrary<infer T> ? T : never;

function seat({ cast }: Game) {
  const table = new Table();
  const pcs = cast.map(({ stats, hx, barter, modifiers, has, ...rest }, i) =>
    table.pc(i ? "Bo" : "Ash", {
      ...rest,
      ...Object.fromEntries(STATS.map((stat, n) => [stat, stats[n]])),
      has: i ? has : [...has, "herbalism-kit", "honest-work", "assassination"],
      sheet: {
        barter,
        hx: { [i ? "Ash" : "Bo"]: { value: hx, resets: 0 } },
        modifiers: Object.fromEntries(modifiers.map((held, n) => [`m${n}`, parse(modifierShape, held)])),
        advanced: ["go-into-combat", "read-a-person"],
      },
    }),
  );
  table.npc("Foe", ["club"]);
  for (const charter of ["cult", "market", "district"]) table.following(`The-${charter}`, charter, [], pcs[0]);
  return { table, pcs };
}

/** An edit that the rules refuse is part of play too, and must leave nothing behind. */
function attempt(edit: () => void) {
  try {
    edit();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** Makes picks, lands blows, takes debilities and has the GM revise the roll. */
function dwellOn(table: Table, message: Message, { choices: picks, dice: faces, amount }: Game["actions"][number]) {
  const pickOn = (n: number) => {
    const group = message.card.type === "move" && nth(read(message as Message<"move">).groups, n);
    const options = group ? [...group.chosen, nth(group.options, n >> 2)?.id] : [];
    if (group) attempt(() => table.edit(message, { type: "pick", group: group.key, options }));
  };
  picks.forEach(pickOn);
  for (const blow of table.land(message, faces)) {
    const [n = 1] = picks;
    const { suffer, debilities } = woundOf(blow);
    const [group] = suffer?.groups ?? [];
    if (group)
      table.edit(message, { type: "pick", blow: blow.key, group: group.key, options: [nth(group.options, n)?.id] });
    if (n % 2) attempt(() => table.edit(message, { type: "debility", blow: blow.key, debility: nth(debilities, n) }));
    else attempt(() => table.edit(message, { type: "death", blow: blow.key }));
    if (n % 5 === 0) table.edit(message, { type: "retract", blow: blow.key });
  }
  if (message.card.type !== "move" || picks.length < 3) return;
  table.edit(message, { type: "modify", id: "gm", amount });
  table.edit(message, { type: "strike", line: "0", struck: amount % 2 === 0 });
}

/** Plays the actions in turn, and gives each card with the state from before it. */
function play(played: Game) {
  const { table, pcs } = seat(played);
  const turns = played.actions.flatMap((step) => {
    const [self, other] = step.who ? [pcs[1]!, pcs[0]!] : [pcs[0]!, pcs[1]!];
    const terms = { dice: step.dice, targets: [nth([other, other, table.at("Actor.Foe")!], step.which >> 4)!] };
    const [before, last, size] = [table.snapshot(), table.messages.at(-1), Math.abs(step.amount)];
    const holding = ROLLED.filter(({ spends }) => spends.length);
    const way = nth(table.spends(self), step.which);
    const open = last?.card.type === "move" && last.card.dice.length && !last.card.move.inverted && !last.card.revises;
    const message = {
      roll: () => table.roll(self, nth(ROLLED, step.which)!, { ...terms, spend: size }),
      fight: () => table.roll(self, "go-into-combat", terms),
      holding: () => table.roll(self, nth(holding, step.which)!, terms),
      spend: () => way && table.spend(self, way.option.id),
      harm: () => table.harm(self, size, { source: other, dice: step.dice }).message,
      hx: () => table.record(planHx(self.party, "change", other.party, step.amount)),
      meddle: () => open && table.meddle(self, last as Message<"move">, step.amount > 0 ? "help" : "interfere", terms),
    }[step.kind]();
    if (!message) return [];
    dwellOn(table, message, step);
    return { before, message };
  });
  return { table, turns };
}

describe("after any run of play", () => {
  test("undoing each card, newest first, restores the state from before it", () => {
    fc.assert(
      fc.property(game, (played) => {
        const { table, turns } = play(played);
        for (const { before, message } of turns.toReversed()) {
          table.undo(message);
          expect(table.snapshot()).toEqual(before);
        }
      }),
      RUNS,
    );
  });

  test("settling a card again changes nothing", () => {
    fc.assert(
      fc.property(game, (played) => {
        const { table } = play(played);
        const settled = table.snapshot();
        for (const message of table.messages) {
          expect(table.accounts(message).flatMap(({ steps }) => steps)).toEqual([]);
          table.apply(message);
        }
        expect(table.snapshot()).toEqual(settled);
      }),
      RUNS,
    );
  });

  test("the lines of every roll sum to its total, and those of every blow to its harm", () => {
    fc.assert(
      fc.property(game, (played) => {
        for (const message of play(played).table.messages) {
          const { card } = message;
          if (card.type === "move" && card.dice.length) {
            const { lines, total: sum } = read(message as Message<"move">);
            expect(card.dice[0]! + card.dice[1]! + total(lines.filter(({ counts }) => counts))).toBe(sum);
          }
          for (const blow of Object.values(card.blows)) {
            const { sum, segments, after } = woundOf(blow);
            expect([total(sum.parts), blow.before + segments]).toEqual([sum.value, after]);
            expect(segments).toBeGreaterThanOrEqual(0);
            expect(segments).toBeLessThanOrEqual(sum.value);
          }
        }
      }),
      RUNS,
    );
  });
});

test("the oldest receipts go, and their cards can change nothing more", () => {
  fc.assert(
    fc.property(between(1, 5), (extra) => {
      const table = new Table();
      const ash = table.pc("Ash");
      const cards = Array.from({ length: RECEIPTS_KEPT + extra }, () =>
        table.record(planExperience(ash.party, "gift", 1, "")),
      );
      expect(Object.keys(ash.ledger.receipts)).toHaveLength(RECEIPTS_KEPT);
      for (const card of cards) table.apply(card);
      expect(ash.system.xp.value).toBe(cards.length);
      for (const card of cards) table.undo(card);
      expect(ash.system.xp.value).toBe(extra);
    }),
    { ...RUNS, numRuns: 4 },
  );
});

describe("rights", () => {
  type Role = "gm" | "attacker" | "victim" | "bystander";
  const table = new Table();
  const [ash, bo, cy] = [table.pc("Ash", { has: ["metal-sword"] }), table.pc("Bo", { harm: 4 }), table.pc("Cy")];
  const fight = table.roll(ash, "go-into-combat", { total: 10, targets: [bo] });
  const threat = table.roll(ash, "threaten-violence", { total: 10, targets: [bo] });
  const blow = table.foresee(fight, incomingHarmOfCard(fight.card)[0]!);
  table.edit(fight, { type: "accept", blow });
  const help = table.meddle(cy, fight, "help");

  const rights: Record<Intent["type"], [object, Role[], Message?][]> = {
    pick: [
      [{ group: "go-into-combat~edge", options: ["dismay"] }, ["gm", "attacker"]],
      [{ group: "threaten-violence~demand", options: ["give-in"] }, ["gm", "victim"], threat],
      [{ blow: blow.key, group: "suffer-harm~lesser", options: ["grip"] }, ["gm"]],
    ],
    strike: [[{ line: "0", struck: true }, ["gm"]]],
    modify: [[{ id: "a", amount: 1 }, ["gm"]]],
    revise: [[{ from: help.id }, []]],
    aim: [[{ targets: [cy.party] }, ["gm", "attacker"]]],
    draft: [[{ blow: blow.key }, ["gm", "victim"]]],
    accept: [[{ blow }, ["gm", "victim"]]],
    retract: [[{ blow: blow.key }, ["gm", "victim"]]],
    debility: [[{ blow: blow.key, debility: "str" }, ["gm", "victim"]]],
    death: [[{ blow: blow.key }, ["gm", "victim"]]],
    undo: [[{}, ["gm", "attacker"]]],
  };
  const senders: Record<Role, Sender> = {
    gm: GM,
    attacker: playerOf(ash),
    victim: playerOf(bo),
    bystander: playerOf(cy),
  };

  test.each(Object.entries(rights))("%s is refused to whoever has no right to it", (type, cases) => {
    for (const [terms, entitled, { id, card } = fight] of cases) {
      const intent = parse(intentShape, { type, ...terms });
      const allowed = Object.entries(senders).flatMap(([role, sender]) => {
        const roles: string[] = [];
        attempt(() => amend(card, { cardId: id, intent, sender }) && void roles.push(role));
        return roles;
      });
      expect(allowed).toEqual(entitled);
    }
  });

  test("help revises only the card that it was given for", () => {
    const revise =
      ({ id, card }: Message) =>
      () =>
        amend(card, {
          cardId: id,
          intent: { type: "revise", from: help.id },
          sender: senders.bystander,
          reviser: help.card,
        });
    expect(revise(fight)).not.toThrow();
    expect(revise(threat)).toThrow("notYours");
  });

  test("an undone card takes no more edits", () => {
    const roll = table.roll(ash, "go-into-combat");
    table.undo(roll);
    expect(() => table.pick(roll, "footing")).toThrow("undone");
  });
});
