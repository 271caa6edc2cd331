import type { RollStat } from "../../../src/rules/stats.ts";

/**
 * What the rules say that each move does. Ash makes the move, with every stat at 0, 3 barter, 3 flesh and a 3-harm
 * hand weapon. Bo is another PC and Foe an NPC.
 */
export interface Scene {
  at?: "Bo" | "Foe";
  has?: string[];
  facts?: string[];
  spend?: number;
  approach?: string;
  /** The harm on both PCs. */
  harm?: number;
  /** A charter and its picks. The following is called Folk. */
  leads?: [string, ...string[]];
}

export type Result = "miss" | "partial" | "full" | "advanced";

export interface Expectation extends Scene, Partial<Record<Result, string[]>> {
  /** Null when no dice are rolled; then only `always` is read. */
  rolls: RollStat | null;
  /** On every result. A result left out adds nothing, and a 12+ left out is a 10+. */
  always?: string[];
  /** A result, the options picked on it, and all that the card then does. */
  options?: [Result, string[], string[]][];
  /** A result, and each way to spend the hold that it gives. */
  spends?: [Result, Record<string, string[]>][];
}

const asks = (rolls: RollStat, questions: number): Expectation => ({
  rolls,
  partial: [`roller picks 1 of ${questions}`],
  full: [`roller picks 3 of ${questions}`],
});
const each = (ids: string, effects: string[]) => Object.fromEntries(ids.split(" ").map((id) => [id, effects]));
const followings = (rolls: RollStat, ids: string): Expectation => ({
  rolls,
  partial: ["Ash holds 1"],
  full: ["Ash holds 3"],
  spends: [["full", each(ids, ["Ash holds 2"])]],
});
const arrives = (rolls: RollStat, well: string, badly: string): Expectation => ({
  rolls,
  miss: ["GM holds 1"],
  partial: ["Ash holds 1"],
  full: ["Ash holds 1+1"],
  spends: [
    ["miss", { [badly]: ["GM holds 0"] }],
    ["partial", { [well]: ["Ash holds 0"] }],
    ["full", { [well]: ["Ash holds 0", "Ash takes +1 forward"] }],
  ],
});

const ANSWER = "Ash takes +1 ongoing acting on an answer";
const COURAGE = "Ash makes test-your-courage";
const DRAGON = "makes open-your-psyche as a miss";
const BACK = "Foe strikes back";
const blow = (harm: number, tags = "hand") => [`Foe is dealt ${harm} ${tags}`, BACK];
const BLAST = "close loud reload sorcery";
const SPENT = "arcane-blast weapon.spent";
const FLAME = "area close loud-optional messy";
const PEOPLE = "truth feeling intent wish lever";
const HEALED = ["Bo harm -1", "Ash hx.Bo +1"];
const KIT = { has: ["herbalism-kit"], at: "Bo" as const };
const stock = (spent: number) => `herbalism-kit uses -${spent}`;
const STABLE = ["Bo harm -2", "Bo harm.stabilized", "Ash hx.Bo +2"];
const SUN = ["Ash takes -1 ongoing", "Bo takes -1 ongoing"];
const DRAINED = ["Foe is dealt 1 ap"];
const STUNNED = ["Foe is dealt 0 ap s-harm"];

const fight = (rolls: RollStat, harm: number, tags: string): Expectation => ({
  rolls,
  at: "Foe",
  partial: ["roller picks up to 4 of 4", ...blow(harm, tags)],
  full: ["roller picks 1 of 3", "roller picks up to 4 of 4", ...blow(harm, tags)],
  advanced: [
    "all 3",
    "roller picks 1 of 3",
    "roller picks up to 4 of 4",
    `Foe is dealt ${harm + 1} ${tags}`,
    `${BACK} -1`,
  ],
});
const blast = fight("int", 2, BLAST);
const incoming = (rolls: RollStat, dealt: string): Expectation => ({
  rolls,
  at: "Foe",
  partial: ["target picks 1 of 7"],
  full: ["target picks 1 of 2"],
  advanced: ["all 1"],
  options: [
    ["full", ["resist"], [`Foe is dealt ${dealt}`]],
    ["partial", ["resist"], [`Foe is dealt ${dealt}`]],
    ["full", ["give-in"], []],
  ],
});
const persuadesPc = (rolls: RollStat): Expectation => ({
  rolls,
  at: "Bo",
  partial: ["roller picks 1 of 2"],
  full: ["all 2", "target answers 1 of 2"],
  options: [
    ["full", ["do-it"], ["Bo xp +1"]],
    ["full", ["refuse"], ["Bo makes test-your-courage"]],
    ["partial", ["lure", "do-it"], ["Bo xp +1"]],
    ["partial", ["lure", "refuse"], []],
    ["partial", ["lash", "do-it"], []],
    ["partial", ["lash", "refuse"], ["Bo makes test-your-courage"]],
  ],
});
const caress = (rolls: RollStat): Expectation => ({
  rolls,
  at: "Bo",
  harm: 2,
  miss: [`Ash ${DRAGON}`, `Bo ${DRAGON}`],
  partial: [...HEALED, COURAGE],
  full: HEALED,
});
const helps = (approach: string, hit: string, best: string): Expectation => ({
  rolls: "hx",
  at: "Bo",
  approach,
  partial: [`Bo takes ${hit} forward`],
  full: [`Bo takes ${hit} forward`],
  advanced: [`Bo takes ${best} forward`],
});
const poison = (rolls: RollStat, at: "Bo" | "Foe"): Expectation => ({
  rolls,
  at,
  miss: ["gm picks up to 1 of 1"],
  partial: [`${at} is dealt 2 ap`],
  full: [`${at} is dealt 4 ap`],
  options: [["miss", ["victim"], [`${at} is dealt 3 ap`]]],
});
const RITUAL: Expectation = { rolls: null, leads: ["sanctuary"], always: ["gm picks up to 4 of 9"] };
const SERVICES = "gift spy defend obey";

export const PLAYED: Record<string, Expectation | Expectation[]> = {
  "threaten-violence": incoming("str", "3 hand"),
  "act-stealthily": { rolls: "dex" },
  "test-your-courage": { rolls: "con" },
  "seduce-or-coerce": [{ rolls: "cha", at: "Foe" }, persuadesPc("cha")],
  "read-a-charged-situation": {
    rolls: "wis",
    partial: ["roller picks 1 of 6", ANSWER],
    full: ["roller picks 3 of 6", ANSWER],
    advanced: ["roller picks 3 of 7 with repeats", ANSWER],
  },
  "read-a-person": {
    rolls: "wis",
    at: "Foe",
    partial: ["Ash holds 1 over Foe"],
    full: ["Ash holds 3 over Foe"],
    spends: [
      ["full", each(PEOPLE, ["Ash holds 2 over Foe"])],
      ["advanced", each(`${PEOPLE} any`, ["Ash holds 2 over Foe"])],
    ],
  },
  "open-your-psyche": { rolls: "int" },
  "help-or-interfere": [helps("help", "+1", "+2"), helps("interfere", "-2", "-3")],
  "go-into-combat": {
    ...fight("str", 3, "hand"),
    options: [
      ["full", ["terrible-harm"], blow(4)],
      ["full", ["little-harm"], ["Foe is dealt 3 hand", `${BACK} -1`]],
      ["full", ["dismay"], blow(3)],
      ["partial", ["footing"], blow(2)],
      ["partial", ["grip", "track"], blow(1)],
      ["full", ["terrible-harm", "footing", "grip", "track", "notice"], blow(0)],
      ["advanced", ["double-harm"], ["Foe is dealt 5 hand", `${BACK} -1`]],
      ["advanced", ["double-guard"], ["Foe is dealt 4 hand", `${BACK} -2`]],
    ],
  },
  "cross-the-wastes": {
    rolls: "wis",
    miss: ["gm picks up to 4 of 4"],
    partial: ["gm picks 1 of 4"],
    options: [
      ["partial", ["sun"], SUN],
      ["miss", ["delay", "supplies", "sun", "followed"], SUN],
    ],
  },
  "suffer-harm": {
    rolls: "harm",
    miss: ["gm picks up to 1 of 4"],
    partial: ["gm picks up to 1 of 4"],
    full: ["gm picks up to 1 of 3"],
  },
  "session-end": { rolls: null, at: "Bo", always: ["Bo hx.Ash +1"] },

  cannibalism: [
    {
      rolls: "flesh",
      spend: 2,
      harm: 3,
      always: ["Ash flesh -2"],
      miss: ["Ash takes -1 ongoing"],
      partial: ["Ash harm -1"],
      full: ["Ash harm -1"],
    },
    {
      rolls: "flesh",
      spend: 5,
      harm: 4,
      always: ["Ash flesh -3"],
      miss: ["Ash takes -1 ongoing"],
      full: ["Ash harm -1"],
    },
    { rolls: null, facts: ["butchering a body"], always: ["Ash flesh +1"] },
  ],

  "scent-of-blood": arrives("int", "arrive", "pinned"),
  "stunning-presence": {
    rolls: "cha",
    partial: ["Ash holds 1"],
    full: ["Ash holds 2"],
    spends: [["full", { "stare-down": ["Ash holds 1"] }]],
  },
  "dragons-sight": { rolls: "int", miss: ["Ash takes -1 ongoing"], partial: ["roller picks 1 of 2"], full: ["all 2"] },
  "the-right-place-the-right-time": arrives("wis", "arrive", "caught"),
  "been-around-seen-a-lot": {
    rolls: null,
    at: "Bo",
    always: ["target answers 1 of 2"],
    options: [
      ["full", ["follow"], ["Bo takes +1 ongoing following the advice", "Ash xp +1"]],
      ["full", ["ignore"], []],
    ],
  },
  tracker: asks("wis", 5),

  defiling: {
    rolls: "int",
    at: "Foe",
    miss: ["gm picks up to 3 of 3"],
    partial: ["roller picks 1 of 3"],
    full: ["all 3", ...DRAINED, ...STUNNED],
    options: [
      ["partial", ["blight"], []],
      ["partial", ["drain"], DRAINED],
      ["miss", ["stun"], STUNNED],
    ],
  },
  "arcane-blast": {
    ...blast,
    always: [SPENT],
    partial: [...blast.partial!, "roller picks 1 of 6"],
    full: [...blast.full!, "roller picks 3 of 7"],
    advanced: [...blast.advanced!, "roller picks 3 of 7"],
    options: [
      ["partial", ["searing"], [...blow(3, BLAST), SPENT]],
      ["partial", ["rending"], [...blow(3, "close loud messy reload sorcery"), SPENT]],
      ["full", ["far", "area", "silent"], [...blow(2, "area close far reload sorcery"), SPENT]],
      ["full", ["ap", "sustained"], blow(2, "ap close loud sorcery")],
    ],
  },
  "bend-the-will": [{ rolls: "int", at: "Foe" }, persuadesPc("int")],
  "the-alliance": arrives("int", "ally", "plea"),
  divination: { rolls: null, always: ["roller picks 3 of 6", ANSWER] },
  "sanctuary-ritual": RITUAL,
  "tree-of-life": RITUAL,
  "deep-psyche-scan": {
    rolls: "int",
    at: "Foe",
    miss: ["Foe is dealt 1 ap"],
    partial: ["Ash holds 1 over Foe"],
    full: ["Ash holds 3 over Foe"],
    spends: [["partial", each("lowest guilt plans cracks", ["Ash holds 0 over Foe"])]],
  },
  "whisper-through-the-dragon": { rolls: "int", at: "Foe", full: ["Ash takes +1 forward against Foe"] },
  hypnotic: [
    {
      rolls: "int",
      at: "Foe",
      miss: ["GM holds 2 over Ash"],
      partial: ["Ash holds 2 over Foe"],
      full: ["Ash holds 3 over Foe"],
      spends: [
        ["full", each(SERVICES, ["Ash holds 2 over Foe"])],
        [
          "miss",
          {
            ...each(SERVICES, ["GM holds 1 over Ash"]),
            distract: ["GM holds 1 over Ash", COURAGE],
            inspire: ["GM holds 1 over Ash", "Ash takes +1 forward"],
          },
        ],
      ],
    },
    {
      rolls: "int",
      at: "Bo",
      miss: ["Bo holds 2 over Ash"],
      partial: ["Ash holds 2 over Bo"],
      full: ["Ash holds 3 over Bo"],
      spends: [
        [
          "partial",
          {
            ...each(SERVICES, ["Ash holds 1 over Bo"]),
            distract: ["Ash holds 1 over Bo", "Bo makes test-your-courage"],
            inspire: ["Ash holds 1 over Bo", "Bo takes +1 forward"],
          },
        ],
      ],
    },
  ],
  dominate: {
    rolls: "int",
    at: "Bo",
    miss: ["Bo is dealt 1 ap"],
    partial: ["Ash holds 1 over Bo"],
    full: ["Ash holds 3 over Bo"],
    spends: [
      [
        "full",
        {
          pain: ["Ash holds 2 over Bo", "Bo is dealt 1 ap"],
          falter: ["Ash holds 2 over Bo", "Bo takes -1 forward"],
          obeyed: ["Ash holds 0 over Bo"],
        },
      ],
    ],
  },

  leadership: { ...followings("str", "advance stand retreat mercy last-stand"), leads: ["district"] },
  blessings: [
    {
      rolls: "cha",
      leads: ["district", "unwell-population"],
      miss: ["Folk in want hunger disease"],
      partial: ["roller picks 1 of 2", "Folk in mixed"],
      full: ["Folk in surplus"],
      options: [["partial", ["disease"], ["Folk in mixed disease"]]],
    },
    { rolls: null, leads: ["district"], facts: ["district compromised"], always: ["Folk in want hunger"] },
  ],
  tithing: {
    rolls: "tithe",
    leads: ["cult"],
    miss: ["Folk in want desertion"],
    partial: ["Folk in mixed desertion", "Ash barter +1"],
    full: ["Folk in surplus", "Ash barter +1"],
  },
  sermon: followings("int", "deliver offer fight frenzy disperse"),
  "flame-spirit": fight("dex", 2, FLAME),
  "water-spirit": caress("int"),
  "wind-spirit": incoming("int", "2 close loud"),
  augury: {
    rolls: "int",
    partial: ["roller picks 1 of 5", "roller picks 1 of 4"],
    full: ["roller picks 1 of 5", "roller picks 2 of 4"],
  },
  insight: {
    rolls: null,
    always: ["roller answers 1 of 2"],
    options: [
      ["full", ["follow"], ["Ash takes +1 ongoing following their counsel"]],
      ["full", ["follow", "failed"], ["Ash takes +1 ongoing following their counsel", "Ash xp +1"]],
    ],
  },
  "hidden-oasis": { rolls: null, always: ["roller picks up to 1 of 1"], options: [["full", ["refill"], []]] },
  examiner: asks("wis", 4),
  "natures-caress": caress("wis"),
  "herbalism-kit-stabilize": {
    ...KIT,
    rolls: "stock",
    spend: 2,
    harm: 4,
    always: [stock(2)],
    miss: ["Bo is dealt 1 ap hazard"],
    partial: ["gm picks 2 of 6", ...STABLE],
    full: ["gm picks 1 of 6", ...STABLE],
    options: [["partial", ["thrashing", "costly"], [...STABLE, stock(3), COURAGE]]],
  },
  "herbalism-kit-speed-recovery": {
    ...KIT,
    rolls: null,
    harm: 2,
    always: ["target answers 1 of 2"],
    options: [
      ["full", ["rest"], [stock(1), "Bo harm -2", "Ash hx.Bo +2"]],
      ["full", ["endure"], []],
    ],
  },
  "herbalism-kit-revive": {
    ...KIT,
    rolls: "stock",
    spend: 1,
    harm: 6,
    always: [stock(1)],
    miss: ["Bo harm +1"],
    partial: [...HEALED, "Bo harm.stabilized"],
    full: ["Bo harm -2", "Ash hx.Bo +2", "Bo harm.stabilized"],
  },

  "jack-of-all-trades": {
    rolls: "cha",
    has: ["honest-work", "assassination"],
    partial: ["roller picks 1 of 2"],
    full: ["Ash barter +4"],
    options: [
      ["partial", ["honest-work"], ["Ash barter +3"]],
      ["partial", ["assassination"], ["Ash barter +1"]],
    ],
  },
  "slip-out-unseen": { rolls: "dex", partial: ["roller answers 1 of 2"] },
  "artful-gracious": { rolls: "cha", partial: ["roller picks 1 of 5"], full: ["roller picks 3 of 5 with repeats"] },
  "master-of-poison": [poison("dex", "Foe"), poison("hx", "Bo")],
  "prince-of-thieves": { rolls: "str", leads: ["gang"], partial: ["roller picks 1 of 3"], full: ["all 3"] },
  "deep-pockets": { rolls: "dex", leads: ["gang"] },
  infamous: { rolls: "cha", at: "Foe", full: ["Ash takes +1 forward against Foe"] },
  "wheeling-and-dealing": {
    rolls: "trade",
    leads: ["market"],
    miss: ["Folk in want", "Ash barter -1"],
    partial: ["Folk in mixed", "Ash barter +2"],
    full: ["Folk in surplus", "Ash barter +3"],
  },
  "things-speak": { ...asks("int", 5), miss: [`Ash ${DRAGON}`] },
  "everybody-needs-something": asks("wis", 5),
  bribery: [
    { rolls: null, at: "Foe", always: ["Ash barter -1"] },
    { rolls: null, at: "Bo", always: ["Ash barter -1", "Bo barter +1", "all 2", "target answers 1 of 2"] },
  ],
  "money-talks": { rolls: "barter", spend: 2, always: ["Ash barter -2"] },
};

/** Moves that change no number. */
export const TEXT_ONLY = ["arresting-performer", "sacred-weapon"];
