import { docOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { type GameActor, newId } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { houseRules } from "../../platform/settings.ts";
import { template } from "../../platform/system.ts";
import { world } from "../../play/world.ts";
import { noChoices, type PlanChoices } from "../../rules/advancement/asks.ts";
import { fillFollowings, gapsIn } from "../../rules/advancement/gaps.ts";
import { planImprovement } from "../../rules/advancement/improve.ts";
import {
  improvementCost,
  type ImprovementOffer,
  improvementOffers,
  isEnding,
} from "../../rules/advancement/improvements.ts";
import type { ItemPlan } from "../../rules/advancement/plan.ts";
import type { Library } from "../../rules/content/library.ts";
import { requireCharacter } from "../../rules/engine/actors.ts";
import { advancementContext } from "../../rules/engine/characters/context.ts";
import { improve, offerText } from "../../rules/engine/characters/improve.ts";
import { Refusal } from "../../util/refusal.ts";
import { type Handlers, type PartOptions, refreshWindows } from "../kit/window.ts";
import { confirm } from "../prompts/prompt.ts";
import { gapText } from "./ask-view.ts";
import { PlanWindow, CHOOSER_HANDLERS, CHOOSER_TEMPLATES } from "./chooser.ts";

/** A failed save may have changed nothing on the actor, and then nothing else would redraw the sheet. */
function showUnsaved(error: unknown): never {
  refreshWindows();
  throw error;
}

class ImproveWindow extends PlanWindow<PlanChoices> {
  static override DEFAULT_OPTIONS = {
    classes: ["ds-sheet", "ds-creation", "ds-improve"],
    window: { title: "DARKSOL.Record.improvement", resizable: true },
    position: { width: 720, height: 640 },
  };
  static override PARTS = {
    step: { template: template("creation/improve"), templates: CHOOSER_TEMPLATES, scrollable: [""] },
    footer: { template: template("creation/improve-footer") },
  };

  choices = noChoices();
  /** One card however often the button is pressed. */
  readonly #card = newId();

  constructor(
    private readonly actor: GameActor,
    private readonly offer: ImprovementOffer,
  ) {
    super();
  }

  protected override get handlers(): Handlers<never> {
    return { ...CHOOSER_HANDLERS, take: () => this.#take(), surprise: () => this.#surprise() };
  }

  plan(library: Library): ItemPlan {
    return planImprovement(this.offer.improvement, advancementContext(world, docOf(this.actor), library), this.choices)
      .plan;
  }

  protected override async _prepareContext(): Promise<object> {
    const library = await loadLibrary();
    const plan = this.plan(library);
    return {
      rootId: this.id,
      heading: offerText(world, this.offer),
      intro: t("Improve.costs", {
        name: this.actor.name,
        cost: improvementCost(requireCharacter(docOf(this.actor)), houseRules()),
      }),
      asks: await this.askViews(plan.asks, library),
      followings: this.followingViews(plan),
      missing: gapsIn(plan).map(gapText)[0],
    };
  }

  protected override async _onFirstRender(context: object, options: PartOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLElement>(".ds-step > header")?.focus();
  }

  async #surprise(): Promise<void> {
    const followings = fillFollowings(this.plan(await loadLibrary()), Math.random);
    await this.change({ ...this.choices, followings });
  }

  async #take(): Promise<void> {
    const [gap] = game.messages.has(this.#card) ? [] : gapsIn(this.plan(await loadLibrary()));
    if (gap) throw new Refusal("stillToChoose", { text: gapText(gap) });
    if (await improve(world, this.actor.uuid, this.offer.key, this.choices, this.#card).catch(showUnsaved))
      await this.close();
  }
}

/** Takes it at once if there is nothing to decide. Gives its type, once it is taken that way. */
export async function takeImprovement(
  actor: GameActor,
  key: string,
): Promise<ImprovementOffer["improvement"]["type"] | undefined> {
  const context = advancementContext(world, docOf(actor), await loadLibrary());
  const offer = improvementOffers(context).find((known) => known.key === key);
  if (!offer) throw new Refusal("improvementClosed", { name: actor.name });
  const { plan } = planImprovement(offer.improvement, context, noChoices());
  if (plan.asks.length || plan.charters.length) {
    await new ImproveWindow(actor, offer).render({ force: true });
    return undefined;
  }
  const sure = !isEnding(offer.improvement) || (await confirm(actor.name, offerText(world, offer), t("Improve.take")));
  return sure && (await improve(world, actor.uuid, key, noChoices()).catch(showUnsaved))
    ? offer.improvement.type
    : undefined;
}
