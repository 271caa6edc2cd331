import { DataField } from "../../data/field.ts";
import { DataModel } from "../../data/model.ts";
import { type Data, deepClone, isFunction } from "../../data/objects.ts";
import { allowOptions, strictInstances } from "../../data/strict.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { request } from "./connection.ts";
import { Hooks } from "./hooks.ts";
import { game, ui } from "./state.ts";

export interface SettingConfig {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope?: "world" | "user" | "client";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  requiresReload?: boolean;
  onChange?: (value: unknown, options: Data, userId: string) => unknown;
}

const SETTING_OPTIONS = [
  "name",
  "hint",
  "scope",
  "config",
  "type",
  "default",
  "choices",
  "range",
  "requiresReload",
  "onChange",
];

interface MenuConfig {
  name?: string;
  label?: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value), {});
  if (!isFunction(type)) return value;
  if (type.prototype instanceof DataModel)
    return (type as unknown as typeof DataModel).fromSource((value ?? {}) as Data);
  const primitive = ([String, Number, Boolean] as unknown[]).includes(type);
  return primitive && value !== null && value !== undefined ? type(value) : value;
}

function cleaned({ type }: SettingConfig, value: unknown): unknown {
  if (typeof type === "function" && type.prototype instanceof DataModel)
    return new (type as typeof DataModel)(value as Data);
  if (!(type instanceof DataField)) return value;
  const clean = type.clean(deepClone(value));
  const failure = type.validate(clean);
  if (failure) throw failure;
  return clean;
}

export class Settings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();
  readonly #stored: Record<string, string>;

  constructor(stored: Record<string, string>) {
    this.#stored = stored;
  }

  register(namespace: string, key: string, config: Omit<SettingConfig, "namespace" | "key">): void {
    allowOptions("game.settings.register", config, SETTING_OPTIONS);
    const initial = config.type instanceof DataField ? config.type.getInitialValue() : null;
    this.settings.set(`${namespace}.${key}`, { scope: "client", default: initial, ...config, namespace, key });
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    allowOptions("game.settings.registerMenu", config, ["name", "label", "hint", "icon", "type", "restricted"]);
    if (typeof config.type !== "function") throw new Error("A settings menu needs an application class as its type.");
    this.menus.set(`${namespace}.${key}`, config);
  }

  get(namespace: string, key: string, options?: Data): unknown {
    allowOptions("game.settings.get", options);
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const json = this.#json(id, config);
    return cast(config, json === undefined ? deepClone(config.default) : JSON.parse(json));
  }

  async set(namespace: string, key: string, value: unknown, options?: Data): Promise<unknown> {
    allowOptions("game.settings.set", options);
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const json = JSON.stringify(cleaned(config, value ?? config.default));
    if (json === this.#json(id, config)) return this.get(namespace, key);
    if (config.scope === "client") {
      localStorage.setItem(id, json);
      config.onChange?.(this.get(namespace, key), {}, game.userId);
      Hooks.callAll("clientSettingChanged", id, this.get(namespace, key), {});
    } else {
      if (!game.ready) throw new Error(`The setting "${id}" cannot be set before the game is ready.`);
      await request({ kind: "setting", key: id, json, own: config.scope === "user" }).catch((error: Error) => {
        ui.notifications.error(error);
        throw error;
      });
    }
    return this.get(namespace, key);
  }

  _receive(storedKey: string, json: string, userId: string): void {
    const isNew = !(storedKey in this.#stored);
    this.#stored[storedKey] = json;
    const [id = "", owner = game.userId] = storedKey.split("@");
    const config = this.settings.get(id);
    if (!config || owner !== game.userId) return;
    const setting = { key: id, value: this.get(config.namespace, config.key) };
    try {
      config.onChange?.(setting.value, {}, userId);
    } catch (error) {
      console.error(error);
    }
    if (isNew) Hooks.callAll("createSetting", setting, {}, userId);
    else Hooks.callAll("updateSetting", setting, { value: json }, {}, userId);
  }

  #config(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting.`);
    return config;
  }

  #json(id: string, { scope }: SettingConfig): string | undefined {
    if (scope === "client") return localStorage.getItem(id) ?? undefined;
    return this.#stored[scope === "user" ? `${id}@${game.userId}` : id];
  }
}
strictInstances(Settings);
