import { allowOptions, strictInstances } from "../../data/strict.ts";

interface Config {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Record<string, (selector: string) => boolean>;
  callbacks?: Record<string, (event: DragEvent) => unknown>;
}

export class DragDrop {
  readonly #config: Config;

  constructor(config: Config = {}) {
    allowOptions("DragDrop", config, ["dragSelector", "dropSelector", "permissions", "callbacks"]);
    this.#config = config;
  }

  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  /** Sets handler properties rather than adding listeners, so binding again adds nothing. */
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.#config;
    const canDrag = Boolean(dragSelector) && (permissions.dragstart?.(dragSelector ?? "") ?? true);
    const canDrop = permissions.drop?.(dropSelector ?? "") ?? true;
    const start = (event: DragEvent): void => {
      callbacks.dragstart?.(event);
      if (event.dataTransfer?.items.length) event.stopPropagation();
    };
    const accept = (event: DragEvent): void => {
      event.preventDefault();
      callbacks[event.type]?.(event);
    };
    for (const element of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      Object.assign(element, {
        draggable: canDrag,
        ondragstart: canDrag ? start : null,
        ondragend: callbacks.dragend ?? null,
      });
    }
    for (const zone of !dropSelector || root.matches(dropSelector)
      ? [root]
      : root.querySelectorAll<HTMLElement>(dropSelector)) {
      for (const name of ["ondragover", "ondragenter", "ondragleave", "ondrop"] as const)
        zone[name] = canDrop ? accept : null;
    }
    return this;
  }
}
strictInstances(DragDrop);
