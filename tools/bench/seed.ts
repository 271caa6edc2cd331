import { actorNamed, assignTo, type Doc, fixDice, idle, packed, page } from "../stage/foundry.ts";

/** Runs in the page. Plays the little world that the measured ones are copied from. */

const PARTY = [
  { name: "Yana", race: "giant", theme: "thief" },
  { name: "Adem", race: "elf", theme: "druid" },
  { name: "Cyrus", race: "man", theme: "gladiator" },
  { name: "Aedan", race: "dwarf", theme: "elementalist" },
  { name: "Aimo", race: "halfkin", theme: "psionicist" },
  { name: "Ahren", race: "mut", theme: "warrior" },
];
const MOVES = ["test-your-courage", "act-stealthily", "read-a-charged-situation", "open-your-psyche", "go-into-combat"];
const EXTRAS = [
  ...["stunning-presence", "glorious-courage", "assassin", "tracker"].map((slug) => ["move", slug]),
  ...["horn-bow", "bone-knife", "chitin-scale", "waterskin", "rations", "braided-rope"].map((slug) => ["gear", slug]),
];

function copies(sources: Doc[], count: number): object[] {
  return Array.from({ length: count }, (_, i) => ({ ...sources[i % sources.length]?.toObject(), folder: null }));
}

/** The first character is the one whose sheet is measured: a veteran with a gang, played by Player 1. */
export async function populate(npcs: number, items: number): Promise<void> {
  const { api } = page.game.system;
  for (const order of PARTY) await api.createCharacter(order);
  const hero = actorNamed("Yana");
  const extras = await Promise.all(EXTRAS.map(async (what) => (await api.find(...what)).toObject()));
  await hero.update({
    items: extras,
    system: {
      stats: { dex: { highlighted: true }, con: { highlighted: true } },
      modifiers: { heat: { label: "Sun-drained", amount: -1, kind: "ongoing" } },
      notes: "<p>Owes the water merchant a favor.</p>",
    },
  });
  await assignTo(hero, "Player 1");
  await page.Actor.createDocuments(copies(await packed("npcs"), npcs));
  // A copy of a common move would be a house rule, and would lengthen every sheet.
  const moves = (await packed("moves")).filter((move) => move.toObject().system.category === "theme");
  await page.Item.createDocuments(copies([...moves, ...(await packed("gear"))], items));
}

export async function play(rolls: number): Promise<void> {
  const { api } = page.game.system;
  fixDice(6, 5, 4, 4, 2, 1, 5, 3);
  await api.startSession();
  for (let i = 0; i < rolls; i++)
    await api.roll(actorNamed(PARTY[i % PARTY.length]?.name ?? ""), MOVES[i % MOVES.length]);
  await idle();
}
