import type { Data } from "../../data/objects.ts";
import type { PackFolder } from "../../protocol.ts";
import { ApplicationV2, instances } from "../apps/application.ts";
import type { CompendiumCollection } from "../documents/pack.ts";
import { type Child, h, icon, iconButton } from "../dom.ts";
import { game } from "../state.ts";
import { AbstractSidebarTab, showChildren } from "./panel.ts";
import { promptCompendium } from "./prompts.ts";
import { drawTree, type Entry, searchBox } from "./tree.ts";

export class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory", "directory"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { width: 300, height: 640, top: 60, left: 60 },
  };

  get collection(): CompendiumCollection {
    return this.options.collection as CompendiumCollection;
  }

  protected override async _renderHTML(): Promise<Child[]> {
    const { index, folders, documentName } = this.collection;
    const entries = index.map(
      (entry) => ({ ...entry, id: entry._id, sort: entry.sort ?? 0, folderId: entry.folder }) as unknown as Entry,
    );
    const list = drawTree(documentName, entries, folders.contents);
    return [h("header.directory-header", {}, searchBox(list)), list];
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    showChildren(result, content);
  }

  protected override async _onFirstRender(): Promise<void> {
    this.collection.apps.push(this);
  }
}

export function openCompendium(collection: CompendiumCollection): Promise<unknown> {
  const id = `compendium-${collection.collection.replace(".", "_")}`;
  return (instances.get(id) ?? new Compendium({ id, collection, window: { title: collection.title } })).render({
    force: true,
  });
}

function drawPack(pack: CompendiumCollection): HTMLElement {
  const link = h("a.entry-name", {}, icon("book-atlas"), pack.title);
  const attributes = { "data-pack": pack.collection, onclick: (): unknown => openCompendium(pack) };
  const { locked, metadata, index } = pack;
  const lock =
    game.user.isGM &&
    metadata.packageType !== "system" &&
    iconButton(locked ? "lock" : "lock-open", locked ? "Unlock" : "Lock", (event) => {
      event.stopPropagation();
      return pack.configure({ locked: !locked });
    });
  return h("li.directory-item.entry.compendium", attributes, link, lock, h("span.hint", {}, String(index.size)));
}

export class CompendiumDirectory extends AbstractSidebarTab {
  static override tabName = "compendium";
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  protected override async _renderHTML(): Promise<Child[]> {
    const unplaced = new Set(game.packs.filter((pack) => pack.visible));
    const drawFolder = ({ name, packs = [], folders = [] }: PackFolder): Child => {
      const own = [...unplaced].filter(
        (pack) => packs.some((name) => pack.collection === `${game.system.id}.${name}`) && unplaced.delete(pack),
      );
      const children = [...folders.map(drawFolder), ...own.map(drawPack)].filter(Boolean);
      const header = h("header.folder-header", {}, icon("folder-open"), h("span.folder-name", {}, name));
      return (
        children.length > 0 &&
        h("li.directory-item.folder.expanded", {}, header, h("ol.subdirectory.plain", {}, ...children))
      );
    };
    const list = h(
      "ol.directory-list.plain",
      {},
      ...(game.system.packFolders ?? []).map(drawFolder),
      ...[...unplaced].map(drawPack),
    );
    const create = h(
      "button.create-entry",
      { type: "button", onclick: promptCompendium },
      icon("plus"),
      "Create Compendium",
    );
    return [
      h("header.directory-header", {}, h("div.header-actions.action-buttons.flexrow", {}, game.user.isGM && create)),
      list,
      h("footer.directory-footer.action-buttons"),
    ];
  }
}
