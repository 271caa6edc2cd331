import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { amend } from "../../../src/rules/cards/amend.ts";
import { incomingHarmOfCard } from "../../../src/rules/cards/changes.ts";
import { type Intent, intentShape } from "../../../src/rules/cards/intent.ts";
import type { Sender } from "../../../src/rules/cards/kinds/kind.ts";
import { senderFor } from "../../../src/rules/engine/cards/log.ts";
import { objectionToHelp } from "../../../src/rules/engine/cards/objections.ts";
import { changeHx } from "../../../src/rules/engine/characters/hx.ts";
import { acceptBlows } from "../../../src/rules/engine/harm/blows.ts";
import { resolveBlow } from "../../../src/rules/harm/resolve.ts";
import { modifierShape } from "../../../src/rules/held.ts";
import { planExperience } from "../../../src/rules/ledger/change.ts";
import { STEPS_KEPT } from "../../../src/rules/ledger/history.ts";
import { STATS } from "../../../src/rules/stats.ts";
import { total } from "../../../src/rules/sum.ts";
import { Refusal } from "../../../src/util/refusal.ts";
import { parse } from "../../../src/util/shape.ts";
import { Client } from "../support/client.ts";
import { MOVES } from "../support/content.ts";
import { type Message, read, TestGame } from "../support/game.ts";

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
  kind: fc.constantFrom("roll", "roll", "roll", "fight", "holding", "spend", "harm", "hx", "help"),
  who: fc.boolean(),
  which: fc.nat(9999),
  amount: between(-5, 5),
  dice,
  choices,
});
const script = fc.record({
  cast: fc.tuple(character, character),
  actions: fc.array(action, { minLength: 1, maxLength: 6 }),
});
type Script = typeof script extends fc.Arbitrary<infer T> ? T : never;

function seat({ cast }: Script) {
  const game = new TestGame();
  const pcs = cast.map(({ stats, hx, barter, modifiers, has, ...rest }, i) =>
    game.pc(i ? "Bo" : "Ash", {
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
  game.npc("Foe", ["club"]);
  for (const charter of ["cult", "market", "district"]) game.following(`The-${charter}`, charter, [], pcs[0]);
  return { game, pcs };
}

/** What the rules refuse is part of play too, and must leave nothing behind. */
async function unlessRefused<T>(act: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await act();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

/** Makes picks, lands blows, takes debilities and has the GM revise the roll. */
async function playOut(
  game: TestGame,
  message: Message,
  { choices: picks, dice: faces, amount }: Script["actions"][number],
) {
  const tryEdit = (intent: object) => unlessRefused(() => game.edit(message, intent));
  for (const n of picks) {
    const group = message.card.type === "move" && nth(read(message as Message<"move">).groups, n);
    if (group)
      await tryEdit({ type: "pick", group: group.key, options: [...group.chosen, nth(group.options, n >> 2)?.id] });
  }
  for (const blow of await game.land(message, faces)) {
    const [n = 1] = picks;
    const { suffer, debilities } = resolveBlow(blow);
    const [group] = suffer?.groups ?? [];
    if (group)
      await game.edit(message, {
        type: "pick",
        blow: blow.key,
        group: group.key,
        options: [nth(group.options, n)?.id],
      });
    await tryEdit(
      n % 2 ? { type: "debility", blow: blow.key, debility: nth(debilities, n) } : { type: "death", blow: blow.key },
    );
    if (n % 5 === 0) await game.edit(message, { type: "retract", blow: blow.key });
  }
  if (message.card.type !== "move" || picks.length < 3) return;
  await game.edit(message, { type: "modify", id: "gm", amount });
  await game.edit(message, { type: "strike", line: "0", struck: amount % 2 === 0 });
}

/** Plays the actions in turn, and gives each card with the state from before it. */
async function play(played: Script) {
  const { game, pcs } = seat(played);
  const turns = [];
  for (const step of played.actions) {
    const [self, other] = step.who ? [pcs[1]!, pcs[0]!] : [pcs[0]!, pcs[1]!];
    const terms = { dice: step.dice, targets: [nth([other, other, game.holderOf("Actor.Foe")!], step.which >> 4)!] };
    const [before, last, size] = [game.snapshot(), game.cards.at(-1), Math.abs(step.amount)];
    const holding = ROLLED.filter(({ spends }) => spends.length);
    const way = nth(game.spends(self), step.which);
    const open = last?.card.type === "move" && !objectionToHelp(game.gm, self.ref, game.gm.card(last.id));
    const message = await unlessRefused(
      {
        roll: () => game.roll(self, nth(ROLLED, step.which)!, { ...terms, spend: size }),
        fight: () => game.roll(self, "go-into-combat", terms),
        holding: () => game.roll(self, nth(holding, step.which)!, terms),
        spend: () => way && game.spend(self, way.option.id),
        harm: async () => (await game.harm(self, size, { source: other, dice: step.dice })).message,
        hx: () => game.posted(changeHx(game.gm, self.uuid, other.uuid, step.amount)),
        help: () => open && game.helpOrInterfere(self, last, step.amount > 0 ? "help" : "interfere", terms),
      }[step.kind],
    );
    if (!message) {
      expect(game.snapshot()).toEqual(before);
      continue;
    }
    await playOut(game, message, step);
    turns.push({ before, message });
  }
  return { game, turns };
}

const forAnyScript = (check: (played: Awaited<ReturnType<typeof play>>) => unknown) =>
  fc.assert(
    fc.asyncProperty(script, async (played) => {
      await check(await play(played));
    }),
    RUNS,
  );

describe("after any run of play", () => {
  test("undoing each card, newest first, restores the state from before it", () =>
    forAnyScript(async ({ game, turns }) => {
      for (const { before, message } of turns.toReversed()) {
        await game.undo(message);
        expect(game.snapshot()).toEqual(before);
      }
    }));

  test("settling a card again changes nothing", () =>
    forAnyScript(async ({ game }) => {
      const settled = game.snapshot();
      for (const message of game.cards) {
        expect(game.accounts(message).filter(({ pending }) => pending)).toEqual([]);
        await game.apply(message);
      }
      expect(game.snapshot()).toEqual(settled);
    }));

  test("the lines of every roll sum to its total, and those of every blow to its harm", () =>
    forAnyScript(({ game }) => {
      for (const message of game.cards) {
        const { card } = message;
        if (card.type === "move" && card.dice.length) {
          const { lines, total: sum } = read(message as Message<"move">);
          expect(card.dice[0]! + card.dice[1]! + total(lines.filter(({ counts }) => counts))).toBe(sum);
        }
        for (const blow of Object.values(card.blows)) {
          const { sum, marked, after } = resolveBlow(blow);
          expect([total(sum.parts), blow.before + marked]).toEqual([sum.value, after]);
          expect(marked).toBeGreaterThanOrEqual(0);
          expect(marked).toBeLessThanOrEqual(sum.value);
        }
      }
    }));
});

test("the oldest steps go, and their cards can change nothing more", () => {
  return fc.assert(
    fc.asyncProperty(between(1, 5), async (extra) => {
      const game = new TestGame();
      const ash = game.pc("Ash");
      for (let n = 0; n < STEPS_KEPT + extra; n++) await game.record(planExperience(ash.ref, "gift", 1, ""));
      const { cards } = game;
      expect(game.doc(ash).ledger.history.steps).toHaveLength(STEPS_KEPT);

      for (const card of cards) await game.apply(card);
      expect(ash.system.xp.value).toBe(cards.length);
      for (const card of cards.slice(0, extra)) await expect(game.undo(card)).rejects.toThrow("closed");
      for (const card of cards.slice(extra)) await game.undo(card);
      expect(ash.system.xp.value).toBe(extra);
    }),
    { ...RUNS, numRuns: 2 },
  );
});

describe("rights", async () => {
  type Role = "gm" | "attacker" | "victim" | "bystander";
  const game = new TestGame();
  const [ash, bo, cy] = [game.pc("Ash", { has: ["metal-sword"] }), game.pc("Bo", { harm: 4 }), game.pc("Cy")];
  const fight = await game.roll(ash, "go-into-combat", { total: 10, targets: [bo] });
  const demand = await game.roll(ash, "threaten-violence", { total: 10, targets: [bo] });
  game.dice = () => [1, 1];
  await acceptBlows(game.gm, fight.id, [incomingHarmOfCard(fight.card)[0]!.key]);
  const [blow] = Object.values(fight.card.blows);
  const help = await game.helpOrInterfere(cy, fight, "help");

  const rights: Record<Intent["type"], [object, Role[], Message?][]> = {
    pick: [
      [{ group: "go-into-combat~edge", options: ["dismay"] }, ["gm", "attacker"]],
      [{ group: "threaten-violence~demand", options: ["give-in"] }, ["gm", "victim"], demand],
      [{ blow: blow.key, group: "suffer-harm~lesser", options: ["grip"] }, ["gm"]],
    ],
    strike: [[{ line: "0", struck: true }, ["gm"]]],
    modify: [[{ id: "a", amount: 1 }, ["gm"]]],
    revise: [[{ from: help.id }, []]],
    aim: [[{ targets: [cy.ref] }, ["gm", "attacker"]]],
    draft: [[{ blow: blow.key }, ["gm", "victim"]]],
    accept: [[{ blow }, ["gm", "victim"]]],
    retract: [[{ blow: blow.key }, ["gm", "victim"]]],
    debility: [[{ blow: blow.key, debility: "str" }, ["gm", "victim"]]],
    death: [[{ blow: blow.key }, ["gm", "victim"]]],
    undo: [[{}, ["gm", "attacker"]]],
  };
  const as = (client: Client) => ({ ...senderFor(client, client.card(fight.id)), author: false });
  const senders: Record<Role, Sender> = {
    gm: as(game.gm),
    attacker: as(game.playerOf(ash)),
    victim: as(game.playerOf(bo)),
    bystander: as(game.playerOf(cy)),
  };

  test.each(Object.entries(rights))("%s is refused to whoever has no right to it", async (type, cases) => {
    for (const [terms, entitled, { id, card } = fight] of cases) {
      const intent = parse(intentShape, { type, ...terms });
      const allowed = [];
      for (const [role, sender] of Object.entries(senders)) {
        if (await unlessRefused(() => amend(card, { cardId: id, intent, sender, present: (same) => same })))
          allowed.push(role);
      }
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
    expect(revise(demand)).toThrow("notYours");
  });

  test("an undone card takes no more edits", async () => {
    const roll = await game.roll(ash, "go-into-combat");
    await game.undo(roll);
    await expect(game.pick(roll, "footing")).rejects.toThrow("undone");
  });
});
