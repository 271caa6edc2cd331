import { loadLibrary } from "../../library/library.ts";
import { template } from "../../platform/system.ts";
import { type Ask, type PlanChoices, withPick } from "../../rules/advancement/asks.ts";
import type { ItemPlan } from "../../rules/advancement/plan.ts";
import type { Library } from "../../rules/content/library.ts";
import { applyCharterPick, CHARTER_PICKS, charterPicksView } from "../followings/charter-picks.ts";
import { dataOf } from "../kit/act.ts";
import { DarkSolAppMixin, type Handlers } from "../kit/window.ts";
import { askView } from "./ask-view.ts";

/** The partials that draw a chooser's asks and followings. */
export const CHOOSER_TEMPLATES = [
  ...["ask", "tile", "followings"].map((name) => template(`creation/${name}`)),
  CHARTER_PICKS,
];

/** A window in which a plan's asks are answered. */
export abstract class PlanWindow<T extends PlanChoices> extends DarkSolAppMixin(
  foundry.applications.api.ApplicationV2,
) {
  abstract choices: T;
  /** By ask: the group of options that is in view. */
  readonly browsing = new Map<string, string>();

  abstract plan(library: Library): ItemPlan;

  async change(choices: T): Promise<void> {
    this.choices = choices;
    await this.render();
  }

  protected askViews(asks: Ask[], library: Library): Promise<object[]> {
    return Promise.all(asks.map((ask) => askView(ask, this.choices, library, this.browsing.get(ask.id))));
  }

  protected followingViews({ charters }: ItemPlan): object[] {
    return charters.map((charter) => {
      const founding = this.choices.followings[charter.slug] ?? {};
      return {
        slug: charter.slug,
        charter: charter.name,
        name: founding.name,
        picks: charterPicksView(charter, founding),
      };
    });
  }
}

async function editFollowing(window: PlanWindow<PlanChoices>, control: HTMLElement, naming: boolean): Promise<void> {
  const slug = dataOf(control, "charter");
  const charter = (await loadLibrary()).find("charter", slug);
  if (!charter) return;
  const { choices } = window;
  const before = choices.followings[slug] ?? {};
  const after = naming
    ? { ...before, name: (control as HTMLInputElement).value }
    : applyCharterPick(charter, before, control);
  await window.change({ ...choices, followings: { ...choices.followings, [slug]: after } });
}

export const CHOOSER_HANDLERS: Handlers<PlanWindow<PlanChoices>> = {
  pick: async (window, control) => {
    const { value, checked } = control as HTMLInputElement;
    const id = dataOf(control, "ask");
    const ask = window.plan(await loadLibrary()).asks.find((known) => known.id === id);
    if (ask) await window.change(withPick(window.choices, ask, value, checked));
  },
  browse: (window, control) => {
    window.browsing.set(dataOf(control, "ask"), dataOf(control, "value"));
    return window.render();
  },
  charterPick: (window, control) => editFollowing(window, control, false),
  followingName: (window, control) => editFollowing(window, control, true),
};
