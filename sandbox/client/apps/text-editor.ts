import type { Data } from "../../data/objects.ts";
import { allowOptions, refuseOptions, throwOnRead } from "../../data/strict.ts";
import { closest, dragData, h, icon } from "../core/dom.ts";
import { fromUuid } from "../core/lookup.ts";
import { CONFIG } from "../core/state.ts";
import type { Document } from "../documents/document.ts";

interface Options {
  secrets?: boolean;
  documents?: boolean;
  relativeTo?: Document;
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
    refuseOptions("TextEditor.enrichHTML", options, ["links", "rolls", "rollData", "embeds", "custom"]);
    const holder = document.createElement("template");
    holder.innerHTML = html ?? "";
    if (!options.secrets)
      for (const secret of holder.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const rule of [...(options.documents === false ? [] : [contentLinks]), ...CONFIG.TextEditor.enrichers])
      await enrich(holder.content, rule, options);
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

export function activateContentLinks(): void {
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
