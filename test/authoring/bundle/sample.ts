import { readBundle } from "../../../src/authoring/bundle/file.ts";
import type { Refusal } from "../../../src/util/refusal.ts";

export const fileOf = (documents: unknown[], more = {}) =>
  JSON.stringify({ format: "darksol-bundle", version: 1, name: "Salt Flats", documents, ...more }, null, 2);

export const move = (name: string, system = {}) => ({ type: "move", name, system });

export const read = (...documents: unknown[]) => readBundle(fileOf(documents));

export const entries = (...documents: unknown[]) => read(...documents).bundle.documents;

export function refusalOf(input: string | Uint8Array) {
  try {
    readBundle(input);
  } catch (error) {
    const { reason, details } = error as Refusal;
    return { reason, ...details };
  }
  return undefined;
}

/** One document of each kind, linked to each other. */
export const SAMPLE = [
  { type: "theme", name: "Salt Walker", folder: ["Salt"], system: { granted: ["brine-sense"] } },
  move("Brine Sense", {
    description: "<p>Taught by @UUID[Actor.saltHermit000000]{Zoë} &amp; her “kin”.</p>",
    rolls: [{ stat: "wis" }],
    outcomes: [{ results: ["full"], consequences: [{ type: "hold", amount: 2 }] }],
  }),
  {
    type: "npc",
    _id: "saltHermit000000",
    name: "Zoë",
    img: "worlds/salt/zoe.webp",
    prototypeToken: { width: 1.5 },
    items: [{ type: "weapon", name: "Rake" }],
  },
  { type: "gang", name: "Rakers", system: { members: { a: { name: "Zoë", uuid: "Actor.saltHermit000000" } } } },
  { type: "table", name: "Mirages", formula: "1d2", results: [{ description: "A lake", range: [1, 2] }] },
  { type: "journal", name: "The Flats", pages: [{ name: "Crossing", text: { content: "<p>Go by night.</p>" } }] },
];
