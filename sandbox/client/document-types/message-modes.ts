import { generation } from "../../data/generation.ts";
import type { Data } from "../../data/objects.ts";
import { game } from "../core/state.ts";

/** The `core` setting that holds the user's mode, which is also the name of the option of `create`. */
export function modeSetting(): string {
  return generation() === 13 ? "rollMode" : "messageMode";
}

export function modes(): Record<string, { label: string }> {
  const labels = { public: "Public roll", gm: "Private GM roll", blind: "Blind GM roll", self: "Self roll" };
  const named =
    generation() === 13
      ? Object.entries(labels).map(([mode, label]) => [`${mode}roll`, label])
      : Object.entries({ ...labels, ic: "In character" });
  return Object.fromEntries(named.map(([mode = "", label = ""]) => [mode, { label }]));
}

export function applyMode(data: Data, given?: string): Data {
  const useChosen = given === undefined || (given === "roll" && generation() === 13);
  const name = useChosen ? String(game.settings.get("core", modeSetting())) : given;
  if (!(name in modes())) throw new Error(`"${name}" is not a ${modeSetting()} of Foundry ${generation()}.`);
  const mode = name.replace(/roll$/, "");
  const whisper = (data.whisper ?? []) as string[];
  if (mode === "gm" || mode === "blind")
    data.whisper = whisper.length ? whisper : game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  else data.whisper = mode === "self" ? [game.userId] : [];
  data.blind = mode === "blind";
  return data;
}
