import { item } from "../support/content.ts";
import {
  type Cast,
  type Probe,
  type Terms,
  bonus,
  armor,
  knows,
  picks,
  changes,
  dealt,
  noted,
  suffers,
  heldOverAsh,
  holding,
  during,
} from "./probes.ts";

const TOUCHED = { facts: ["target touched"] };
const ENVENOMED = { facts: ["blade envenomed"] };
const struckWith = (attack: string, terms: Terms) => holding([attack], dealt("go-into-combat", { ...terms, attack }));
const kitMoves = (cast: Cast) =>
  ["stabilize", "speed-recovery", "revive"].filter((use) => knows(`herbalism-kit-${use}`)(cast));
const stockOf = ({ game, ash }: Cast) => game.plan(ash, "act-stealthily").roll.purse.stock;
const painOfDominate = async ({ game, ash, foe }: Cast) => {
  await game.roll(ash, "dominate", { targets: [foe] });
  await game.land(await game.spend(ash, "pain"));
  return foe.system.harm.value;
};

export const GEAR: Record<string, Probe[]> = {
  "cinder-rod": [
    [dealt("arcane-blast"), "2", "3"],
    [dealt("defiling", {}, ["drain"]), "1 ap", "2 ap"],
    [dealt("go-into-combat"), "1", "1"],
  ],
  "deadsalt-amulet": [
    [suffers("arcane-blast", 8), 2, 0],
    [suffers("defiling", 10), 1, 0],
    [suffers("dominate", 6), 1, 1],
  ],
  "heartwood-talisman": [
    [picks("defiling", { total: 10 }), ["all 3"], ["roller picks 2 of 3"]],
    [picks("defiling", { total: 8 }), ["roller picks 1 of 3"], ["roller picks 1 of 3"]],
  ],
  "obsidian-orb": [
    [noted("arcane-blast"), false, true],
    [noted("go-into-combat"), false, false],
  ],
  "thralls-signet": [[knows("bend-the-will"), false, true]],
  "ashen-bracers": [
    [armor(), 0, 1],
    [armor([], "quilted-coat"), 1, 1],
  ],
  "psi-crystal": [
    [noted("dominate"), false, true],
    [noted("act-stealthily"), false, false],
  ],
  "circlet-of-silence": [
    [suffers("dominate", 6), 1, 0],
    [suffers("arcane-blast", 8), 2, 2],
    [heldOverAsh("hypnotic"), 1, 0],
    [heldOverAsh("whisper-through-the-dragon"), 1, 0],
    [
      ({ game, ash }) =>
        game.plan(game.pc("Cy", { int: 2, has: ["mind-probe"] }), "read-a-person", { targets: [ash] }).roll.addend,
      "int",
      "wis",
    ],
    [
      async ({ game, ash }) => {
        await game.land(
          await game.roll(game.pc("Cy", { has: [item("howling-skull")] }), "go-into-combat", { targets: [ash] }),
        );
        return ash.system.harm.value;
      },
      1,
      0,
    ],
  ],
  "howling-skull": [
    [dealt("go-into-combat"), "1", "1 ap"],
    [changes("go-into-combat", {}), [], ["howling-skull spent"]],
  ],
  "watching-idol": [
    [noted("hypnotic"), false, true],
    [noted("arcane-blast"), false, false],
  ],
  "dream-oil": [
    [changes("dominate", TOUCHED), ["Ash holds 1 over Foe"], ["Ash holds 2 over Foe"]],
    [changes("dominate", {}), ["Ash holds 1 over Foe"], ["Ash holds 1 over Foe"]],
    [changes("hypnotic", { ...TOUCHED, total: 6 }), ["GM holds 2 over Ash"], ["GM holds 2 over Ash"]],
    [
      holding(["mind-probe"], changes("read-a-person", { ...TOUCHED, stat: "int" })),
      ["Ash holds 1 over Foe"],
      ["Ash holds 2 over Foe"],
    ],
    [changes("read-a-person", TOUCHED), ["Ash holds 1 over Foe"], ["Ash holds 1 over Foe"]],
  ],
  "mind-thorn": [
    [dealt("dominate", { ...TOUCHED, total: 6 }), "1 ap", "2 ap"],
    [dealt("dominate", { total: 6 }), "1 ap", "1 ap"],
    [holding(["dominate"], during("target touched", painOfDominate)), 1, 2],
  ],
  "shell-shield": [
    [armor(["hand"], "pit-harness"), 1, 2],
    [armor(["close"]), 0, 1],
    [armor(["ap"]), 0, 0],
    [bonus("go-into-combat"), 0, -1],
    [bonus("test-your-courage"), 0, 0],
  ],
  "tomb-plate": [
    [armor(["ap"], "ancient-mail"), 0, 1],
    [armor(["ap", "hazard"]), 0, 0],
    [armor(), 0, 3],
  ],
  "scorpion-venom": [
    [struckWith("bone-knife", ENVENOMED), "2", "4"],
    [struckWith("bone-knife", {}), "2", "2"],
    [struckWith("club", ENVENOMED), "2", "2"],
    [
      (cast) => {
        cast.game.give(cast.ash, item("scorpion-venom", { spent: true }));
        return struckWith("bone-knife", ENVENOMED)(cast);
      },
      "2",
      "2",
    ],
  ],
  "herbalism-kit": [
    [kitMoves, [], ["stabilize", "speed-recovery", "revive"]],
    [stockOf, 0, 6],
  ],
  "rangers-herbalism-kit": [
    [kitMoves, [], ["stabilize"]],
    [stockOf, 0, 2],
  ],
};
