import { allowOptions, strict } from "../../data/strict.ts";
import { closest } from "./dom.ts";
import { game } from "./state.ts";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface Action {
  editable?: Binding[];
  uneditable?: Binding[];
  restricted?: boolean;
  onDown?: (context: object) => unknown;
}

const actions = new Map<string, Action>();
let started = false;

export const keybindings = strict("game.keybindings", {
  actions,
  register(namespace: string, name: string, action: Action): void {
    allowOptions("game.keybindings.register", action, [
      "name",
      "hint",
      "editable",
      "uneditable",
      "restricted",
      "onDown",
    ]);
    for (const binding of [...(action.editable ?? []), ...(action.uneditable ?? [])])
      allowOptions("a key binding", binding, ["key", "modifiers"]);
    if (started) throw new Error("Keybindings must be registered in the init hook.");
    actions.set(`${namespace}.${name}`, action);
  },
});

/** Foundry runs no keybinding while one of these has the focus. */
export const isInField = (event: Event): boolean =>
  !!closest(event, "input, textarea, select, [contenteditable], form button");

export function startKeybindings(): void {
  started = true;
  document.addEventListener("keydown", (event) => {
    if (event.repeat || isInField(event)) return;
    const held = { Alt: event.altKey, Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey };
    // A modifier is named by a key of Foundry's MODIFIER_KEYS, or by its value.
    const matches = ({ key, modifiers = [] }: Binding): boolean =>
      key === event.code &&
      Object.entries(held).every(
        ([name, down]) => down === modifiers.some((m) => [name, name.toUpperCase()].includes(m)),
      );
    for (const { editable = [], uneditable = [], restricted, onDown } of actions.values()) {
      if ((restricted && !game.user.isGM) || ![...editable, ...uneditable].some(matches)) continue;
      if (onDown?.({ event, key: event.code, isShift: held.Shift, isControl: held.Control, isAlt: held.Alt }))
        return event.preventDefault();
    }
  });
}
