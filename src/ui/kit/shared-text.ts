import { t } from "../../platform/i18n.ts";
import { mergeWords, mergingBy, type TextMerge } from "../../util/merge.ts";
import type { Control } from "./controls.ts";
import { notify } from "./notify.ts";

function blocksOf(html: string): string[] {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  return Array.from(holder.content.childNodes, (node) =>
    "outerHTML" in node ? String(node.outerHTML) : foundry.utils.escapeHTML(node.textContent ?? ""),
  );
}

/** Two texts with no markup would run together. */
const asBlock = (block: string): string => (/^\s*(<|$)/.test(block) ? block : `<p>${block}</p>`);

/** Rich text is merged by whole paragraphs, lists and secrets, so that its markup stays sound. */
const mergeBlocks = mergingBy(blocksOf, (first, second) =>
  [...first, ...second.filter((block) => !first.includes(block))].map(asBlock),
);

/** How to merge the text of this field with another user's. It tells the user when it has. */
export const mergerFor =
  ({ element }: Control): TextMerge =>
  (base, theirs, mine) => {
    const isRich = element.localName === "prose-mirror";
    const merged = (isRich ? mergeBlocks : mergeWords)(base, theirs, mine);
    if (merged.trim() !== mine.trim()) notify("info", t("Sheet.merged"));
    return merged;
  };

/** The text to store for a field: what was typed, with any changes that another user has stored meanwhile. */
export const mergedText = (control: Control, stored = control.base): string =>
  mergerFor(control)(control.base, stored, control.value);
