import type { Data } from "../../data/objects.ts";
import { BooleanField, NumberField, StringField } from "../../data/value-fields.ts";
import { ApplicationV2 } from "../apps/application.ts";
import type { FormDataExtended } from "../apps/form-data.ts";
import { type Child, formGroup, h, icon, select } from "../core/dom.ts";
import type { SettingConfig } from "../core/settings.ts";
import { game } from "../core/state.ts";
import { replaceChildren } from "./content.ts";

function controlFor(name: string, { namespace, key, type, choices, range }: SettingConfig): HTMLElement {
  const value = game.settings.get(namespace, key);
  if (type === Boolean || type instanceof BooleanField)
    return h("input", { type: "checkbox", name, checked: value === true });
  const isNumber = type === Number || type instanceof NumberField;
  const listed =
    choices ?? (type instanceof StringField ? (type.choices as Record<string, string> | undefined) : undefined);
  if (!listed) return h("input", { type: isNumber ? "number" : "text", name, value: String(value), ...range });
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
      ...menus.map(([id, { name, label, hint, icon: classes, type: Menu }]) => {
        const onclick = (): unknown => new Menu().render({ force: true });
        return formGroup(
          text(name),
          h(
            "button",
            { type: "button", "data-key": id, "aria-label": text(label), onclick },
            classes && h("i", { class: classes }),
            text(label),
          ),
          text(hint),
        );
      }),
      ...settings.map(([id, config]) => formGroup(text(config.name), controlFor(id, config), text(config.hint))),
      h("footer.form-footer", {}, h("button", { type: "submit" }, icon("floppy-disk"), "Save Changes")),
    ];
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    replaceChildren(result, content);
  }
}
