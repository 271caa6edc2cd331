import { dependentsOf } from "../../authoring/override/dependents.ts";
import { dutiesOf, lossesOf } from "../../authoring/override/duties.ts";
import { itemStateOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import type { GameItem } from "../../platform/documents.ts";
import { listNames, t } from "../../platform/i18n.ts";
import { hideMove } from "../../play/content/homebrew.ts";
import { inPlace, originalOf, overridesOf, restoreOriginal, takePlace } from "../../play/content/overrides.ts";
import type { ItemState } from "../../rules/content/items.ts";
import { prompt } from "../kit/prompt.ts";
import { render } from "../kit/templates.ts";
import { dutyText, lossTexts } from "../views/losses.ts";

/* What the GM is told before a change to the content that everyone plays by. */

const pointsPreview = (points: string[], heading?: string) => (): Promise<string> =>
  render("editor/parts/points", { points, heading });

/** Deletes the world's versions of an item, if the GM agrees. Returns whether it did. */
export async function promptRestore(item: ItemState): Promise<boolean> {
  const library = await loadLibrary();
  const [original, count] = [originalOf(item, library), overridesOf(item, library).length];
  if (!original || !count) return false;
  const details = { name: item.name, original: original.name, count };
  const done = await prompt({
    title: t("Homebrew.restore"),
    text: t(count > 1 ? "Homebrew.restoreSeveral" : "Homebrew.restoreText", details),
    confirm: t("Homebrew.restoreConfirm"),
    submit: () => restoreOriginal(item).then(() => true),
  });
  return done ?? false;
}

/** Asks first if anything depends on the move. */
export async function promptHide(move: ItemState<"move">): Promise<void> {
  const library = await loadLibrary();
  const duties = dutiesOf(move, library).filter((duty) => duty === move.occasion || duty === "fight");
  const dependents = dependentsOf(move, library);
  const points = [
    ...duties.map(dutyText),
    ...(dependents.length ? [t("Homebrew.dependents", { names: listNames(dependents) })] : []),
  ];
  const hide = (): Promise<void> => hideMove(move.slug, true);
  if (!points.length) return hide();
  await prompt({
    title: t("Homebrew.hideTitle", { name: move.name }),
    text: t("Homebrew.hideText"),
    confirm: t("Homebrew.hide"),
    preview: pointsPreview(points),
    submit: hide,
  });
}

/** Shows what would be lost if an item took another's place, and does it if the GM agrees. */
export async function promptTakePlace(document: GameItem, other: ItemState): Promise<void> {
  const library = await loadLibrary();
  const next = inPlace(itemStateOf(document), other, library);
  const losses = next.type === "move" && other.type === "move" ? lossTexts(lossesOf(next, other, library)) : [];
  await prompt({
    title: t("Homebrew.replaceTitle", { name: other.name }),
    text: t("Homebrew.replaceText", { name: document.name, other: other.name }),
    confirm: t("Homebrew.replaceConfirm"),
    preview: pointsPreview(losses, "DARKSOL.Homebrew.lost.heading"),
    submit: () => takePlace(document, other),
  });
}
