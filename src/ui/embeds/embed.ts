import { type GameActor, type GameItem, isActor } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { type EnrichOptions, render } from "../kit/templates.ts";
import { actorEmbedView, itemEmbedView, knownOfEmbedded } from "./views.ts";

/* `@Embed[…]` of an actor or an item, in a journal or any other enriched text. */

export type EmbedConfig = foundry.applications.ux.TextEditor.DocumentHTMLEmbedConfig;
export type EmbedContent = Promise<HTMLElement | HTMLCollection | null>;
export type EmbedElement = foundry.applications.elements.HTMLDocumentEmbedElement;

const darksolElement = (props: Partial<HTMLElement>): HTMLElement =>
  Object.assign(document.createElement("div"), { className: "darksol ds-embed", ...props });

/**
 * `frame` is Foundry's own `toEmbed`. Its caption and citation would give the document's true name to anyone, so it
 * gets only a label that the author wrote, and is not called at all for a secret.
 */
export async function framedEmbed(
  embedded: GameActor | GameItem,
  config: EmbedConfig,
  frame: (config: EmbedConfig) => Promise<HTMLElement | null>,
): Promise<HTMLElement | null> {
  if (knownOfEmbedded(embedded).name)
    return frame({ ...config, cite: false, caption: !!config.label && (config.caption ?? true) });
  return darksolElement({ className: "darksol ds-embed ds-withheld", textContent: t("Embed.withheld") });
}

export async function embedContent(embedded: GameActor | GameItem, options: EnrichOptions = {}): Promise<HTMLElement> {
  const inner = { ...options, secrets: !!options.secrets && embedded.isOwner };
  const view = isActor(embedded) ? await actorEmbedView(embedded, inner) : await itemEmbedView(embedded, inner);
  const element = darksolElement({ innerHTML: await render("embeds/embed", view) });
  // The window around it has actions of its own, so its links work as inline buttons do.
  for (const link of element.querySelectorAll<HTMLElement>("[data-action=open]")) {
    delete link.dataset.action;
    link.dataset.darksol = "open";
  }
  return element;
}
