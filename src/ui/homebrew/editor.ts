import { itemStateOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { t } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import { isBlank, STARTERS } from "../../authoring/editor/blanks.ts";
import { tabsOf } from "../../authoring/editor/layout.ts";
import { mistakesIn } from "../../authoring/check/mistakes.ts";
import { childrenOf, isWithin, rootOf, spotAt } from "../../authoring/editor/spots.ts";
import { act, dataOf } from "../kit/act.ts";
import type { Handlers } from "../kit/window.ts";
import { CONTROLS, drop } from "./controls.ts";
import { type Drawing, foldKey, isFlawed, mistakeText, sectionView } from "./form.ts";
import { previewView } from "./preview.ts";
import { type Host, Session } from "./session.ts";
import { STANDING_HANDLERS, standingView } from "./standing.ts";
import { isDefault, placeOf } from "./words.ts";

const PARTIALS = ["section", "field", "entry", "preview"];
let loaded: Promise<unknown> | undefined;

function partialsLoaded(): Promise<unknown> {
  const paths = Object.fromEntries(PARTIALS.map((name) => [`ds-editor-${name}`, template(`homebrew/${name}`)]));
  return (loaded ??= foundry.applications.handlebars.loadTemplates(paths));
}

/** Opens the tab, entries and folds that lead to a mistake. */
function reveal(session: Session, control: HTMLElement): Promise<unknown> {
  const item = itemStateOf(session.host.document);
  const root = rootOf(item.type, item);
  const path = dataOf(control, "value");
  for (let spot = spotAt(root, path); spot?.parent; spot = spot.parent) {
    session.open.set(spot.path, true);
    if (spot.parent.path) session.open.set(foldKey(spot.parent.path), true);
  }
  for (const { id, common, rare } of tabsOf(item.type, root)) {
    if ([...common, ...rare].some((spot) => isWithin(path, spot.path))) session.host.tabGroups.primary = id;
    if (rare.some((spot) => isWithin(path, spot.path))) session.open.set(foldKey(""), true);
  }
  session.focus = path;
  return session.host.render();
}

function tryPick({ trial, host }: Session, control: HTMLElement, taken: boolean): Promise<unknown> {
  const [group, id] = [dataOf(control, "group"), dataOf(control, "value")];
  const chosen = trial.picks[group] ?? [];
  trial.picks[group] = taken ? [...chosen, id] : chosen.filter((_, i) => i !== chosen.lastIndexOf(id));
  return host.render();
}

const HANDLERS: Handlers<Session> = {
  ...CONTROLS,
  ...STANDING_HANDLERS,
  reveal,
  preview: ({ trial, host }, control) => {
    Object.assign(trial, { shown: dataOf(control, "value"), picks: {} });
    return host.render();
  },
  suppose: ({ trial, host }, control) => {
    trial.situation[dataOf(control, "value")] = control.ariaPressed !== "true";
    return host.render();
  },
  tick: (session, control) => tryPick(session, control, (control as HTMLInputElement).checked),
  pick: (session, control) => tryPick(session, control, true),
  unpick: (session, control) => tryPick(session, control, false),
};

/** All of an item's sheet beyond its name. It is loaded when the first one opens. */
export class Editor {
  readonly #session: Session;
  readonly handlers: Handlers<never>;

  constructor(private readonly host: Host) {
    this.#session = new Session(host);
    const bound = Object.entries(HANDLERS).map(([name, handler]): [string, Handlers<never>[string]] => [
      name,
      (_sheet, control, event) => handler(this.#session, control, event),
    ]);
    this.handlers = Object.fromEntries(bound);
  }

  async context(): Promise<object> {
    const { host } = this;
    const memory = this.#session;
    const [library] = await Promise.all([loadLibrary(), partialsLoaded()]);
    const item = itemStateOf(host.document);
    const standing = standingView(host, library);
    const root = rootOf(item.type, item);
    const mistakes = host.isEditable ? mistakesIn(item, library) : [];
    const drawing: Drawing = { item, library, memory, mistakes, rootId: host.id };
    if (!host.isEditable) return { standing, preview: await previewView(drawing, memory.trial) };

    const current = (host.tabGroups.primary ??= "basics");
    const tab = (id: string): object => ({ id, label: t(`Editor.tab.${id}`), active: id === current });
    const panels = tabsOf(item.type, root).map(({ id, ...section }) => ({
      ...tab(id),
      beckons: [...section.common, ...section.rare].some((spot) => isFlawed(spot, drawing)),
      section: sectionView(section, "", drawing),
      first: id === "basics",
    }));
    const untouched = childrenOf(root).every((spot) => isDefault(spot) || ["slug", "description"].includes(spot.path));
    const blank = item.type === "move" ? isBlank(item) : untouched;
    return {
      standing,
      panels,
      tabs: [...panels, tab("description")],
      describing: current === "description",
      mayUndo: memory.mayUndo,
      blank,
      starters: blank && item.type === "move" && STARTERS.map((id) => ({ id, label: t(`Editor.starter.${id}`) })),
      mistakes: mistakes.map((mistake) => {
        const spot = spotAt(root, mistake.path);
        return { path: mistake.path, place: spot && placeOf(spot), text: mistakeText(mistake) };
      }),
      preview: await previewView(drawing, memory.trial),
    };
  }

  /** Foundry 13 gives item sheets no drops, so each field that takes one is a zone of our own. */
  listen(): void {
    const zoneOf = ({ target }: Event): Element | null => (target as Element).closest("[data-drops]");
    this.host.element.addEventListener("dragover", (event) => zoneOf(event) && event.preventDefault());
    this.host.element.addEventListener(
      "drop",
      (event) => {
        const zone = zoneOf(event);
        if (!zone) return;
        event.preventDefault();
        event.stopImmediatePropagation();
        const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as Record<
          string,
          unknown
        >;
        const { type, uuid } = data;
        if (type === "Item" && typeof uuid === "string") void act(() => drop(this.#session, zone, uuid));
      },
      { capture: true },
    );
    // Enter in a field would submit the whole form. Here it only commits that field.
    this.host.element.addEventListener("keydown", (event) => {
      const field = event.target as HTMLElement;
      if (event.key !== "Enter" || !field.matches("input[type=text][data-change]")) return;
      event.preventDefault();
      field.blur();
      field.focus();
    });
  }

  /** Puts the focus on what has just been added, moved or pointed out. */
  drawn(): void {
    const [path, action] = this.#session.focus.split(" ");
    const place = path && this.host.element.querySelector(`[data-path="${CSS.escape(path)}"]`);
    if (!place) return;
    this.#session.focus = "";
    const wanted = action ? `[data-action=${action}]:enabled` : "input, select, textarea";
    (place.querySelector<HTMLElement>(wanted) ?? place.querySelector<HTMLElement>("button"))?.focus();
  }
}
