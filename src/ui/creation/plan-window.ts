import { loadLibrary } from "../../library/library.ts";
import { type Founding, type PlanChoices, withPick } from "../../rules/advancement/asks.ts";
import type { ItemPlan } from "../../rules/advancement/plan.ts";
import type { Charter } from "../../rules/content/charter.ts";
import type { Library } from "../../rules/content/library.ts";
import type { Control, Handler, Handlers } from "../kit/controls.ts";
import { DarkSolWindow } from "../kit/window.ts";
import { applyCharterPick, type CharterPicksView, charterPicksView } from "../views/charter-picks.ts";
import { type AskView, askView } from "./asks.ts";

/** For the partials "ds-ask" and "ds-new-followings". */
export interface PlanView {
  asks: AskView[];
  followings: { slug: string; charter: string; name?: string; picks: CharterPicksView }[];
}

/** A window in which a plan's asks are answered: guided creation, or an improvement. */
export abstract class PlanWindow<T extends PlanChoices = PlanChoices> extends DarkSolWindow {
  protected override readonly autofocus = ".ds-step > header";

  abstract choices: T;
  /** By ask: the group of options that is in view. */
  readonly browsing = new Map<string, string>();

  abstract plan(library: Library): ItemPlan;

  async change(choices: T): Promise<void> {
    this.choices = choices;
    await this.render();
  }

  protected async planView(
    { asks, charters }: Pick<ItemPlan, "asks" | "charters">,
    library: Library,
  ): Promise<PlanView> {
    return {
      asks: await Promise.all(asks.map((ask) => askView(ask, this.choices, library, this.browsing.get(ask.id)))),
      followings: charters.map((charter) => {
        const founding = this.choices.followings[charter.slug] ?? {};
        return {
          slug: charter.slug,
          charter: charter.name,
          name: founding.name,
          picks: charterPicksView(charter, founding),
        };
      }),
    };
  }
}

/** A handler that edits the following to be founded under the charter around its control. */
const editingFollowing =
  (edit: (charter: Charter, before: Founding, control: Control) => Founding): Handler<PlanWindow> =>
  async (window, control) => {
    const charter = (await loadLibrary()).find("charter", control.data("charter"));
    if (!charter) return;
    const { choices } = window;
    const after = edit(charter, choices.followings[charter.slug] ?? {}, control);
    await window.change({ ...choices, followings: { ...choices.followings, [charter.slug]: after } });
  };

export const PLAN_HANDLERS: Handlers<PlanWindow> = {
  pick: async (window, control) => {
    const { value, checked } = control;
    const ask = window.plan(await loadLibrary()).asks.find(({ id }) => id === control.data("ask"));
    if (ask) await window.change(withPick(window.choices, ask, value, checked));
  },
  browse: (window, control) => {
    window.browsing.set(control.data("ask"), control.data("value"));
    return window.render();
  },
  charterPick: editingFollowing(applyCharterPick),
  followingName: editingFollowing((_charter, before, { value }) => ({ ...before, name: value })),
};
