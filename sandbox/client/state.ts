import type { Collection } from "../data/collection.ts";
import type { DataModel } from "../data/model.ts";
import type { Data } from "../data/objects.ts";
import { strict } from "../data/strict.ts";
import type { Manifest } from "../protocol.ts";
import type { ApplicationV2 } from "./apps/application.ts";
import type { Enricher } from "./apps/text-editor.ts";
import type { Actor } from "./documents/actor.ts";
import type { Combats, Scenes, Users, WorldCollection } from "./documents/collections.ts";
import type { Document } from "./documents/document.ts";
import type { Folder } from "./documents/folder.ts";
import type { Macro } from "./documents/macro.ts";
import type { ChatMessage } from "./documents/message.ts";
import type { CompendiumCollection } from "./documents/pack.ts";
import type { User } from "./documents/user.ts";
import type { Localization } from "./i18n.ts";
import type { Notifications } from "./notifications.ts";
import type { ChatLog } from "./page/chat.ts";
import type { Sidebar } from "./page/sidebar.ts";
import type { Settings } from "./settings.ts";

interface Game {
  ready: boolean;
  userId: string;
  system: Manifest;
  documentTypes: Record<string, string[]>;
  i18n: Localization;
  settings: Settings;
  user: User;
  users: Users;
  actors: WorldCollection<Actor>;
  items: WorldCollection;
  messages: WorldCollection<ChatMessage>;
  folders: WorldCollection<Folder>;
  macros: WorldCollection<Macro>;
  scenes: Scenes;
  combats: Combats;
  packs: Collection<CompendiumCollection>;
  collections: Collection<WorldCollection>;
}

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof DataModel>;
  typeLabels: Record<string, string>;
  compendiumIndexFields: string[];
}

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
}

interface Config {
  Dice: { randomUniform: () => number };
  TextEditor: { enrichers: Enricher[] };
  statusEffects: StatusEffect[];
  specialStatusEffects: { DEFEATED: string };
  sounds: { dice: string };
  ui: Record<string, new () => ApplicationV2>;
}

interface Interface {
  notifications: Notifications;
  chat: ChatLog;
  sidebar: Sidebar;
  compendium: ApplicationV2;
}

/** Members that exist in Foundry but are still undefined early in start-up, or belong to an absent module. */
const NOT_YET =
  "ready user users actors items messages folders macros scenes combats combat journal tables packs collections system release settings i18n keybindings socket modules tooltip dice3d";

export const game = strict("game", {}, NOT_YET.split(" ")) as Game;
export const CONFIG = strict("CONFIG", {}) as Config;
export const ui = strict("ui", {}, ["notifications", "chat", "sidebar", "combat", "actors", "controls"]) as Interface;

/** What the sandbox knows about its own progress, which no system may read. */
export const progress = { documentsReady: false };

export function configOf(type: string): DocumentConfig {
  return Reflect.get(CONFIG, type) as DocumentConfig;
}

export function getDocumentClass(type: string): typeof Document {
  return configOf(type).documentClass;
}

const watchers: (() => void)[] = [];

/** Lets the page's own furniture redraw after any change, without using the hooks that a system can see. */
export function watchWorld(redraw: () => void): void {
  watchers.push(redraw);
  redraw();
}

export function worldChanged(): void {
  for (const redraw of watchers) redraw();
}
