import { Collection } from "../data/collection.ts";
import { installDataLayer } from "../data/namespace.ts";
import { type Data, isPlain, mapValues } from "../data/objects.ts";
import { forbid, strict } from "../data/strict.ts";
import { ApplicationV2, instances } from "./apps/application.ts";
import { cleanHTML } from "./apps/clean-html.ts";
import { DialogV2 } from "./apps/dialog.ts";
import { DocumentSheetV2 } from "./apps/document-sheet.ts";
import { DragDrop } from "./apps/drag-drop.ts";
import { FormDataExtended } from "./apps/form-data.ts";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.ts";
import { ProseMirrorElement } from "./apps/prose-mirror.ts";
import { DocumentSheetConfig } from "./apps/sheet-config.ts";
import { ActorSheetV2, ItemSheetV2 } from "./apps/sheets.ts";
import { getTemplate, loadTemplates, registerHelpers, renderTemplate } from "./apps/templates.ts";
import { TextEditor } from "./apps/text-editor.ts";
import { DOCUMENTS, fillConfig } from "./config.ts";
import { Document } from "./documents/document.ts";
import { fromUuid, fromUuidSync, parseUuid } from "./documents/lookup.ts";
import { nameModeMethods } from "./documents/message.ts";
import { CompendiumCollection } from "./documents/pack.ts";
import { canvas } from "./documents/scene.ts";
import { h } from "./dom.ts";
import { Hooks } from "./hooks.ts";
import { ChatLog } from "./page/chat.ts";
import { ActorDirectory } from "./page/directories.ts";
import { CombatTracker } from "./page/tracker.ts";
import { Die, Roll } from "./roll.ts";
import { CONFIG, game, getDocumentClass, ui } from "./state.ts";

const DEPRECATED = `renderTemplate loadTemplates getTemplate TextEditor Actors Items Tour DocumentSheetConfig FormDataExtended
  DragDrop ContextMenu FilePicker CombatTracker ChatLog Token Die Application FormApplication Dialog ActorSheet ItemSheet
  mergeObject duplicate deepClone expandObject getProperty setProperty randomID SortingHelpers saveDataToFile readTextFromFile`;

function namespace(name: string, members: Data): Data {
  return strict(
    name,
    mapValues(members, (member, key) => (isPlain(member) ? namespace(`${name}.${key}`, member) : member)),
  );
}

function saveDataToFile(data: string, type: string, download: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  h("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export function installGlobals(): void {
  const foundry = installDataLayer();
  const readTextFromFile = (file: File): Promise<string> => file.text();
  Object.assign(foundry.utils, {
    cleanHTML,
    fromUuid,
    fromUuidSync,
    getDocumentClass,
    parseUuid,
    readTextFromFile,
    saveDataToFile,
  });
  Object.assign(foundry.abstract, { Document });
  const added = namespace("foundry", {
    applications: {
      instances,
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      sheets: { ActorSheetV2, ItemSheetV2 },
      sidebar: { tabs: { ActorDirectory, ChatLog, CombatTracker } },
      ux: { DragDrop, FormDataExtended, TextEditor },
    },
    dice: { Roll, terms: { Die } },
    documents: { ...DOCUMENTS, collections: { CompendiumCollection } },
    helpers: { Hooks },
  });
  Object.assign(foundry, added);
  fillConfig();
  nameModeMethods();
  customElements.define("prose-mirror", ProseMirrorElement);
  const functions = { fromUuid, fromUuidSync, getDocumentClass };
  Object.assign(globalThis, {
    ...DOCUMENTS,
    ...functions,
    game,
    ui,
    canvas,
    CONFIG,
    Collection,
    Hooks,
    Roll,
    Handlebars: registerHelpers(),
  });
  forbid(globalThis, "The global ", DEPRECATED.split(/\s+/));
}
