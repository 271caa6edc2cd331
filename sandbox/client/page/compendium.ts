import type { Data } from "../../data/objects.ts";
import { ApplicationV2 } from "../apps/application.ts";
import { instances } from "../apps/lifecycle.ts";
import { type Child, h } from "../core/dom.ts";
import type { CompendiumCollection } from "../documents/pack.ts";
import { replaceChildren } from "./content.ts";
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
    replaceChildren(result, content);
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
