import type { Data } from "../../data/objects.ts";
import { allowOptions } from "../../data/strict.ts";
import { h } from "../core/dom.ts";

export interface EmbedConfig {
  values: string[];
  inline?: boolean;
  caption?: boolean;
  cite?: boolean;
  label?: string;
}

/** The words in the brackets of `@Embed[…]`: `key=value` pairs, and bare values, of which the first is the UUID. */
export function parseEmbed(raw: string): EmbedConfig & { uuid?: string } {
  const config: Data & EmbedConfig = { values: [] };
  for (const [, key, text = ""] of raw.matchAll(/(?:([^\s="]+)=)?("[^"]*"|\S+)/g)) {
    if (key) config[key] = /^(true|false)$/.test(text) ? text === "true" : text.replace(/^"|"$/g, "");
    else config.values.push(text);
  }
  config.uuid ??= config.values.shift();
  config.inline ??= config.values.includes("inline");
  allowOptions("@Embed", config, ["values", "uuid", "inline", "caption", "cite", "label"]);
  return config;
}

/** It names the document whoever is looking, since no source says that Foundry tests their access. */
export function frameEmbed(
  content: HTMLElement,
  { uuid, name }: { uuid: string; name: string },
  { inline, caption = true, cite = true, label }: EmbedConfig,
): HTMLElement {
  const captions = [
    caption && h("strong.embed-caption", {}, label || name),
    cite && h("cite", {}, h("a.content-link", { "data-link": "", "data-uuid": uuid }, name)),
  ];
  const framed = inline
    ? h("section.content-embed", {}, content)
    : h("figure.content-embed", {}, content, (caption || cite) && h("figcaption", {}, ...captions));
  return h("document-embed", { uuid }, framed);
}
