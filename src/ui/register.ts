import type { GameItem } from "../platform/documents.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { addToHotbar, type Shortcut, shortcutTo } from "../play/hotbar.ts";
import { act } from "./kit/act.ts";
import { promptTags } from "./prompts/tags.ts";
import { CharacterSheet } from "./sheets/character/sheet.ts";
import { NpcSheet } from "./sheets/npc.ts";

export function registerSheet(
  document: typeof Actor | typeof Item,
  sheet: object,
  types: string[],
  label: string,
): void {
  const options = { types, makeDefault: true, label: `DARKSOL.Sheet.label.${label}` };
  foundry.applications.apps.DocumentSheetConfig.registerSheet(
    document as never,
    SYSTEM_ID,
    sheet as never,
    options as never,
  );
}

/** A button in Foundry's settings, for the GM. Foundry wants an application, which here only opens ours. */
export function registerMenu(key: string, icon: string, open: () => Promise<unknown>): void {
  class Opener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await act(open);
      return this;
    }
  }
  const text = `DARKSOL.Setting.${key}`;
  const menu = { name: `${text}.name`, label: `${text}.label`, hint: `${text}.hint`, icon, restricted: true };
  game.settings.registerMenu(SYSTEM_ID, `${key}Menu`, { ...menu, type: Opener });
}

export function registerInterface(): void {
  registerSheet(Actor, CharacterSheet, ["character"], "character");
  registerSheet(Actor, NpcSheet, ["npc"], "npc");
  registerMenu("tags", "fa-solid fa-tags", promptTags);

  Hooks.on("hotbarDrop", (bar, dropped, slot) => {
    const { darksol, type, uuid = "" } = dropped as { darksol?: Shortcut; type?: string; uuid?: string };
    // Foundry needs its answer at once, and a compendium's index is enough to give it.
    const entry = type === "Item" ? (fromUuidSync(uuid, { strict: false }) as { type?: string } | null) : null;
    if (bar.locked || (!darksol && entry?.type !== "move")) return true;
    void act(async () => {
      const shortcut = darksol ?? shortcutTo((await fromUuid(uuid)) as GameItem);
      if (shortcut) await addToHotbar(shortcut, Number(slot));
    });
    return false;
  });
}
