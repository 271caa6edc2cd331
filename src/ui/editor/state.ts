import { itemRoot } from "../../authoring/check/catalog.ts";
import { itemStateOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { editSystem, storedSystem } from "../../platform/documents.ts";
import { keepingOthers } from "../../platform/overwrites.ts";
import { ITEM_FIELDS } from "../../rules/content/fields.ts";
import type { ItemState } from "../../rules/content/items.ts";
import { type Improvement, improvement } from "../../rules/content/theme.ts";
import { EntryKeys } from "../../util/entry-keys.ts";
import { mergeData, type TextMerge } from "../../util/merge.ts";
import { type Data, isEqual } from "../../util/paths.ts";
import { queue } from "../../util/queue.ts";
import { must, Refusal } from "../../util/refusal.ts";
import { parse, record } from "../../util/shape.ts";
import { type FieldNode, nodeAt } from "../../util/walk.ts";
import type { Control } from "../kit/controls.ts";
import type { FormState } from "./form.ts";
import { improvementText, type ItemContext } from "./labels.ts";
import type { PreviewState } from "./preview.ts";

/** The state of one open editor. Every change to its item goes through `edit`. */
export class EditorState implements FormState {
  readonly open = new Map<string, boolean>();
  readonly refused = new Map<string, { text: string; why: string }>();
  readonly keys = new EntryKeys([this.open, this.refused]);
  readonly preview: PreviewState = { shown: "", situation: {}, picks: {} };
  /** The path to focus after the next render. A space and a `data-action` may follow, to name one of its buttons. */
  focus = "";
  /** For Undo: the item's `system` before and after each edit. */
  readonly #history: { before: Data; after: Data }[] = [];
  readonly #inTurn = queue();

  constructor(readonly sheet: foundry.applications.sheets.ItemSheetV2.Any) {}

  get item(): ItemState {
    return itemStateOf(this.sheet.document);
  }

  get mayUndo(): boolean {
    return this.#history.length > 0;
  }

  /** Brings the keys, and the open and refused marks, in line with entries that have come, gone or moved. */
  followEntries(): EntryKeys {
    return this.keys.follow(storedSystem(this.sheet.document));
  }

  /** The present path of the field or entry around a control. It refuses if that has been removed. */
  pathOf(control: Control): string {
    return must(this.followEntries().pathOf(control.data("place")), "entryGone");
  }

  /**
   * Changes the field at a path, or around a control. Edits are queued, each starting from what the last one saved,
   * because Foundry replaces a list whole. `mergeText` is for a text that another user saves at the same moment.
   */
  edit(
    at: string | Control,
    change: (node: FieldNode, context: ItemContext) => void,
    mergeText?: TextMerge,
  ): Promise<void> {
    return this.#inTurn(async () => {
      const { document, isEditable } = this.sheet;
      if (!isEditable) throw new Refusal("notOwner", { name: document.name });
      const context = { library: await loadLibrary(), item: this.item };
      const path = typeof at === "string" ? at : this.pathOf(at);
      const before = structuredClone(storedSystem(document));
      const draft = structuredClone(before);
      const node = nodeAt(itemRoot(context.item.type, draft), path);
      if (!node) throw new Refusal("entryGone");

      // An improvement's text follows its fields, until the GM writes another.
      const owner = node.parent?.form === improvement && !path.endsWith(".text") && (node.parent.value as Improvement);
      const hasDefaultText = owner && owner.text === improvementText(owner, context);
      change(node, context);
      if (hasDefaultText) owner.text = improvementText(owner, context);

      const after: Data = parse(record(ITEM_FIELDS[context.item.type]), draft);
      if (isEqual(before, after)) {
        await this.sheet.render();
        return;
      }
      const step = { before, after };
      this.#history.push(step);
      await this.#save(after, mergeText).catch((error: unknown) => {
        this.#history.pop();
        throw error;
      });
    });
  }

  #save(next: Data, mergeText?: TextMerge): Promise<void> {
    const { document } = this.sheet;
    return keepingOthers(
      document,
      () => editSystem<Data>(document, (system) => Object.assign(system, next)),
      mergeText,
    );
  }

  /** Takes back this editor's last edit. A value that another user has changed since is left as they made it. */
  undo(): Promise<void> {
    return this.#inTurn(async () => {
      const step = this.#history.pop();
      if (!step) return;
      let contested = false;
      const undone = mergeData(step.after, step.before, storedSystem(this.sheet.document), (_after, _before, now) => {
        contested = true;
        return now;
      });
      this.refused.clear();
      await this.#save(undone as Data);
      await this.sheet.render();
      if (contested) throw new Refusal("undoContested");
    });
  }
}
