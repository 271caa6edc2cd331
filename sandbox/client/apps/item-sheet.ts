import { generation, onlyIn } from "../../data/generation.ts";
import type { Data } from "../../data/objects.ts";
import { dragData } from "../core/dom.ts";
import { fromUuid } from "../core/lookup.ts";
import type { Actor } from "../document-types/actor.ts";
import type { Item } from "../document-types/item.ts";
import type { Document } from "../documents/document.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { DragDrop } from "./drag-drop.ts";
import type { RenderOptions } from "./options.ts";

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Item {
    return this.document as Item;
  }

  get actor(): Actor | null {
    return this.item.actor;
  }

  /** Only generation 14 listens for drops on an item sheet. */
  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (generation() === 13) return;
    new DragDrop({
      permissions: { drop: () => this.isEditable },
      callbacks: { drop: (event) => this._onDrop(event) },
    }).bind(this.element);
  }

  protected async _onDrop(event: DragEvent): Promise<void> {
    onlyIn(14, "ItemSheetV2#_onDrop");
    const dropped = await fromUuid(dragData(event).uuid);
    if (dropped) await this._onDropDocument(event, dropped);
  }

  protected async _onDropDocument(_event: DragEvent, dropped: Document): Promise<Document | null> {
    onlyIn(14, "ItemSheetV2#_onDropDocument");
    if (dropped.documentName !== "ActiveEffect") return null;
    return (await this.item.createEmbeddedDocuments("ActiveEffect", [dropped.toObject()]))[0] ?? null;
  }
}
