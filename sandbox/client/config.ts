import { generation } from "../data/generation.ts";
import type { Data } from "../data/objects.ts";
import { strict } from "../data/strict.ts";
import { ActiveEffect, Actor, Item } from "./documents/actor.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { Folder } from "./documents/folder.ts";
import { Adventure, JournalEntry, JournalEntryPage, RollTable, TableResult } from "./documents/lore.ts";
import { Macro } from "./documents/macro.ts";
import { ChatMessage, modes } from "./documents/message.ts";
import { Scene } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { ChatLog } from "./page/chat.ts";
import { CompendiumDirectory } from "./page/compendium.ts";
import {
  ActorDirectory,
  ItemDirectory,
  JournalDirectory,
  MacroDirectory,
  RollTableDirectory,
} from "./page/directories.ts";
import { Hotbar, Players, SceneControls } from "./page/furniture.ts";
import { Settings } from "./page/settings.ts";
import { Sidebar } from "./page/sidebar.ts";
import { CombatTracker } from "./page/tracker.ts";
import { Roll } from "./roll.ts";
import { CONFIG, type StatusEffect } from "./state.ts";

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

export function fillConfig(): void {
  const extras: Record<string, Data> = {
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
    Reflect.set(CONFIG, name, strict(`CONFIG.${name}`, config));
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
    Dice: strict("CONFIG.Dice", {
      randomUniform: Math.random,
      rolls: [Roll],
      ...(generation() === 13 ? { rollModes: modes() } : {}),
    }),
    TextEditor: strict("CONFIG.TextEditor", { enrichers: [] }),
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
