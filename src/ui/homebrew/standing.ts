import { itemStateOf } from "../../data/read.ts";
import { loadLibrary, type Library } from "../../library/library.ts";
import { listed, t } from "../../platform/i18n.ts";
import { SETTINGS } from "../../platform/settings.ts";
import { customise, freeSlug, hideMove, inWorld, staleCopies } from "../../play/content/homebrew.ts";
import type { ItemState } from "../../rules/actors/items.ts";
import { COMMON_CATEGORIES } from "../../rules/content/move.ts";
import { familyOf } from "../../authoring/editor/senses.ts";
import { isObject } from "../../util/shape.ts";
import { isOneOf } from "../../rules/stats.ts";
import { unique } from "../../rules/sum.ts";
import { confirm } from "../prompts/prompt.ts";
import { openLinked } from "../views/item.ts";
import type { Handlers } from "../kit/window.ts";
import { pickItem } from "./browser.ts";
import { promptRefresh } from "./refresh.ts";
import type { Host, Session } from "./session.ts";

interface Link {
  action: string;
  label: string;
  uuid?: string;
}

export const isCommon = (item: ItemState): boolean =>
  item.type === "move" && (isOneOf(COMMON_CATEGORIES, item.category) || item.category === "expedition");

/** The item whose place this one has taken. */
export function originalOf(item: ItemState, library: Library): ItemState | undefined {
  const versions = library.versions(item.type, item.slug);
  return versions[versions.findIndex(({ uuid }) => uuid === item.uuid) - 1];
}

/** Deletes the world's version, once the GM has agreed. */
export async function restore(item: ItemState): Promise<boolean> {
  const original = originalOf(item, await loadLibrary());
  if (!original || !inWorld(item)) return false;
  const details = { name: item.name, original: original.name };
  const agreed = await confirm(t("Homebrew.restore"), t("Homebrew.restoreText", details), t("Homebrew.restoreConfirm"));
  if (agreed) await game.items.get(item.id)?.delete();
  return agreed;
}

/** How an item stands in the world: what it replaces, what replaces it, and which copies have fallen behind. */
export function standingView({ document, isEditable }: Host, library: Library): object {
  const item = itemStateOf(document);
  const gm = game.user.isGM && !document.actor;
  const current = library.find(item.type, item.slug);
  const original = originalOf(item, library);
  const link = (action: string, uuid?: string): Link => ({ action, uuid, label: t(`Homebrew.${action}`) });
  const links: Link[] = [];
  const banners: { text: string; links: Link[] }[] = [];

  if (gm && current && current.uuid !== item.uuid) {
    banners.push({ text: t("Homebrew.replaced", { name: current.name }), links: [link("open", current.uuid)] });
  } else if (gm && original && inWorld(item)) {
    const text = t(inWorld(original) ? "Homebrew.replacesTwin" : "Homebrew.replaces", { name: original.name });
    banners.push({ text, links: [link("separate"), ...(inWorld(original) ? [] : [link("restore")])] });
  } else if (gm && isEditable && !original) links.push(link("replace"));
  if (gm && document.pack && !(current && inWorld(current))) links.push(link("customise"));

  if (gm && isCommon(item)) {
    if (!SETTINGS.hiddenMoves.get().includes(item.slug)) links.push(link("hide"));
    else banners.push({ text: t("Homebrew.hidden"), links: [link("unhide")] });
  }
  const stale = staleCopies(document, library);
  if (stale.length) {
    const names = listed(unique(stale.map(({ actor }) => actor.name)));
    banners.push({
      text: t(document.actor ? "Homebrew.differs" : "Homebrew.stale", { names }),
      links: [link("review")],
    });
  }
  return { links, banners };
}

const itemOf = ({ host }: Session): ItemState => itemStateOf(host.document);

export const STANDING_HANDLERS: Handlers<Session> = {
  customise: async (session) => openLinked((await customise(itemOf(session))).uuid),
  restore: async (session) => {
    const original = originalOf(itemOf(session), await loadLibrary());
    if (original && (await restore(itemOf(session)))) await openLinked(original.uuid);
  },
  hide: (session) => hideMove(itemOf(session).slug, true),
  unhide: (session) => hideMove(itemOf(session).slug, false),
  review: async ({ host }) => {
    await promptRefresh(host.document);
    await host.render();
  },
  replace: async (session) => {
    const { type } = itemOf(session);
    const slug = await pickItem({ title: t("Homebrew.replace"), families: [familyOf(type)] });
    if (!slug) return;
    await session.edit("", ({ value }, { library }) => {
      const replaced = library.find(type, slug);
      if (!isObject(value)) return;
      value.slug = slug;
      // It is listed, and called for, wherever the other was.
      if (replaced?.type === "move")
        Object.assign(value, { category: replaced.category, occasion: replaced.occasion, owner: replaced.owner });
    });
  },
  separate: (session) =>
    session.edit("", ({ value }, { item, library }) => {
      if (isObject(value)) value.slug = freeSlug(item.type, item.name, library);
    }),
};
