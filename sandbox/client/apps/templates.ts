import Handlebars from "handlebars";
import { CORE_TEMPLATES } from "./core-templates.ts";

const compiled = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function fetchTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  const core = CORE_TEMPLATES[path];
  if (core) return Handlebars.compile(core);
  const response = await fetch(`/${path}`);
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

/**
 * Loading a template also registers it as a partial. The typings say that what was retrieved is cached. A partial
 * registered under a template's path stands for that template: the module wfrp4e-core-pl replaces templates so.
 */
export async function getTemplate(path: string, name = path): Promise<Handlebars.TemplateDelegate> {
  const registered = Handlebars.partials[path] as Handlebars.TemplateDelegate | undefined;
  if (registered && name === path) return registered;
  const loading = compiled.get(path) ?? fetchTemplate(path);
  compiled.set(path, loading);
  loading.catch(() => compiled.delete(path));
  const template = await loading;
  Handlebars.registerPartial(name, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<unknown[]> {
  return Promise.all(
    Object.entries(paths).map(([name, path]) => getTemplate(path, Array.isArray(paths) ? path : name)),
  );
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
