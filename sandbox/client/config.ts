import { generation } from "../data/generation.ts";
import type { Data } from "../data/objects.ts";
import { strict } from "../data/strict.ts";
import { Roll } from "./core/roll.ts";
import { CONFIG, type StatusEffect } from "./core/state.ts";
import { Actor } from "./document-types/actor.ts";
import { Adventure } from "./document-types/adventure.ts";
import { Token } from "./document-types/canvas.ts";
import { Combat, Combatant } from "./document-types/combat.ts";
import { ActiveEffect, ActiveEffectTypeDataModel, installChanges } from "./document-types/effect.ts";
import { Folder } from "./document-types/folder.ts";
import { Item } from "./document-types/item.ts";
import { JournalEntry, JournalEntryPage } from "./document-types/journal.ts";
import { Macro } from "./document-types/macro.ts";
import { modes } from "./document-types/message-modes.ts";
import { ChatMessage } from "./document-types/message.ts";
import { RollTable, TableResult } from "./document-types/roll-table.ts";
import { Scene } from "./document-types/scene.ts";
import { TokenDocument } from "./document-types/token.ts";
import { User } from "./document-types/user.ts";
import { ChatLog } from "./page/chat.ts";
import { CompendiumDirectory } from "./page/compendium-directory.ts";
import {
  ActorDirectory,
  ItemDirectory,
  JournalDirectory,
  MacroDirectory,
  RollTableDirectory,
} from "./page/directories.ts";
import { Hotbar } from "./page/hotbar.ts";
import { Players } from "./page/players.ts";
import { SceneControls } from "./page/scene-controls.ts";
import { Settings } from "./page/settings-tab.ts";
import { Sidebar } from "./page/sidebar.ts";
import { CombatTracker } from "./page/tracker.ts";

export const DOCUMENTS = {
  ActiveEffect,
  Actor,
  Adventure,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Scene,
  TableResult,
  TokenDocument,
  User,
};

/** On 14 the list is also keyed by id. */
function statusList(list: StatusEffect[]): StatusEffect[] {
  if (generation() === 13) return list;
  return new Proxy([...list], {
    get: (target, key): unknown => (key in target ? Reflect.get(target, key) : target.find(({ id }) => id === key)),
    set(target, key, value: StatusEffect): boolean {
      if (typeof key === "symbol" || key === "length" || /^\d+$/.test(key)) return Reflect.set(target, key, value);
      const index = target.findIndex(({ id }) => id === key);
      return Reflect.set(target, index < 0 ? target.length : index, value);
    },
  });
}

export function installConfig(): void {
  installChanges();
  const extras: Record<string, Data> = {
    // No source gives the default of `legacyTransferral`, so it is the one that a system must change, as dnd5e does.
    ActiveEffect:
      generation() === 13 ? { legacyTransferral: true } : { dataModels: { base: ActiveEffectTypeDataModel } },
    Token: { objectClass: Token },
    Actor: { trackableAttributes: {} },
    ChatMessage: generation() === 14 ? { modes: modes() } : {},
  };
  for (const documentClass of Object.values(DOCUMENTS)) {
    const name = documentClass.documentName;
    const config = {
      documentClass,
      dataModels: {},
      typeLabels: {},
      typeIcons: {},
      compendiumIndexFields: [],
      ...extras[name],
    };
    Reflect.set(CONFIG, name, strict(`CONFIG.${name}`, Object.seal(config)));
  }
  let statuses = statusList([
    { id: "dead", name: "Dead", img: "icons/svg/skull.svg" },
    { id: "unconscious", name: "Unconscious", img: "icons/svg/unconscious.svg" },
    { id: "blind", name: "Blind", img: "icons/svg/blind.svg" },
  ]);
  Object.defineProperty(CONFIG, "statusEffects", {
    get: () => statuses,
    set: (list: StatusEffect[]) => {
      statuses = statusList(list);
    },
  });
  Object.assign(CONFIG, {
    Dice: strict(
      "CONFIG.Dice",
      Object.seal({
        randomUniform: Math.random,
        rolls: [Roll],
        ...(generation() === 13 ? { rollModes: modes() } : {}),
      }),
    ),
    TextEditor: strict("CONFIG.TextEditor", Object.seal({ enrichers: [] })),
    fontDefinitions: {},
    specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
    sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav", notification: "sounds/notify.wav" }),
    ui: strict("CONFIG.ui", {
      sidebar: Sidebar,
      chat: ChatLog,
      combat: CombatTracker,
      actors: ActorDirectory,
      items: ItemDirectory,
      journal: JournalDirectory,
      tables: RollTableDirectory,
      macros: MacroDirectory,
      compendium: CompendiumDirectory,
      settings: Settings,
      hotbar: Hotbar,
      players: Players,
      controls: SceneControls,
    }),
  });
}
