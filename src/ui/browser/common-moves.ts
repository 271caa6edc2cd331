import { loadLibrary } from "../../library/library.ts";
import { t } from "../../platform/i18n.ts";
import { getSetting } from "../../platform/settings.ts";
import { createContent, customise, hideMove } from "../../play/content/homebrew.ts";
import { originalOf } from "../../play/content/overrides.ts";
import type { ItemState } from "../../rules/content/items.ts";
import { inWorld } from "../../rules/content/library.ts";
import { COMMON_CATEGORIES } from "../../rules/content/move.ts";
import { must } from "../../util/refusal.ts";
import type { Control, Handlers } from "../kit/controls.ts";
import { openSheet } from "../kit/open.ts";
import { prompt } from "../kit/prompt.ts";
import { scrollingPart } from "../kit/templates.ts";
import { DarkSolWindow } from "../kit/window.ts";
import { promptHide, promptRestore } from "./prompts.ts";

interface MoveRow extends Pick<ItemState, "slug" | "name" | "img"> {
  used: boolean;
  /** It is a world item, and so can be edited as it is. */
  own: boolean;
  replaces: boolean;
  note: string | false;
}

interface CommonMovesView {
  groups: { id: string; label: string; add: string; rows: MoveRow[] }[];
}

const moveAt = async (control: Control): Promise<ItemState<"move">> =>
  must((await loadLibrary()).findMove(control.data("key")), "itemGone");

const HANDLERS: Handlers<CommonMoves> = {
  use: async (_window, control) => {
    const shown = control.checked;
    await (shown ? hideMove(control.data("key"), false) : promptHide(await moveAt(control)));
    // The GM may have thought better of it.
    control.input.checked = !getSetting("hiddenMoves").includes(control.data("key"));
  },
  customise: async (_window, control) => openSheet(await customise(await moveAt(control))),
  restore: async (_window, control) => promptRestore(await moveAt(control)),
  add: async (_window, control) => {
    const category = control.data("value");
    const made = await prompt({
      title: t("Homebrew.addCommon", { category: t(`Category.${category}`) }),
      confirm: t("Browser.create"),
      fields: () => [{ type: "text", name: "name", label: t("Sheet.name") }],
      submit: (answers) => createContent("move", answers.text("name"), { category }),
    });
    if (made) await openSheet(made);
  },
};

/** The moves that every character has: the GM adds, replaces and hides them here. */
class CommonMoves extends DarkSolWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["ds-common"],
    window: { title: "DARKSOL.Setting.commonMoves.name", resizable: true },
    position: { width: 560, height: 660 },
  };
  static override PARTS = { list: scrollingPart("browser/common-moves") };

  protected override readonly handlers = HANDLERS;

  protected override async _prepareContext(): Promise<CommonMovesView> {
    const library = await loadLibrary();
    const hidden = getSetting("hiddenMoves");
    const position = (move: ItemState): number => {
      const [first = move] = library.versions("move", move.slug);
      return inWorld(first) ? Number.MAX_SAFE_INTEGER : first.sort;
    };
    const moves = library.all("move").sort((a, b) => position(a) - position(b));
    const categories = [...COMMON_CATEGORIES, ...(getSetting("expedition") ? ["expedition"] : [])];
    const row = (move: ItemState<"move">): MoveRow => {
      const original = inWorld(move) ? originalOf(move, library) : undefined;
      const note = original
        ? t(original.name === move.name ? "Homebrew.customised" : "Homebrew.inPlaceOf", { name: original.name })
        : inWorld(move) && t("Homebrew.added");
      return { ...move, used: !hidden.includes(move.slug), own: inWorld(move), note, replaces: !!original };
    };
    return {
      groups: categories.map((id) => ({
        id,
        label: t(`Category.${id}`),
        add: t("Homebrew.addCommon", { category: t(`Category.${id}`) }),
        rows: moves.filter(({ category }) => category === id).map(row),
      })),
    };
  }
}

const commonMoves = new CommonMoves();

export const openCommonMoves = (): Promise<unknown> => commonMoves.render({ force: true });
