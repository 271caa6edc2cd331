import { effectsOf, sizeOf } from "../../../src/rules/actors/state.ts";
import { ofType } from "../../../src/rules/content/items.ts";
import { heal } from "../../../src/rules/engine/harm/heal.ts";
import { total } from "../../../src/rules/sum.ts";
import { read } from "../support/game.ts";
import {
  armor,
  armorOf,
  bonus,
  changes,
  dealt,
  during,
  holding,
  knows,
  made,
  picks,
  pierces,
  type Probe,
  stat,
} from "./probes.ts";

const TRADES = "roller picks up to 4 of 4";
const HIDDEN = { facts: ["from hiding"] };
const ANSWER = "ongoing acting on an answer";

export const PASSIVES: Record<string, Probe[]> = {
  adaptive: [
    [({ game, ash }) => total(effectsOf(game.actorState(ash), "extraMove").map(({ effect }) => effect)), 0, 1],
  ],
  "dune-runner": [
    [armor(), 0, 2],
    [armor([], "desert-robes"), 0, 1],
    [armor([], "quilted-coat"), 1, 1],
    [armor([], "chitin-scale"), 2, 2],
    [armor(["ap"]), 0, 0],
    [armor([], "desert-robes", "chainmail-bikini"), 1, 2],
  ],
  "tough-as-hell": [
    [
      async ({ game, ash }) => [total((await game.harm(ash, 2)).blow.suffer!.modifiers), ash.system.harm.value],
      [2, 2],
      [0, 2],
    ],
  ],
  "strength-from-slavery": [
    [holding(["club"], dealt("go-into-combat")), "2", "3"],
    [holding(["hunting-bow"], dealt("go-into-combat")), "2", "2"],
    [dealt("go-into-combat"), "1", "1"],
  ],
  "youre-a-fucking-giant": [
    [({ game, ash }) => sizeOf(game.actorState(ash)), "lone", "lone"],
    [({ game, ash }) => game.plan(ash, "go-into-combat").roll.arm!.size, "lone", "small"],
    [dealt("go-into-combat"), "1", "3"],
    [holding(["metal-sword"], dealt("go-into-combat")), "4", "4"],
  ],
  "muscle-bound": [[stat("str"), 0, 1]],
  wisened: [[stat("wis"), 0, 1]],
  "powerful-connection": [[stat("int"), 0, 1]],
  "chainmail-bikini": [
    [armor(), 0, 0],
    [armor([], "desert-robes"), 0, 1],
    [armor([], "quilted-coat"), 1, 2],
    [armor([], "chitin-scale"), 2, 2],
  ],
  "arena-instincts": [
    [changes("read-a-charged-situation", {}), [`Ash takes +1 ${ANSWER}`], [`Ash takes +2 ${ANSWER}`]],
  ],
  "demand-for-blood": [
    [
      holding(["club"], picks("go-into-combat", { total: 10 })),
      ["roller picks 1 of 3", TRADES],
      ["roller picks 1 of 5", TRADES],
    ],
    [holding(["club"], picks("go-into-combat", { total: 8 })), [TRADES], [TRADES, "roller picks 1 of 2"]],
    [holding(["hunting-bow"], picks("go-into-combat", { total: 8 })), [TRADES], [TRADES]],
  ],
  fearless: [
    [armor(), 0, 0],
    [during("without hesitation", armor()), 0, 1],
    [during("without hesitation", armorOf("gang")), 1, 2],
  ],
  "prepared-for-the-inevitable": [
    [({ game, ash }) => ofType(game.doc(ash).items, "move").flatMap(({ gear }) => gear), [], ["rangers-herbalism-kit"]],
  ],
  "intrepid-guide": [
    [bonus("cross-the-wastes"), 0, 1],
    [bonus("tracker"), 0, 0],
  ],
  "a-piece-of-the-dragon": [[knows("augury"), false, true]],
  "mages-mantle": [
    [armor(["ap"]), 0, 1],
    [armor(), 0, 0],
    [armor(["ap", "hazard"]), 0, 0],
  ],
  "selfless-vindication": [
    [changes("help-or-interfere", { at: "bo", approach: "help" }), ["Bo takes +1 forward"], ["Bo takes +2 forward"]],
    [
      changes("help-or-interfere", { at: "bo", approach: "interfere" }),
      ["Bo takes -2 forward"],
      ["Bo takes -2 forward"],
    ],
    [changes("help-or-interfere", { at: "bo", approach: "help", total: 6 }), [], []],
    [
      async ({ game, ash, bo }) => {
        await game.helpOrInterfere(bo, await game.roll(ash, "act-stealthily"), "interfere", { total: 4 });
        return ash.system.xp.value;
      },
      0,
      1,
    ],
  ],
  "disciple-of-the-sorcerer-queen": [6, 8, 10].map((sum) => [
    async (cast) =>
      read(await made(cast, "open-your-psyche", { total: sum })).passages.map(({ section }) => section.slug),
    ["open-your-psyche"],
    ["disciple-of-the-sorcerer-queen"],
  ]),
  "earth-spirit": [
    [armorOf("cult"), 0, 2],
    [armorOf("gang"), 1, 1],
    [armor(), 0, 0],
  ],
  pacifist: [
    [armor(), 0, 0],
    [during("caring for people", armor()), 0, 1],
  ],
  assassin: [
    [pierces(HIDDEN), "1", "1 ap"],
    [pierces({}), "1", "1"],
    [pierces({ ...HIDDEN, at: "bo" }), "1", "1"],
    [dealt("go-into-combat", HIDDEN), "1", "1"],
  ],
  "dont-bite-the-hand": [
    [during("gang besotted", bonus("prince-of-thieves")), 0, 1],
    [bonus("prince-of-thieves"), 0, 0],
    [during("gang besotted", bonus("threaten-violence")), 0, 0],
    [
      during("gang besotted", (cast) =>
        bonus("threaten-violence", { targets: [cast.game.following("Folk", "gang", [], cast.ash)] })(cast),
      ),
      0,
      1,
    ],
  ],
  "v-for-vendetta": [
    [
      async (cast) => {
        const { game, ash, bo, foe } = cast;
        for (const debility of ["con", "wis"]) {
          const { message, blow } = await game.harm(ash, 4, { source: foe });
          await game.edit(message, { type: "debility", blow: blow.key, debility });
        }
        return [foe, bo].map((target) => bonus("threaten-violence", { targets: [target] })(cast));
      },
      [0, 0],
      [1, 0],
    ],
  ],
  "silvered-tongue": [
    [bonus("money-talks", { spend: 5 }), 3, 4],
    [bonus("seduce-or-coerce"), 0, 0],
  ],
};

/** Everyone has these, so they are measured by what they give. */
export const COMMON: Record<string, [Probe[0], unknown]> = {
  "inflict-harm-on-a-pc": [
    async ({ game, ash, bo }) => {
      await game.harm(bo, 2, { source: ash });
      return [bo.system.hx, ash.system.hx];
    },
    [{ Ash: { value: 2, resets: 0 } }, {}],
  ],
  "heal-a-pc": [
    async ({ game, ash, bo }) => {
      bo.system.harm.value = 2;
      await heal(game.gm, [bo.uuid], { amount: 5, source: ash.uuid });
      return [ash.system.hx, bo.system.hx];
    },
    [{ Bo: { value: 2, resets: 0 } }, {}],
  ],
};
