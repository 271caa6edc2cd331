import { loadLibrary } from "../../library/library.ts";
import { listed, t } from "../../platform/i18n.ts";
import { getSetting } from "../../platform/settings.ts";
import { customise, freeSlug, hideMove, inWorld, originalOf, staleCopies } from "../../play/content/homebrew.ts";
import { familyOf, type ItemState } from "../../rules/content/items.ts";
import type { Library } from "../../rules/content/library.ts";
import { COMMON_CATEGORIES } from "../../rules/content/move.ts";
import { isOneOf } from "../../rules/stats.ts";
import { unique } from "../../util/lists.ts";
import { isObject } from "../../util/shape.ts";
import { promptRestore } from "../browser/common-moves.ts";
import { pickItem } from "../browser/window.ts";
import type { Handlers } from "../kit/controls.ts";
import { openDocument, openSheet } from "../kit/open.ts";
import { promptRefresh } from "./refresh.ts";
import type { EditorState } from "./state.ts";

interface Link {
  action: string;
  label: string;
  uuid?: string;
}

export interface OverrideView {
  links: Link[];
  banners: { text: string; links: Link[] }[];
}

const isCommon = (item: ItemState): boolean =>
  item.type === "move" && (isOneOf(COMMON_CATEGORIES, item.category) || item.category === "expedition");

/** The links and banners atop an item's sheet: what it replaces, what replaces it, and which copies are out of date. */
export function overrideView({ item, sheet: { document, isEditable } }: EditorState, library: Library): OverrideView {
  const gm = game.user.isGM && !document.actor;
  const current = library.find(item.type, item.slug);
  const original = originalOf(item, library);
  const link = (action: string, uuid?: string): Link => ({ action, uuid, label: t(`Homebrew.${action}`) });
  const links: Link[] = [];
  const banners: OverrideView["banners"] = [];

  if (gm && current && current.uuid !== item.uuid) {
    banners.push({ text: t("Homebrew.replaced", { name: current.name }), links: [link("open", current.uuid)] });
  } else if (gm && original && inWorld(item)) {
    const text = t(inWorld(original) ? "Homebrew.replacesWorldItem" : "Homebrew.replaces", { name: original.name });
    banners.push({ text, links: [link("separate"), ...(inWorld(original) ? [] : [link("restore")])] });
  } else if (gm && isEditable && !original) links.push(link("replace"));
  if (gm && document.pack && !(current && inWorld(current))) links.push(link("customise"));

  if (gm && isCommon(item)) {
    if (!getSetting("hiddenMoves").includes(item.slug)) links.push(link("hide"));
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

export const OVERRIDE_HANDLERS: Handlers<EditorState> = {
  customise: async ({ item }) => openSheet(await customise(item)),
  restore: async ({ item }) => {
    const original = originalOf(item, await loadLibrary());
    if (original && (await promptRestore(item))) await openDocument(original.uuid);
  },
  hide: ({ item }) => hideMove(item.slug, true),
  unhide: ({ item }) => hideMove(item.slug, false),
  review: async ({ sheet }) => {
    await promptRefresh(sheet.document);
    await sheet.render();
  },
  replace: async (editor) => {
    const { type } = editor.item;
    const slug = await pickItem({ title: t("Homebrew.replace"), families: [familyOf(type)] });
    if (!slug) return;
    await editor.edit("", ({ value }, { library }) => {
      const replaced = library.find(type, slug);
      if (!isObject(value)) return;
      value.slug = slug;
      // A move that replaces another keeps its category, owner and occasion, and so its place in the game.
      if (replaced?.type === "move")
        Object.assign(value, { category: replaced.category, occasion: replaced.occasion, owner: replaced.owner });
    });
  },
  separate: (editor) =>
    editor.edit("", ({ value }, { item, library }) => {
      if (isObject(value)) value.slug = freeSlug(item.type, item.name, library);
    }),
};
