import { type Data, deepClone, isPlain } from "../../data/objects.ts";
import { allowOptions } from "../../data/strict.ts";
import type { FormDataExtended } from "./form-data.ts";

export type Action = (event: MouseEvent, target: HTMLElement) => unknown;

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

export const POSITION_KEYS = ["top", "left", "width", "height", "zIndex"];

export interface HeaderControl {
  icon?: string;
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
  ownership?: "LIMITED" | "OBSERVER" | "OWNER" | number;
  onClick?: (event: MouseEvent) => unknown;
}

export interface FormConfig {
  handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface WindowConfig {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string | false;
  controls: HeaderControl[];
  minimizable: boolean;
  resizable: boolean;
  contentTag: string;
  contentClasses: string[];
}

export interface AppOptions extends Data {
  id: string;
  uniqueId: string;
  tag: string;
  classes: string[];
  window: WindowConfig;
  actions: Record<string, Action | { handler: Action; buttons: number[] }>;
  form: FormConfig;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: Partial<WindowConfig>;
  tab?: string | Record<string, string>;
}

export interface TabsConfig {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

/** Objects merge, arrays concatenate and other values override. */
export function mergeOptions(target: Data, options: Data): Data {
  for (const [key, value] of Object.entries(options)) {
    const old = target[key];
    if (Array.isArray(old) && Array.isArray(value)) old.push(...deepClone(value as unknown[]));
    else if (isPlain(old) && isPlain(value)) mergeOptions(old, value);
    else target[key] = deepClone(value);
  }
  return target;
}

export const DEFAULT_OPTIONS = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  actions: {},
  position: { width: "auto", height: "auto" },
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    minimizable: true,
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
};

/** An application may have top-level options of its own, but these groups belong to Foundry. */
export function checkOptions(owner: string, options: AppOptions): void {
  allowOptions(`${owner}'s window`, options.window, Object.keys(DEFAULT_OPTIONS.window));
  allowOptions(`${owner}'s form`, options.form, Object.keys(DEFAULT_OPTIONS.form));
  allowOptions(`${owner}'s position`, options.position, POSITION_KEYS);
}
