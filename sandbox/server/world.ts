import fs from "node:fs";
import path from "node:path";
import { ROLES } from "../data/constants.ts";
import { EMBEDDED, listAt, type Source } from "../data/kinds.ts";
import { type Data, deepClone, isPlain, mapValues } from "../data/objects.ts";
import { randomID } from "../data/uuid.ts";
import type { PackContents, WorldData } from "../protocol.ts";

const USERS = [
  { _id: "userGamemaster00", name: "Gamemaster", role: ROLES.GAMEMASTER, color: "#e0a040" },
  { _id: "userAssistant000", name: "Assistant", role: ROLES.ASSISTANT, color: "#b07ad0" },
  { _id: "userPlayer100000", name: "Player 1", role: ROLES.PLAYER, color: "#50a0e0" },
  { _id: "userPlayer200000", name: "Player 2", role: ROLES.PLAYER, color: "#60b870" },
  { _id: "userPlayer300000", name: "Player 3", role: ROLES.PLAYER, color: "#e06868" },
];

/** Fills in missing ids, in a source and in its embedded documents. */
export function withIds(type: string, data: object): Source {
  const source = data as Source;
  source._id ||= randomID();
  for (const [child, key] of Object.entries(EMBEDDED[type] ?? {}))
    listAt(source, key).forEach((entry) => withIds(child, entry));
  return source;
}

/** A new world: the five users and a scene, plus the sample if `packs` is given. */
export async function newWorld(packs: Record<string, PackContents> | null): Promise<WorldData> {
  const sample =
    packs && (await import("../sample-world.ts")).sampleWorld(mapValues(packs, (pack) => deepClone(pack.documents)));
  const scenes: object[] = sample?.scenes.length ? sample.scenes : [{ name: "Scene" }];
  const documents = {
    User: USERS.map((user) => ({ ...user, character: sample?.characters[user.name] ?? null })),
    Actor: (sample?.actors ?? []).map((actor) => withIds("Actor", actor)),
    Scene: scenes.map((scene, index) => withIds("Scene", { active: index === 0, ...scene })),
  };
  for (const user of documents.User) {
    const actor = documents.Actor.find(({ _id }) => _id === user.character);
    if (actor) actor.ownership = { default: 0, ...(actor.ownership as Data | undefined), [user._id]: 3 };
  }
  return { documents, settings: {} };
}

export function loadWorld(directory: string): WorldData | null {
  const file = path.join(directory, "world.json");
  if (!fs.existsSync(file)) return null;
  try {
    const world: unknown = JSON.parse(fs.readFileSync(file, "utf8"));
    if (!isPlain(world) || !isPlain(world.documents) || !isPlain(world.settings))
      throw new Error("it is not a sandbox world");
    return world as unknown as WorldData;
  } catch (error) {
    throw new Error(`${file} cannot be read (${(error as Error).message}). Repair it, or choose another --world.`, {
      cause: error,
    });
  }
}

export function saveWorld(directory: string, world: WorldData): void {
  const file = path.join(directory, "world.json");
  fs.mkdirSync(directory, { recursive: true });
  fs.writeFileSync(`${file}.draft`, JSON.stringify(world));
  fs.renameSync(`${file}.draft`, file);
}
