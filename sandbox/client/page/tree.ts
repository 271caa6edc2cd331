import { type Child, dragSource, h, icon } from "../core/dom.ts";
import { fromUuid } from "../core/lookup.ts";
import type { Folder } from "../document-types/folder.ts";

export interface Entry {
  id: string;
  uuid: string;
  name: string;
  img?: string | null;
  sort: number;
  folderId: unknown;
  controls?: Child[];
}

const expanded = new Set<string>();

function ordered<T extends { name: string; sort: number }>(list: T[], parent: Folder | null): T[] {
  return list.toSorted((a, b) => (parent?.sorting === "m" ? a.sort - b.sort : 0) || a.name.localeCompare(b.name));
}

function drawEntry(type: string, { id, uuid, name, img, controls = [] }: Entry): HTMLElement {
  const onclick = async (): Promise<unknown> => (await fromUuid(uuid))?.sheet?.render({ force: true });
  const picture = img && h("img.thumbnail", { src: img, alt: "", loading: "lazy", draggable: "false" });
  const attributes = { "data-entry-id": id, ...dragSource(() => ({ type, uuid })) };
  return h("li.directory-item.entry.document", attributes, picture, h("a.entry-name", { onclick }, name), ...controls);
}

function drawFolder(folder: Folder, children: HTMLElement[]): HTMLElement {
  const onclick = (): unknown =>
    item.classList.toggle("expanded") ? expanded.add(folder.uuid) : expanded.delete(folder.uuid);
  const header = h("header.folder-header", { onclick }, icon("folder"), h("span.folder-name", {}, folder.name));
  const attributes = {
    "data-folder-id": folder.id,
    class: expanded.has(folder.uuid) && "expanded",
    ...dragSource(() => folder.toDragData()),
  };
  const item = h("li.directory-item.folder", attributes, header, h("ol.subdirectory.plain", {}, ...children));
  return item;
}

export function drawTree(type: string, entries: Entry[], folders: Folder[]): HTMLElement {
  const known = new Set<unknown>(folders.map(({ id }) => id));
  const level = (parent: Folder | null): HTMLElement[] => [
    ...ordered(
      folders.filter(({ folder }) => folder === parent),
      parent,
    ).map((folder) => drawFolder(folder, level(folder))),
    ...ordered(
      entries.filter(({ folderId }) => (parent ? folderId === parent.id : !known.has(folderId))),
      parent,
    ).map((entry) => drawEntry(type, entry)),
  ];
  return h("ol.directory-list.plain", {}, ...level(null));
}

/** Hides what does not match, and opens the folders of what does. */
export function searchBox(list: HTMLElement): HTMLElement {
  const oninput = (event: Event): void => {
    const query = (event.target as HTMLInputElement).value.trim().toLowerCase();
    list.classList.toggle("searching", query !== "");
    for (const item of list.querySelectorAll<HTMLElement>(".directory-item"))
      item.hidden = !item.textContent.toLowerCase().includes(query);
  };
  return h(
    "search",
    {},
    h("input", { type: "search", name: "search", placeholder: "Search", "aria-label": "Search", oninput }),
  );
}
