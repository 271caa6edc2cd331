import { itemRoot } from "../../authoring/check/catalog.ts";
import { itemStateOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { editSystem, storedSystem } from "../../platform/documents.ts";
import { ITEM_FIELDS } from "../../rules/content/fields.ts";
import type { ItemState } from "../../rules/content/items.ts";
import { type Improvement, improvement } from "../../rules/content/theme.ts";
import { type Data, isEqual } from "../../util/paths.ts";
import { queue } from "../../util/queue.ts";
import { Refusal } from "../../util/refusal.ts";
import { parse, record } from "../../util/shape.ts";
import { type FieldNode, isWithin, nodeAt } from "../../util/walk.ts";
import type { FormState } from "./form.ts";
import { improvementText, type ItemContext } from "./labels.ts";
import type { PreviewState } from "./preview.ts";

/** The state of one open editor. Every change to its item goes through `edit`. */
export class EditorState implements FormState {
  readonly open = new Map<string, boolean>();
  readonly refused = new Map<string, { text: string; why: string }>();
  readonly preview: PreviewState = { shown: "", situation: {}, picks: {} };
  /** The path to focus after the next render. A space and a `data-action` may follow, to name one of its buttons. */
  focus = "";
  /** For Undo: the top-level fields that each edit replaced, with their old values. */
  readonly #history: Data[] = [];
  readonly #inTurn = queue();

  constructor(readonly sheet: foundry.applications.sheets.ItemSheetV2.Any) {}

  get item(): ItemState {
    return itemStateOf(this.sheet.document);
  }

  get mayUndo(): boolean {
    return this.#history.length > 0;
  }

  /** Edits are queued, each starting from what the last one saved, because Foundry replaces a list whole. */
  edit(path: string, change: (node: FieldNode, context: ItemContext) => void): Promise<void> {
    return this.#inTurn(async () => {
      const { document, isEditable } = this.sheet;
      if (!isEditable) throw new Refusal("notOwner", { name: document.name });
      const context = { library: await loadLibrary(), item: this.item };
      const before = storedSystem(document);
      const draft = structuredClone(before);
      const node = nodeAt(itemRoot(context.item.type, draft), path);
      if (!node) throw new Refusal("entryGone");

      // An improvement's text follows its fields, until the GM writes another.
      const owner = node.parent?.form === improvement && !path.endsWith(".text") && (node.parent.value as Improvement);
      const hasDefaultText = owner && owner.text === improvementText(owner, context);
      change(node, context);
      if (hasDefaultText) owner.text = improvementText(owner, context);

      const after: Data = parse(record(ITEM_FIELDS[context.item.type]), draft);
      const replaced = Object.entries(before).filter(([field, value]) => !isEqual(value, after[field]));
      if (!replaced.length) {
        await this.sheet.render();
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
      await editSystem<Data>(this.sheet.document, (system) => Object.assign(system, replaced));
      await this.sheet.render();
    });
  }

  /** Moves the open and refused marks along with the entries of a reordered list. `order` holds their old indexes. */
  reorder(list: string, order: readonly number[]): void {
    for (const byPath of [this.open, this.refused] as Map<string, unknown>[]) {
      const inside = [...byPath].filter(([key]) => isWithin(key, list) && /^\.\d/.test(key.slice(list.length)));
      for (const [key] of inside) byPath.delete(key);
      for (const [key, value] of inside) {
        const [index, ...rest] = key.slice(list.length + 1).split(".");
        const position = order.indexOf(Number(index));
        if (position >= 0) byPath.set([list, position, ...rest].join("."), value);
      }
    }
  }
}
