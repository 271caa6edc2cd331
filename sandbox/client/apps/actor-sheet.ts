import { onlyIn } from "../../data/generation.ts";
import type { Data } from "../../data/objects.ts";
import { performIntegerSort } from "../../data/sort.ts";
import { closest, dragData } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { game, getDocumentClass } from "../core/state.ts";
import type { Actor } from "../document-types/actor.ts";
import type { Document } from "../documents/document.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { DragDrop } from "./drag-drop.ts";
import type { RenderOptions } from "./options.ts";

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  readonly #dragDrop = new DragDrop({
    dragSelector: ".draggable",
    permissions: {
      dragstart: (selector) => this._canDragStart(selector),
      drop: (selector) => this._canDragDrop(selector),
    },
    callbacks: {
      dragstart: (event) => this._onDragStart(event),
      dragover: (event) => this._onDragOver(event),
      drop: (event) => this._onDrop(event),
    },
  });

  get _dragDrop(): DragDrop {
    onlyIn(14, "ActorSheetV2#_dragDrop");
    return this.#dragDrop;
  }

  get actor(): Actor {
    return this.document as Actor;
  }

  get token(): Document | null {
    return this.actor.token;
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#dragDrop.bind(this.element);
  }

  protected _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  protected _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }

  protected async _onDragStart(event: DragEvent): Promise<void> {
    if (event.target instanceof HTMLElement && "link" in event.target.dataset) return;
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged) event.dataTransfer?.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }

  protected _onDragOver(_event: DragEvent): void {}

  protected async _onDrop(event: DragEvent): Promise<void> {
    const data = dragData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    if (typeof data.type !== "string" || !["ActiveEffect", "Actor", "Item", "Folder"].includes(data.type)) return;
    await this._onDropDocument(event, await getDocumentClass(data.type).fromDropData(data));
  }

  protected async _onDropDocument(event: DragEvent, dropped: Document): Promise<Document | null> {
    const name = dropped.documentName as "ActiveEffect" | "Actor" | "Item" | "Folder";
    return (await this[`_onDrop${name}`](event, dropped)) ?? null;
  }

  protected async _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<Document | null> {
    if (!this.actor.isOwner || effect.parent === this.actor) return null;
    return (await this.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]))[0] ?? null;
  }

  protected async _onDropActor(_event: DragEvent, _actor: Document): Promise<Document | null> {
    return null;
  }

  protected async _onDropFolder(_event: DragEvent, _folder: Document): Promise<Document | null> {
    return null;
  }

  protected async _onDropItem(event: DragEvent, item: Document): Promise<Document | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const data = item.pack ? game.items.fromCompendium(item, { clearFolder: true }) : item.toObject();
    return (await this.actor.createEmbeddedDocuments("Item", [data]))[0] ?? null;
  }

  /** Sorts among the items whose elements share a parent with the one dropped on. */
  protected _onSortItem(event: DragEvent, item: Document): Promise<Document[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const target = this.actor.items.get(row?.dataset.itemId);
    if (!target || target.id === item.id) return undefined;
    const neighbours = [...(row?.parentElement?.children ?? [])].flatMap(
      (other) => this.actor.items.get((other as HTMLElement).dataset.itemId) ?? [],
    );
    const sorted = performIntegerSort<Document>(item, {
      target,
      siblings: neighbours.filter(({ id }) => id !== item.id),
    });
    return this.actor.updateEmbeddedDocuments(
      "Item",
      sorted.map((entry) => ({ ...entry.update, _id: entry.target.id })),
    );
  }
}
