import { loadLibrary } from "../../library/library.ts";
import { t } from "../../platform/i18n.ts";
import { SETTINGS } from "../../platform/settings.ts";
import { template } from "../../platform/system.ts";
import { createContent, customise, hideMove, inWorld } from "../../play/content/homebrew.ts";
import type { ItemState } from "../../rules/content/items.ts";
import { COMMON_CATEGORIES } from "../../rules/content/move.ts";
import { queue } from "../../util/queue.ts";
import { Refusal } from "../../util/refusal.ts";
import { dataOf } from "../kit/act.ts";
import { DarkSolAppMixin, type Handlers } from "../kit/window.ts";
import { prompt } from "../prompts/prompt.ts";
import { openLinked } from "../views/item.ts";
import { originalOf, restore } from "./overrides.ts";

interface MoveRow extends Pick<ItemState, "slug" | "name" | "img"> {
  used: boolean;
  /** It is a world item, and so can be edited as it is. */
  own: boolean;
  replaces: boolean;
  note: string | false;
}

interface CommonMovesContext {
  groups: { id: string; label: string; add: string; rows: MoveRow[] }[];
}

async function moveAt(control: HTMLElement): Promise<ItemState<"move">> {
  const move = (await loadLibrary()).findMove(dataOf(control, "key"));
  if (!move) throw new Refusal("itemGone");
  return move;
}

const inTurn = queue();

const HANDLERS: Handlers<CommonMoves> = {
  use: (_window, control) => {
    const hidden = !(control as HTMLInputElement).checked;
    return inTurn(() => hideMove(dataOf(control, "key"), hidden));
  },
  customise: async (_window, control) => openLinked((await customise(await moveAt(control))).uuid),
  restore: async (_window, control) => restore(await moveAt(control)),
  add: async (_window, control) => {
    const category = dataOf(control, "value");
    const made = await prompt({
      title: t("Homebrew.addCommon", { category: t(`Category.${category}`) }),
      confirm: t("Browser.create"),
      fields: () => [{ type: "text", name: "name", label: t("Sheet.name") }],
      submit: (answers) => createContent("move", answers.text("name") ?? "", { category }),
    });
    if (made) await openLinked(made.uuid);
  },
};

/** The moves that every character has: the GM adds, replaces and hides them here. */
class CommonMoves extends DarkSolAppMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["ds-common"],
    window: { resizable: true },
    position: { width: 560, height: 660 },
  };
  static override PARTS = { list: { template: template("homebrew/common"), scrollable: [""] } };

  override get title(): string {
    return t("Setting.commonMoves.name");
  }

  protected override get handlers(): Handlers<never> {
    return HANDLERS;
  }

  protected override async _prepareContext(): Promise<CommonMovesContext> {
    const library = await loadLibrary();
    const hidden = SETTINGS.hiddenMoves.get();
    const position = (move: ItemState): number => {
      const [first = move] = library.versions("move", move.slug);
      return inWorld(first) ? Number.MAX_SAFE_INTEGER : first.sort;
    };
    const moves = library.all("move").sort((a, b) => position(a) - position(b));
    const categories = [...COMMON_CATEGORIES, ...(SETTINGS.expedition.get() ? ["expedition"] : [])];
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

let window: CommonMoves | undefined;

export async function openCommonMoves(): Promise<void> {
  await (window ??= new CommonMoves()).render({ force: true });
}
