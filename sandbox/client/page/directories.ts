import type { Data } from "../../data/objects.ts";
import { type Child, dropTarget, h, icon, iconButton } from "../core/dom.ts";
import { fromUuid } from "../core/lookup.ts";
import { game } from "../core/state.ts";
import type { WorldCollection } from "../documents/collections.ts";
import type { Document } from "../documents/document.ts";
import { promptCreation, promptOwnership } from "./prompts.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";
import { drawTree, type Entry, searchBox } from "./tree.ts";

function entryOf(listed: Document): Entry {
  const { id, uuid, name, img, sort } = listed;
  const controls = [
    iconButton("user-lock", "Configure ownership", () => promptOwnership(listed), { class: "entry-ownership" }),
    iconButton("trash", "Delete", () => listed.deleteDialog(), { class: "entry-delete" }),
  ];
  return { id, uuid, name, img, sort, folderId: listed._source.folder, controls: game.user.isGM ? controls : [] };
}

export class DocumentDirectory extends AbstractSidebarTab {
  static documentName = "";
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  get collection(): WorldCollection {
    return game.collections.get((this.constructor as typeof DocumentDirectory).documentName) as WorldCollection;
  }

  protected override async _renderHTML(): Promise<Child[]> {
    const { documentName: type, folders } = this.collection;
    const visible = this.collection.filter((listed) => listed.visible);
    const inUse = new Set(visible.flatMap(({ folder }) => (folder ? [folder, ...folder.ancestors] : [])));
    const list = drawTree(
      type,
      visible.map(entryOf),
      folders.filter((folder) => game.user.isGM || inUse.has(folder)),
    );
    const canCreate = game.user.isGM && (type === "Actor" || type === "Item");
    const create = h(
      "button.create-entry",
      { type: "button", "data-action": "createEntry", onclick: () => promptCreation(type) },
      icon("plus"),
      `Create ${type}`,
    );
    const header = h(
      "header.directory-header",
      {},
      h("div.header-actions.action-buttons.flexrow", {}, canCreate && create),
      searchBox(list),
    );
    return [
      header,
      h(
        "div.directory-body",
        dropTarget((data) => this.#import(data)),
        list,
      ),
      h("footer.directory-footer.action-buttons"),
    ];
  }

  protected override async _onFirstRender(): Promise<void> {
    this.collection.apps.push(this);
    game.folders.apps.push(this);
  }

  async #import({ type, uuid }: Data): Promise<void> {
    const dropped = game.user.isGM && type === this.collection.documentName && (await fromUuid(uuid));
    if (!dropped || !(dropped.pack || dropped.parent)) return;
    await this.collection.documentClass.create(this.collection.fromCompendium(dropped, { clearFolder: true }));
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors";
  static override documentName = "Actor";
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items";
  static override documentName = "Item";
}

export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal";
  static override documentName = "JournalEntry";
}

export class RollTableDirectory extends DocumentDirectory {
  static override tabName = "tables";
  static override documentName = "RollTable";
}

export class MacroDirectory extends DocumentDirectory {
  static override tabName = "macros";
  static override documentName = "Macro";
}
