import type { Data } from "../../data/objects.ts";
import type { PackFolder } from "../../protocol.ts";
import { type Child, h, icon, iconButton } from "../core/dom.ts";
import { game } from "../core/state.ts";
import type { CompendiumCollection } from "../documents/pack.ts";
import { openCompendium } from "./compendium.ts";
import { promptCompendium } from "./prompts.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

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

  _open(pack: CompendiumCollection): Promise<unknown> {
    return openCompendium(pack);
  }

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
