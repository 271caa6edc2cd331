import { template } from "../../platform/system.ts";

/** The files of templates/parts. Each is the partial "ds-<name>". */
const PARTS = Object.keys(import.meta.glob("../../../templates/parts/*.hbs")).map((path) =>
  path.replace(/^.*\/|\.hbs$/g, ""),
);

let loaded: Promise<unknown> | undefined;

export function partialsLoaded(): Promise<unknown> {
  const paths = Object.fromEntries(PARTS.map((name) => [`ds-${name}`, template(`parts/${name}`)]));
  return (loaded ??= foundry.applications.handlebars.loadTemplates(paths));
}

export async function render(name: string, context: object): Promise<string> {
  await partialsLoaded();
  return foundry.applications.handlebars.renderTemplate(template(name), context as Record<string, unknown>);
}

export function enrich(html: string, owner?: { isOwner: boolean }): Promise<string> {
  if (!html) return Promise.resolve("");
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, { secrets: owner?.isOwner ?? false });
}
