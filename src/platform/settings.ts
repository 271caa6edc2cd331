import { list, parse, record, type Shape, text } from "../rules/shape.ts";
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

export function defineSetting<T>(
  key: string,
  shape: Shape<T>,
  { config = false, scope = "world" }: Options = {},
): Setting<T> {
  const label = `DARKSOL.Setting.${key}`;
  return {
    key,
    get: () => parse(shape, settings().get(SYSTEM_ID, key)),
    set: async (value) => void (await settings().set(SYSTEM_ID, key, value)),
    register: () =>
      settings().register(SYSTEM_ID, key, {
        ...(config && { name: `${label}.name`, hint: `${label}.hint` }),
        ...(shape.kind === "oneOf" && { choices: Object.fromEntries(shape.values.map((v) => [v, `${label}.${v}`])) }),
        scope,
        config,
        type: TYPES[shape.kind] ?? Object,
        default: parse(shape),
        onChange: () => listeners.forEach((listener) => listener(key)),
      }),
  };
}

export const SETTINGS = {
  /** The table's own tags and wants, and what they mean. */
  tags: defineSetting("tags", list(record({ name: text(), text: text() }))),
};
