import { isSystemItem, itemsOf, itemStateOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { type GameActor, type GameItem, keepIfPacked, storedSystem, update } from "../../platform/documents.ts";
import { listed, t, typeName } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import { nudge } from "../../play/actors.ts";
import type { Shortcut } from "../../play/hotbar.ts";
import { world } from "../../play/world.ts";
import { broughtBy } from "../../rules/content/copies.ts";
import type { ItemState, ItemType } from "../../rules/content/items.ts";
import type { Library } from "../../rules/content/library.ts";
import { showItem } from "../../rules/engine/cards/post.ts";
import { equip, unequip } from "../../rules/engine/equip.ts";
import { displacedBy } from "../../rules/gear/owned.ts";
import { Refusal } from "../../util/refusal.ts";
import { act, dataOf, notify } from "../kit/act.ts";
import { enrich } from "../kit/templates.ts";
import type { Handlers, PartOptions } from "../kit/window.ts";
import { confirm } from "../prompts/prompt.ts";
import { itemText, openLinked } from "../views/item.ts";
import { DarkSolSheetMixin, type Sheet } from "./sheet.ts";

declare class FoundryActorSheet extends Sheet<GameActor> {
  protected _onDropItem(event: DragEvent, item: GameItem): Promise<unknown>;
  protected _onDropActor(event: DragEvent, actor: GameActor): Promise<unknown>;
  protected _onDropFolder(event: DragEvent, folder: Folder.Implementation): Promise<unknown>;
  protected _onDragStart(event: DragEvent): Promise<void>;
  protected _configureRenderParts(options: PartOptions): typeof FoundryActorSheet.PARTS;
}

/** An actor's sheet, with its rows of items: dropping, dragging, expanding and removing them. */
class DarkSolActorSheet extends (DarkSolSheetMixin(
  foundry.applications.sheets.ActorSheetV2,
) as unknown as typeof FoundryActorSheet) {
  /** The keys of the rows that are open. */
  readonly expanded = new Set<string>();

  /** The item types that this actor has a use for. */
  protected get accepts(): readonly ItemType[] {
    return ["move", "weapon", "armor", "gear"];
  }

  /** Limited access shows a name, a portrait and the public description. */
  protected override _configureRenderParts(options: PartOptions): typeof FoundryActorSheet.PARTS {
    const parts = super._configureRenderParts(options);
    const shown = this.document.limited ? { limited: { template: template("sheets/limited"), templates: [] } } : parts;
    // Access can change while the sheet is open, and Foundry leaves in place the parts that it does not redraw.
    for (const part of this.rendered ? this.element.querySelectorAll<HTMLElement>("[data-application-part]") : []) {
      if (!((part.dataset.applicationPart ?? "") in shown)) part.remove();
    }
    return shown;
  }

  protected override async _preparePartContext(part: string, context: object): Promise<object> {
    const { name, img } = keepIfPacked(this.document);
    const identity = { name, img, editable: this.isEditable, rootId: this.id };
    if (part !== "limited") return { ...identity, ...(await this.partContext(part, context)) };
    return { ...identity, description: await enrich(String(storedSystem(this.document).description)) };
  }

  /** What one part's template needs, given what `_prepareContext` read. */
  protected partContext(_part: string, context: object): object | Promise<object> {
    return context;
  }

  /** What every row has. Its full text is worked out only while it is open. */
  async row(item: ItemState, library: Library): Promise<object> {
    const { id, uuid, name, img, slug, type } = item;
    const owned = uuid.startsWith(`${this.document.uuid}.`);
    const key = owned ? id : slug;
    const text = this.expanded.has(key) && (await itemText(item, library));
    return { key, uuid, name, img, slug, type, id: owned && id, text, mayEdit: owned && this.isEditable };
  }

  protected override async _onDropItem(event: DragEvent, item: GameItem): Promise<unknown> {
    if (item.actor?.uuid === this.document.uuid) return super._onDropItem(event, item);
    await act(() => this.receive([item]));
    return null;
  }

  protected override async _onDropFolder(_event: DragEvent, folder: Folder.Implementation): Promise<unknown> {
    await act(async () => {
      const tree = (folder.pack ? game.packs.get(folder.pack)?.folders : game.folders)?.contents ?? [];
      const entries = [folder, ...tree.filter(({ ancestors }) => ancestors.some(({ id }) => id === folder.id))].flatMap(
        ({ contents }) => contents as { uuid: string }[],
      );
      const found = await Promise.all(entries.map(({ uuid }) => fromUuid(uuid)));
      // A folder of themes or races would leave only its last, so those are dropped one at a time.
      const several = this.accepts.filter((type) => !["race", "theme", "charter"].includes(type));
      const items = found.filter(
        (doc): doc is GameItem => doc instanceof Item && several.some((type) => type === (doc.type as string)),
      );
      if (!items.length) throw new Refusal("emptyFolder", { name: folder.name });
      await this.receive(items);
    });
    return null;
  }

  protected async receive(documents: GameItem[]): Promise<void> {
    const actor = this.document;
    const unfit = documents.find((item) => !isSystemItem(item) || !this.accepts.includes(itemStateOf(item).type));
    if (unfit) throw new Refusal("noUseFor", { name: actor.name, type: typeName("Item", unfit.type).toLowerCase() });
    const items = documents.map(itemStateOf);

    for (const item of items) {
      const [old, ...brought] = displacedBy(item, itemsOf(actor));
      const details = { old: old?.name ?? "", name: item.name, brought: listed(brought.map(({ name }) => name)) };
      const text = t(brought.length ? "Sheet.replaceWithGrants" : "Sheet.replaceAlone", details);
      if (old && !(await confirm(t("Sheet.replaceTitle", details), text, t("Sheet.replace")))) return;
    }
    const { held, missing } = await equip(world, actor.uuid, items);
    if (held.length)
      notify("info", t("Sheet.alreadyHas", { name: actor.name, items: listed(held.map(({ name }) => name)) }));
    if (missing.length) notify("warn", t("Sheet.missingGrants", { slugs: listed(missing) }));
  }

  /** Rows carry Foundry's usual item data, and what the hotbar needs beside it. */
  protected override _onDragStart(event: DragEvent): Promise<void> {
    const dragged = event.target as HTMLElement;
    const row = dragged.dataset.action === "open" ? null : dragged.closest<HTMLElement>(".draggable");
    const { uuid, roll, weapon, name = "", img = "" } = row?.dataset ?? {};
    const darksol: Shortcut | undefined = roll
      ? { actor: this.document.uuid, move: roll, weapon, name, img }
      : undefined;
    if (row)
      event.dataTransfer?.setData("text/plain", JSON.stringify({ type: uuid ? "Item" : "darksol", uuid, darksol }));
    return Promise.resolve();
  }
}

// Hooks are named after classes, and modules expect "renderActorSheet" to come from Foundry's old jQuery sheet.
export { DarkSolActorSheet as ActorSheet };

export function itemAt(sheet: DarkSolActorSheet, control: HTMLElement): GameItem {
  const item = sheet.document.items.get(dataOf(control, "item-id"));
  if (!item) throw new Refusal("itemGone");
  return item;
}

export const updateItem = (sheet: DarkSolActorSheet, control: HTMLElement, system: object): Promise<void> =>
  update(itemAt(sheet, control), { system });

function move(sheet: DarkSolActorSheet, control: HTMLElement, by: 1 | -1): Promise<void> {
  const rows = control.closest("ul")?.querySelectorAll(":scope > [data-item-id]") ?? [];
  return nudge(
    sheet.document,
    [...rows].map((row) => dataOf(row, "item-id")),
    dataOf(control, "item-id"),
    by,
  );
}

export const ROW_HANDLERS: Handlers<DarkSolActorSheet> = {
  expand: (sheet, control) => {
    const key = dataOf(control, "key");
    if (!sheet.expanded.delete(key)) sheet.expanded.add(key);
    return sheet.render({ parts: [dataOf(control, "application-part")] });
  },
  open: (_sheet, control) => openLinked(dataOf(control, "uuid")),
  show: async (sheet, control) => {
    const item = dataOf(control, "item-id")
      ? itemStateOf(itemAt(sheet, control))
      : (await loadLibrary()).findMove(dataOf(control, "key"));
    if (item) await showItem(world, item);
  },
  raise: (sheet, control) => move(sheet, control, -1),
  lower: (sheet, control) => move(sheet, control, 1),
  remove: async (sheet, control) => {
    const item = itemStateOf(itemAt(sheet, control));
    const items = listed(broughtBy(item, itemsOf(sheet.document)).map(({ name }) => name));
    const text = t("Sheet.removeText", { items, name: sheet.document.name });
    if (await confirm(t("Sheet.removeTitle", { name: item.name }), text, t("Sheet.remove")))
      await unequip(world, sheet.document.uuid, item.id);
  },
};
