import { itemStateOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { listed, t } from "../../platform/i18n.ts";
import { SETTINGS } from "../../platform/settings.ts";
import { customise, freeSlug, hideMove, inWorld, staleCopies } from "../../play/content/homebrew.ts";
import { familyOf, type ItemState } from "../../rules/content/items.ts";
import type { Library } from "../../rules/content/library.ts";
import { COMMON_CATEGORIES } from "../../rules/content/move.ts";
import { isOneOf } from "../../rules/stats.ts";
import { unique } from "../../util/lists.ts";
import { isObject } from "../../util/shape.ts";
import type { Handlers } from "../kit/window.ts";
import { confirm } from "../prompts/prompt.ts";
import { openLinked } from "../views/item.ts";
import { pickItem } from "./browser.ts";
import type { EditorSheet, EditorState } from "./editor-state.ts";
import { promptRefresh } from "./refresh.ts";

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

/** The item that this one overrides, if any. */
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

/** The links and banners atop an item's sheet: what it replaces, what replaces it, and which copies are out of date. */
export function overrideView({ document, isEditable }: EditorSheet, library: Library): OverrideView {
  const item = itemStateOf(document);
  const gm = game.user.isGM && !document.actor;
  const current = library.find(item.type, item.slug);
  const original = originalOf(item, library);
  const link = (action: string, uuid?: string): Link => ({ action, uuid, label: t(`Homebrew.${action}`) });
  const links: Link[] = [];
  const banners: OverrideView["banners"] = [];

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

const itemOf = ({ sheet }: EditorState): ItemState => itemStateOf(sheet.document);

export const OVERRIDE_HANDLERS: Handlers<EditorState> = {
  customise: async (editor) => openLinked((await customise(itemOf(editor))).uuid),
  restore: async (editor) => {
    const original = originalOf(itemOf(editor), await loadLibrary());
    if (original && (await restore(itemOf(editor)))) await openLinked(original.uuid);
  },
  hide: (editor) => hideMove(itemOf(editor).slug, true),
  unhide: (editor) => hideMove(itemOf(editor).slug, false),
  review: async ({ sheet }) => {
    await promptRefresh(sheet.document);
    await sheet.render();
  },
  replace: async (editor) => {
    const { type } = itemOf(editor);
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
