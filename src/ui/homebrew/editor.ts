import { itemRoot } from "../../authoring/check/catalog.ts";
import { mistakesIn } from "../../authoring/check/mistakes.ts";
import { isBlank, STARTERS } from "../../authoring/editor/blanks.ts";
import { tabsOf } from "../../authoring/editor/layout.ts";
import { itemStateOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { t } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import type { Data } from "../../util/paths.ts";
import { childrenOf, isWithin, nodeAt } from "../../util/walk.ts";
import { act, dataOf } from "../kit/act.ts";
import type { Handlers } from "../kit/window.ts";
import type { SectionView } from "./contexts.ts";
import { type EditorSheet, EditorState } from "./editor-state.ts";
import { drop, FIELD_HANDLERS } from "./field-handlers.ts";
import { foldKey, type FormContext, hasMistake, mistakeText, sectionView } from "./form.ts";
import { breadcrumbOf, isDefault } from "./labels.ts";
import { OVERRIDE_HANDLERS, type OverrideView, overrideView } from "./overrides.ts";
import { type PreviewView, previewView } from "./preview.ts";

interface TabView {
  id: string;
  label: string;
  active: boolean;
  /** Marks the tab, because it has a mistake. */
  beckons?: boolean;
}

/** The editor's part of the item sheet's context. A sheet that cannot be edited gets only the first two. */
interface EditorContext {
  standing: OverrideView;
  preview: PreviewView;
  panels?: (TabView & { section: SectionView; first: boolean })[];
  tabs?: TabView[];
  /** The Description tab is open. */
  describing?: boolean;
  mayUndo?: boolean;
  blank?: boolean;
  starters?: { id: string; label: string }[] | false;
  mistakes?: { path: string; place?: string; text: string }[];
}

const PARTIALS = ["section", "field", "entry", "preview"];
let loaded: Promise<unknown> | undefined;

function partialsLoaded(): Promise<unknown> {
  const paths = Object.fromEntries(PARTIALS.map((name) => [`ds-editor-${name}`, template(`homebrew/${name}`)]));
  return (loaded ??= foundry.applications.handlebars.loadTemplates(paths));
}

/** Opens the tab, entries and folds that lead to a mistake. */
function reveal(editor: EditorState, control: HTMLElement): Promise<unknown> {
  const item = itemStateOf(editor.sheet.document);
  const root = itemRoot(item.type, item);
  const path = dataOf(control, "value");
  for (let node = nodeAt(root, path); node?.parent; node = node.parent) {
    editor.open.set(node.path, true);
    if (node.parent.path) editor.open.set(foldKey(node.parent.path), true);
  }
  for (const { id, common, rare } of tabsOf(item.type, root)) {
    if ([...common, ...rare].some((node) => isWithin(path, node.path))) editor.sheet.tabGroups.primary = id;
    if (rare.some((node) => isWithin(path, node.path))) editor.open.set(foldKey(""), true);
  }
  editor.focus = path;
  return editor.sheet.render();
}

function previewPick({ preview, sheet }: EditorState, control: HTMLElement, taken: boolean): Promise<unknown> {
  const [group, id] = [dataOf(control, "group"), dataOf(control, "value")];
  const chosen = preview.picks[group] ?? [];
  preview.picks[group] = taken ? [...chosen, id] : chosen.filter((_, i) => i !== chosen.lastIndexOf(id));
  return sheet.render();
}

const HANDLERS: Handlers<EditorState> = {
  ...FIELD_HANDLERS,
  ...OVERRIDE_HANDLERS,
  reveal,
  preview: ({ preview, sheet }, control) => {
    Object.assign(preview, { shown: dataOf(control, "value"), picks: {} });
    return sheet.render();
  },
  toggleSituation: ({ preview, sheet }, control) => {
    preview.situation[dataOf(control, "value")] = control.ariaPressed !== "true";
    return sheet.render();
  },
  tick: (editor, control) => previewPick(editor, control, (control as HTMLInputElement).checked),
  pick: (editor, control) => previewPick(editor, control, true),
  unpick: (editor, control) => previewPick(editor, control, false),
};

/** The fields, preview and override banners of an item sheet. The sheet loads this module when it first opens. */
export class Editor {
  readonly #state: EditorState;
  readonly handlers: Handlers<never>;

  constructor(private readonly sheet: EditorSheet) {
    this.#state = new EditorState(sheet);
    const bound = Object.entries(HANDLERS).map(([name, handler]): [string, Handlers<never>[string]] => [
      name,
      (_sheet, control, event) => handler(this.#state, control, event),
    ]);
    this.handlers = Object.fromEntries(bound);
  }

  async context(): Promise<EditorContext> {
    const { sheet } = this;
    const state = this.#state;
    const [library] = await Promise.all([loadLibrary(), partialsLoaded()]);
    const item = itemStateOf(sheet.document);
    const overrides = overrideView(sheet, library);
    const root = itemRoot(item.type, item);
    const mistakes = sheet.isEditable ? mistakesIn(item, library) : [];
    const context: FormContext = { item, library, state, mistakes, rootId: sheet.id };
    if (!sheet.isEditable) return { standing: overrides, preview: await previewView(context, state.preview) };

    const current = (sheet.tabGroups.primary ??= "basics");
    const tab = (id: string): TabView => ({ id, label: t(`Editor.tab.${id}`), active: id === current });
    const panels = tabsOf(item.type, root).map(({ id, ...section }) => ({
      ...tab(id),
      beckons: [...section.common, ...section.rare].some((node) => hasMistake(node, context)),
      section: sectionView(section, "", context),
      first: id === "basics",
    }));
    const untouched = childrenOf(root).every((node) => isDefault(node) || ["slug", "description"].includes(node.path));
    const blank = item.type === "move" ? isBlank(item) : untouched;
    return {
      standing: overrides,
      panels,
      tabs: [...panels, tab("description")],
      describing: current === "description",
      mayUndo: state.mayUndo,
      blank,
      starters: blank && item.type === "move" && STARTERS.map((id) => ({ id, label: t(`Editor.starter.${id}`) })),
      mistakes: mistakes.map((mistake) => {
        const node = nodeAt(root, mistake.path);
        return { path: mistake.path, place: node && breadcrumbOf(node), text: mistakeText(mistake) };
      }),
      preview: await previewView(context, state.preview),
    };
  }

  /** Foundry 13 has no drop handling on item sheets, so the fields that take a drop are wired up here. */
  listen(): void {
    const zoneOf = ({ target }: Event): Element | null => (target as Element).closest("[data-drops]");
    this.sheet.element.addEventListener("dragover", (event) => zoneOf(event) && event.preventDefault());
    this.sheet.element.addEventListener(
      "drop",
      (event) => {
        const zone = zoneOf(event);
        if (!zone) return;
        event.preventDefault();
        event.stopImmediatePropagation();
        const { type, uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as Data;
        if (type === "Item" && typeof uuid === "string") void act(() => drop(this.#state, zone, uuid));
      },
      { capture: true },
    );
    // Enter in a field would submit the whole form. Here it only commits that field.
    this.sheet.element.addEventListener("keydown", (event) => {
      const field = event.target as HTMLElement;
      if (event.key !== "Enter" || !field.matches("input[type=text][data-change]")) return;
      event.preventDefault();
      field.blur();
      field.focus();
    });
  }

  /** Call after each render. Focuses the entry that was just added or moved, or the mistake that was clicked. */
  drawn(): void {
    const [path, action] = this.#state.focus.split(" ");
    const element = path && this.sheet.element.querySelector(`[data-path="${CSS.escape(path)}"]`);
    if (!element) return;
    this.#state.focus = "";
    const selector = action ? `[data-action=${action}]:enabled` : "input, select, textarea";
    (element.querySelector<HTMLElement>(selector) ?? element.querySelector<HTMLElement>("button"))?.focus();
  }
}
