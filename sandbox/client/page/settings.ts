import { generation } from "../../data/generation.ts";
import type { Data } from "../../data/objects.ts";
import { BooleanField, NumberField, StringField } from "../../data/value-fields.ts";
import { LOCKS } from "../../protocol.ts";
import { ApplicationV2 } from "../apps/application.ts";
import type { FormDataExtended } from "../apps/form-data.ts";
import { modes, modeSetting } from "../documents/message.ts";
import { type Child, formGroup, h, icon, select } from "../dom.ts";
import type { SettingConfig } from "../settings.ts";
import { game, ui } from "../state.ts";
import { AbstractSidebarTab, showChildren } from "./panel.ts";

interface InterfaceConfig {
  colorScheme?: { applications?: string; interface?: string };
}

export function applyTheme(): void {
  const { colorScheme } = game.settings.get("core", "uiConfig") as InterfaceConfig;
  document.body.classList.remove("theme-dark", "theme-light");
  document.body.classList.add(`theme-${colorScheme?.applications || "dark"}`);
  document.getElementById("interface")?.setAttribute("class", `themed theme-${colorScheme?.interface || "dark"}`);
}

function showMode(mode: unknown): void {
  const selector = document.querySelector<HTMLSelectElement>("#roll-mode");
  if (selector) selector.value = String(mode);
}

export function registerCoreSettings(): void {
  const choices = Object.keys(modes());
  game.settings.register("core", modeSetting(), {
    type: new StringField({ required: true, choices, initial: choices[0] }),
    onChange: showMode,
  });
  game.settings.register("core", LOCKS, {
    scope: "world",
    type: Object,
    default: {},
    onChange: () => ui.compendium.render(),
  });
  game.settings.register("core", "uiConfig", {
    type: Object,
    default: { colorScheme: { applications: "", interface: "" } },
    onChange: applyTheme,
  });
}

function controlFor(name: string, { namespace, key, type, choices }: SettingConfig): HTMLElement {
  const value = game.settings.get(namespace, key);
  if (type === Boolean || type instanceof BooleanField)
    return h("input", { type: "checkbox", name, checked: value === true });
  const isNumber = type === Number || type instanceof NumberField;
  const listed =
    choices ?? (type instanceof StringField ? (type.choices as Record<string, string> | undefined) : undefined);
  if (!listed) return h("input", { type: isNumber ? "number" : "text", name, value: String(value) });
  const options = Object.entries(listed).map(([choice, label]): [string, string] => [
    Array.isArray(listed) ? label : choice,
    game.i18n.localize(label),
  ]);
  return select({ name, "data-dtype": isNumber && "Number" }, options, String(value));
}

async function save(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  let reload = false;
  for (const [id, { namespace, key, requiresReload = false }] of game.settings.settings) {
    if (!(id in object) || object[id] === game.settings.get(namespace, key)) continue;
    await game.settings.set(namespace, key, object[id]);
    reload ||= requiresReload;
  }
  if (reload) location.reload();
}

export class SettingsConfig extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    position: { width: 560 },
    form: { handler: save, closeOnSubmit: true },
    window: { title: "Game Settings", icon: "fa-solid fa-gears", contentClasses: ["standard-form", "scrollable"] },
  };

  protected override async _renderHTML(): Promise<Child[]> {
    const text = (key = ""): string => game.i18n.localize(key);
    const menus = [...game.settings.menus].filter(([, { restricted }]) => game.user.isGM || !restricted);
    const settings = [...game.settings.settings].filter(
      ([, { config, scope }]) => config && (game.user.isGM || scope !== "world"),
    );
    return [
      ...menus.map(([id, { name, label, hint, type: Menu }]) => {
        const onclick = (): unknown => new Menu().render({ force: true });
        return formGroup(
          text(name),
          h("button", { type: "button", "data-key": id, "aria-label": text(label), onclick }, text(label)),
          text(hint),
        );
      }),
      ...settings.map(([id, config]) => formGroup(text(config.name), controlFor(id, config), text(config.hint))),
      h("footer.form-footer", {}, h("button", { type: "submit" }, icon("floppy-disk"), "Save Changes")),
    ];
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    showChildren(result, content);
  }
}

function switchTheme(): Promise<unknown> {
  const theme = document.body.classList.contains("theme-dark") ? "light" : "dark";
  return game.settings.set("core", "uiConfig", { colorScheme: { applications: theme, interface: theme } });
}

export class Settings extends AbstractSidebarTab {
  static override tabName = "settings";

  protected override async _renderHTML(): Promise<Child[]> {
    const button = (name: string, picture: string, label: string, onclick: () => unknown): HTMLElement =>
      h("button", { type: "button", "data-app": name, onclick }, icon(picture), label);
    const about = `Version ${game.system.version}, in a sandbox that stands in for Foundry VTT ${generation()}.`;
    return [
      h("section.info", {}, h("h4.divider", {}, game.system.title), h("p.hint", {}, about)),
      h(
        "section.settings.flexcol",
        {},
        button("configure", "gears", "Game Settings", () => new SettingsConfig().render({ force: true })),
        button("theme", "circle-half-stroke", "Light or dark theme", switchTheme),
      ),
      h("section.documentation.flexcol"),
      h(
        "section.access.flexcol",
        {},
        button("logout", "door-open", "Log Out", () => location.assign("/join")),
      ),
    ];
  }
}
