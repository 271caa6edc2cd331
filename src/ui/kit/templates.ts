import type { GameActor, GameItem } from "../../platform/documents.ts";
import { loadFile } from "../../platform/load.ts";
import { template } from "../../platform/system.ts";
import type { Data } from "../../util/paths.ts";

/** A value for a template's `{{#if}}`, which treats all of these as absent. */
export type Maybe<T> = T | false | "" | 0 | null | undefined;

/** Every template in a folder named "parts" is a partial: "cards/parts/blow" is "ds-blow". */
const PARTIALS = Object.fromEntries(
  Object.keys(import.meta.glob("../../../templates/**/parts/*.hbs"))
    .map((path) => path.replace(/^.*\/templates\/|\.hbs$/g, ""))
    .map((name) => [name.replace(/^.*\//, "ds-"), template(name)]),
);

const { getTemplate, renderTemplate } = foundry.applications.handlebars;

/** Foundry keeps a template once it has loaded. With an `id`, it also becomes a partial. */
export const loadTemplate = (path: string, id?: string): Promise<unknown> =>
  loadFile(path, () => getTemplate(path, id));

let loaded: Promise<unknown> | undefined;

/** After a failure, the next call tries again. */
export function loadPartials(): Promise<unknown> {
  loaded ??= Promise.all(Object.entries(PARTIALS).map(([id, path]) => loadTemplate(path, id))).catch(
    (error: unknown) => {
      loaded = undefined;
      throw error;
    },
  );
  return loaded;
}

/** `name` is a path in templates/, without its extension. */
export async function render(name: string, view: unknown): Promise<string> {
  await Promise.all([loadPartials(), loadTemplate(template(name))]);
  return renderTemplate(template(name), view as Data);
}

export type EnrichOptions = foundry.applications.ux.TextEditor.EnrichmentOptions;

/** `document` gives the text its roll data, and is where its relative links start. Secrets show only if asked for. */
export function enrich(html: string, document?: GameActor | GameItem, options: EnrichOptions = {}): Promise<string> {
  if (!html) return Promise.resolve("");
  const context = document && { relativeTo: document, rollData: document.getRollData() };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, { secrets: false, ...options, ...context });
}

/** An entry in a window's `PARTS`. */
export type TemplatePart = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;

export const templatePart = (name: string): TemplatePart => ({ template: template(name) });

/** Its scroll position survives a redraw. Restoring that forces a layout, so use it only for parts that scroll. */
export const scrollingPart = (name: string): TemplatePart => ({ template: template(name), scrollable: [""] });
