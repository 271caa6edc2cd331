import type { Data } from "../../data/objects.ts";
import { allowOptions, refuseOptions, throwOnRead } from "../../data/strict.ts";
import { closest, dragData, h, icon } from "../core/dom.ts";
import { activateInlineRolls, inlineRolls } from "../core/inline-rolls.ts";
import { fromUuid } from "../core/lookup.ts";
import { CONFIG } from "../core/state.ts";
import type { Document } from "../documents/document.ts";
import { parseEmbed } from "../documents/embed.ts";

interface Options {
  secrets?: boolean;
  documents?: boolean;
  relativeTo?: Document;
  rollData?: Data | (() => Data);
  _embedDepth?: number;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: Options): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): void;
}

const contentLinks: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#[^\]]+)?](?:{([^}]+)})?/g,
  async enricher([, uuid, label], { relativeTo }): Promise<HTMLElement> {
    const target = await fromUuid(uuid, { relative: relativeTo });
    if (!target) return h("a.content-link.broken", {}, icon("link-slash"), label ?? uuid);
    const data = { "data-link": "", "data-uuid": target.uuid, "data-id": target.id, "data-type": target.documentName };
    return h("a.content-link", { draggable: "true", ...data }, icon("link"), label ?? target.name);
  },
};

const MOST_EMBED_DEPTH = 5;

const embeds: Enricher = {
  pattern: /@Embed\[([^\]]+)](?:{([^}]+)})?/gi,
  async enricher([, raw = "", label], options): Promise<HTMLElement | null> {
    const [{ uuid, ...config }, depth] = [parseEmbed(raw), options._embedDepth ?? 0];
    const target = depth < MOST_EMBED_DEPTH && (await fromUuid(uuid, { relative: options.relativeTo }));
    if (!target) return h("p.broken.content-embed", {}, "This document could not be embedded.");
    return target.toEmbed({ ...config, label: label ?? config.label }, { ...options, _embedDepth: depth + 1 });
  },
};

async function enrich(root: DocumentFragment, rule: Enricher, options: Options): Promise<void> {
  allowOptions("an enricher", rule, ["id", "pattern", "enricher", "onRender"]);
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    for (const match of [...text.data.matchAll(rule.pattern)].toReversed()) {
      const element = await rule.enricher(match, options);
      if (!element) continue;
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(rule.id && rule.onRender ? h("enriched-content", { enricher: rule.id }, element) : element);
    }
  }
}

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  /** As in Foundry, this does not sanitise the HTML. */
  static async enrichHTML(html: string | null | undefined, options: Options = {}): Promise<string> {
    refuseOptions("TextEditor.enrichHTML", options, ["links", "rolls", "embeds", "custom"]);
    const holder = document.createElement("template");
    holder.innerHTML = html ?? "";
    if (!options.secrets)
      for (const secret of holder.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    const core = [...(options.documents === false ? [] : [contentLinks]), inlineRolls];
    for (const rule of [...core, ...CONFIG.TextEditor.enrichers, embeds]) await enrich(holder.content, rule, options);
    return holder.innerHTML;
  }

  static getDragEventData(event: DragEvent): Data {
    return dragData(event);
  }
}
throwOnRead(TextEditor, "TextEditor.", ["create"]);

class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

class DocumentEmbed extends HTMLElement {
  connectedCallback(): void {
    void fromUuid(this.getAttribute("uuid")).then((target) => target?.onEmbed(this));
  }
}

export function activateContentLinks(): void {
  activateInlineRolls();
  customElements.define("document-embed", DocumentEmbed);
  customElements.define("enriched-content", EnrichedContent);
  document.body.addEventListener("click", (event) => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    if (uuid) void fromUuid(uuid).then((target) => (target?.sheet ?? target?.parent?.sheet)?.render({ force: true }));
  });
  document.body.addEventListener("dragstart", (event) => {
    const { type, uuid } = closest(event, "a[data-link]")?.dataset ?? {};
    if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
  });
}
