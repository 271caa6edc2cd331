import { BY_THE_BOOK, type HouseRules } from "../rules/house.ts";
import { flag, int, list, oneOf, parse, record, type Shape, text } from "../util/shape.ts";
import { SYSTEM_ID } from "./system.ts";

export interface Setting<T> {
  key: string;
  get: () => T;
  set: (value: T) => Promise<void>;
  register: () => void;
}

interface Options {
  /** Shown in Foundry's settings window, with its name, hint and choices from "DARKSOL.Setting.<key>". */
  config?: boolean;
  scope?: "world" | "client";
}

interface Settings {
  register(id: string, key: string, options: object): void;
  get(id: string, key: string): unknown;
  set(id: string, key: string, value: unknown): Promise<unknown>;
}

const settings = (): Settings => game.settings as unknown as Settings;
const listeners: ((key: string) => void)[] = [];
const TYPES: Partial<Record<Shape<unknown>["kind"], unknown>> = {
  flag: Boolean,
  int: Number,
  text: String,
  oneOf: String,
  list: Array,
};

/** Runs on every client, whenever one of our settings changes. */
export function onSettingChange(listener: (key: string) => void): void {
  listeners.push(listener);
}

let checkWorldWrite = (): void => {};

/** The check runs before one of our world settings is written, and refuses by throwing. */
export function guardWorldSettings(check: () => void): void {
  checkWorldWrite = check;
}

export function defineSetting<T>(
  key: string,
  shape: Shape<T>,
  { config = false, scope = "world" }: Options = {},
): Setting<T> {
  const label = `DARKSOL.Setting.${key}`;
  return {
    key,
    get: () => parse(shape, settings().get(SYSTEM_ID, key)),
    set: async (value) => {
      if (scope === "world") checkWorldWrite();
      await settings().set(SYSTEM_ID, key, value);
    },
    register: () =>
      settings().register(SYSTEM_ID, key, {
        ...(config && { name: `${label}.name`, hint: `${label}.hint` }),
        ...(shape.kind === "oneOf" && { choices: Object.fromEntries(shape.values.map((v) => [v, `${label}.${v}`])) }),
        ...(shape.kind === "int" && config && { range: { min: shape.min, max: shape.max, step: 1 } }),
        scope,
        config,
        type: TYPES[shape.kind] ?? Object,
        default: parse(shape),
        onChange: () => listeners.forEach((listener) => listener(key)),
      }),
  };
}

export const SETTINGS = {
  expedition: defineSetting("expedition", flag(BY_THE_BOOK.expedition), { config: true }),
  wounds: defineSetting("wounds", oneOf(["sol", "hp"]), { config: true }),
  xpPerImprovement: defineSetting("xpPerImprovement", int(BY_THE_BOOK.xpPerImprovement, 1, 20), { config: true }),
  hxResetsLow: defineSetting("hxResetsLow", flag(BY_THE_BOOK.hxResetsLow), { config: true }),
  sufferHarm: defineSetting("sufferHarm", flag(BY_THE_BOOK.sufferHarm), { config: true }),
  debilities: defineSetting("debilities", flag(BY_THE_BOOK.debilities), { config: true }),
  /** The slugs of the common moves that this table does without. */
  hiddenMoves: defineSetting("hiddenMoves", list(text())),
  /** The table's own tags and wants, and what they mean. */
  tags: defineSetting("tags", list(record({ name: text(), text: text() }))),
};

export function houseRules(): HouseRules {
  return {
    expedition: SETTINGS.expedition.get(),
    wounds: SETTINGS.wounds.get(),
    xpPerImprovement: SETTINGS.xpPerImprovement.get(),
    hxResetsLow: SETTINGS.hxResetsLow.get(),
    sufferHarm: SETTINGS.sufferHarm.get(),
    debilities: SETTINGS.debilities.get(),
  };
}
