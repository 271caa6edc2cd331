import { parseArgs } from "node:util";
import type { ActorState } from "../../src/rules/actors/state.ts";
import { command } from "../command.ts";
import { readPacks } from "../packs/read.ts";
import { falseChoices } from "./choices.ts";
import { duels, meanOf, type Score, worstBlow } from "./duel.ts";
import { Fighters } from "./fighters.ts";

const ARMOR = "lizard-hide-jerkin";
const WEAPON = "obsidian-sword";
const LOADOUTS = [[ARMOR], [ARMOR, "shell-shield"], ["chitin-scale"], ["ancient-mail"], ["tomb-plate"]];

const shown = ({ won, taken }: Score): Record<string, number> => ({
  "Wins, %": Math.round(won * 100),
  "Harm taken": Number(taken.toFixed(1)),
});

function print<T>(title: string, rows: readonly T[], row: (one: T) => [string, Record<string, unknown>]): void {
  console.log(`\n${title}`);
  console.table(Object.fromEntries(rows.map(row)));
}

await command(() => {
  const { values } = parseArgs({ options: { seed: { type: "string", default: "1" } } });
  if (!/^[1-9]\d{0,8}$/.test(values.seed)) throw new Error("The seed must be a whole number from 1 to 999999999.");
  const seed = Number(values.seed);
  const fighters = new Fighters(readPacks());
  const { characters, foes, themes, library } = fighters;

  const againstAll = (state: ActorState): Record<string, number> => ({
    ...shown(meanOf(foes.map((foe) => duels(state, foe, library, seed)))),
    "NPCs that cannot harm them": foes.filter((foe) => !worstBlow(state, foe)).length,
  });
  const carrying = (...slugs: string[]): Record<string, number> => againstAll(fighters.carrying(slugs));

  print(`Each ready character against the ${foes.length} NPCs`, characters, (one) => [one.ref.name, againstAll(one)]);
  print("The ready characters against each NPC", foes, (foe) => [
    foe.state.ref.name,
    shown(meanOf(characters.map((one) => duels(one, foe, library, seed)))),
  ]);
  print("Weapons, in light armor", fighters.weapons, ({ slug }) => [slug, carrying(slug, ARMOR)]);
  print("Armor, with a sword", LOADOUTS, (slugs) => [slugs.join(", "), carrying(WEAPON, ...slugs)]);

  const found = falseChoices(themes, library);
  console.log(`\nStarting weapons that are no real choice: ${found.length}`);
  for (const { theme, weapon, better } of found) console.log(`${theme}: ${weapon}, beside ${better.join(", ")}`);
});
