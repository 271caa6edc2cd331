import { itemStateOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { editSystem, type GameItem, storedSystem } from "../../platform/documents.ts";
import { queue } from "../../util/queue.ts";
import { ITEM_FIELDS } from "../../rules/content/fields.ts";
import { type Improvement, improvement } from "../../rules/content/theme.ts";
import { isWithin, rootOf, type FieldNode, spotAt } from "../../authoring/editor/spots.ts";
import { type Data, isEqual } from "../../util/paths.ts";
import { Refusal } from "../../util/refusal.ts";
import { parse, record } from "../../util/shape.ts";
import type { Memory } from "./form.ts";
import type { Trial } from "./preview.ts";
import { improvementText, type Subject } from "./words.ts";

/** The sheet that an editor works in. */
export interface Host {
  readonly id: string;
  readonly document: GameItem;
  readonly element: HTMLElement;
  readonly isEditable: boolean;
  tabGroups: Record<string, string>;
  render(): Promise<unknown>;
}

/** One editor's state, and the one way in which it changes its item. */
export class Session implements Memory {
  readonly open = new Map<string, boolean>();
  readonly refused = new Map<string, { text: string; why: string }>();
  readonly trial: Trial = { shown: "", situation: {}, picks: {} };
  /** The path whose first control takes the focus, once it has been drawn. */
  focus = "";
  /** What each edit replaced, field by field. */
  readonly #history: Data[] = [];
  readonly #inTurn = queue();

  constructor(readonly host: Host) {}

  get mayUndo(): boolean {
    return this.#history.length > 0;
  }

  /** Edits run in turn, each on what the last one saved, because a list is stored whole. */
  edit(path: string, change: (spot: FieldNode, subject: Subject) => void): Promise<void> {
    return this.#inTurn(async () => {
      const { document, isEditable } = this.host;
      if (!isEditable) throw new Refusal("notOwner", { name: document.name });
      const subject = { library: await loadLibrary(), item: itemStateOf(document) };
      const before = storedSystem(document);
      const draft = structuredClone(before);
      const spot = spotAt(rootOf(subject.item.type, draft), path);
      if (!spot) throw new Refusal("entryGone");

      const owner = spot.parent?.form === improvement && !path.endsWith(".text") && (spot.parent.value as Improvement);
      const unworded = owner && owner.text === improvementText(owner, subject);
      change(spot, subject);
      if (unworded) owner.text = improvementText(owner, subject);

      const after: Data = parse(record(ITEM_FIELDS[subject.item.type]), draft);
      const replaced = Object.entries(before).filter(([field, value]) => !isEqual(value, after[field]));
      if (!replaced.length) {
        await this.host.render();
        return;
      }
      this.#history.push(structuredClone(Object.fromEntries(replaced)));
      await editSystem<Data>(document, (system) => Object.assign(system, after));
    });
  }

  undo(): Promise<void> {
    return this.#inTurn(async () => {
      const replaced = this.#history.pop();
      this.refused.clear();
      await editSystem<Data>(this.host.document, (system) => Object.assign(system, replaced));
      await this.host.render();
    });
  }

  /** Keeps what is open with its entry when a list is reordered. `order` holds the old index of each new place. */
  reorder(list: string, order: readonly number[]): void {
    for (const memory of [this.open, this.refused] as Map<string, unknown>[]) {
      const inside = [...memory].filter(([key]) => isWithin(key, list) && /^\.\d/.test(key.slice(list.length)));
      for (const [key] of inside) memory.delete(key);
      for (const [key, value] of inside) {
        const [index, ...rest] = key.slice(list.length + 1).split(".");
        const place = order.indexOf(Number(index));
        if (place >= 0) memory.set([list, place, ...rest].join("."), value);
      }
    }
  }
}
