export interface SampleWorld {
  actors: object[];
  scenes: object[];
  /** The id of each user's character, by user name. */
  characters: Record<string, string>;
}

interface Source {
  _id: string;
  img: string;
  type: string;
  system: Record<string, unknown>;
}

const OBSERVER = 2;
const STATS = ["str", "dex", "con", "wis", "cha", "int"];

/** Two finished characters, a blank one, an NPC and a scene with their tokens. */
export function sampleWorld(packs: Record<string, object[]>): SampleWorld {
  const items = ["races", "themes", "moves", "gear"].flatMap((pack) => packs[pack] ?? []) as Source[];
  const find = (slug: string): Source => {
    const item = items.find(({ system }) => system?.slug === slug);
    if (!item) throw new Error(`The sample world needs "${slug}", which is in no compendium.`);
    return item;
  };
  const owned = (slug: string, grantedBy = ""): object[] => {
    const item = find(slug);
    const granted = (item.system.granted ?? []) as string[];
    const system = { ...item.system, grantedBy, ...(item.type === "armor" && { worn: true }) };
    return [{ ...item, folder: null, system }, ...granted.flatMap((move) => owned(move, `${item.type}:${slug}`))];
  };
  const character = (_id: string, name: string, slugs: string[], values: number[], system: object): object => {
    const { img } = find(slugs[1] ?? "man");
    const stats = STATS.map((stat, i) => [
      stat,
      { base: values[i] ?? 0, highlighted: (values[i] ?? 0) > 0 && i !== 1 },
    ]);
    return {
      _id,
      name,
      img,
      type: "character",
      ownership: { default: OBSERVER },
      prototypeToken: { name, actorLink: true, disposition: 1, texture: { src: img } },
      items: slugs.flatMap((slug) => owned(slug)),
      system: { stats: Object.fromEntries(stats) as object, ...system },
    };
  };

  const [yana, doruk, blank, raider] = ["sampleYana000000", "sampleDoruk00000", "sampleBlank00000", "sampleRaider0000"];
  const { img } = find("threaten-violence");
  const token = (actorId: string, name: string, src: string, actorLink: boolean): object => ({
    actorId,
    name,
    actorLink,
    texture: { src },
  });
  return {
    characters: { "Player 1": yana, "Player 2": doruk, "Player 3": blank },
    actors: [
      character(
        yana,
        "Yana",
        ["giant", "gladiator", "stunning-presence", "glorious-courage", "obsidian-sword", "waterskin"],
        [1, 1, 0, 0, 2, -1],
        {
          look: "Stern face, hooded eyes, battered body",
          barter: 3,
          hx: { [doruk]: { value: 2 } },
        },
      ),
      character(
        doruk,
        "Doruk",
        ["elf", "druid", "natures-caress", "pacifist", "herbalism-kit", "bone-knife"],
        [-1, 1, 1, 2, 0, 0],
        {
          look: "Narrow face, weary eyes, rangy body",
          barter: 1,
          hx: { [yana]: { value: 1 } },
        },
      ),
      character(blank, "Newcomer", [], [], {}),
      {
        _id: raider,
        name: "Dune raider",
        type: "npc",
        img,
        items: owned("club"),
        system: { wants: "Your water", armor: { base: 1 } },
      },
    ],
    scenes: [
      {
        name: "The salt road",
        tokens: [
          token(yana, "Yana", find("gladiator").img, true),
          token(doruk, "Doruk", find("druid").img, true),
          token(raider, "Tall raider", img, false),
          token(raider, "Scarred raider", img, false),
        ],
      },
    ],
  };
}
