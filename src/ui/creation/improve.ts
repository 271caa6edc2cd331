import { docOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { type GameActor, newId } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { houseRules } from "../../platform/settings.ts";
import { world } from "../../play/world.ts";
import { noChoices } from "../../rules/advancement/asks.ts";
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
import { confirm } from "../kit/prompt.ts";
import { redrawWindows } from "../kit/redraw.ts";
import { scrollingPart, templatePart } from "../kit/templates.ts";
import { gapText } from "./asks.ts";
import { PLAN_HANDLERS, type PlanView, PlanWindow } from "./plan-window.ts";
import { showCreation } from "./window.ts";

/** A failed save may have changed nothing on the actor, and then nothing else would redraw the sheet. */
function showUnsaved(error: unknown): never {
  redrawWindows("world");
  throw error;
}

class ImproveWindow extends PlanWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["ds-sheet", "ds-creation", "ds-improve"],
    window: { title: "DARKSOL.Record.improvement", resizable: true },
    position: { width: 720, height: 640 },
  };
  static override PARTS = { step: scrollingPart("creation/improve"), footer: templatePart("creation/improve-footer") };

  protected override readonly handlers = {
    ...PLAN_HANDLERS,
    take: () => this.#take(),
    surprise: () => this.#surprise(),
  };
  choices = noChoices();
  /** The id of its card, so that pressing the button again posts no second one. */
  readonly #cardId = newId();

  constructor(
    private readonly actor: GameActor,
    private readonly offer: ImprovementOffer,
  ) {
    super();
  }

  plan(library: Library): ItemPlan {
    const context = advancementContext(world, docOf(this.actor), library);
    return planImprovement(this.offer.improvement, context, this.choices).plan;
  }

  protected override async _prepareContext(): Promise<PlanView & { heading: string; intro: string; missing?: string }> {
    const library = await loadLibrary();
    const plan = this.plan(library);
    const cost = improvementCost(requireCharacter(docOf(this.actor)), houseRules());
    return {
      ...(await this.planView(plan, library)),
      heading: offerText(world, this.offer),
      intro: t("Improve.costs", { name: this.actor.name, cost }),
      missing: gapsIn(plan).map(gapText)[0],
    };
  }

  async #surprise(): Promise<void> {
    const followings = fillFollowings(this.plan(await loadLibrary()), Math.random);
    await this.change({ ...this.choices, followings });
  }

  async #take(): Promise<void> {
    const [gap] = game.messages.has(this.#cardId) ? [] : gapsIn(this.plan(await loadLibrary()));
    if (gap) throw new Refusal("stillToChoose", { text: gapText(gap) });
    if (await improve(world, this.actor.uuid, this.offer.key, this.choices, this.#cardId).catch(showUnsaved))
      await this.close();
  }
}

/** Takes it at once if there is nothing to choose, and otherwise opens a window. */
export async function startImprovement(actor: GameActor, key: string): Promise<void> {
  const context = advancementContext(world, docOf(actor), await loadLibrary());
  const offer = improvementOffers(context).find((known) => known.key === key);
  if (!offer) throw new Refusal("improvementClosed", { name: actor.name });
  const { plan } = planImprovement(offer.improvement, context, noChoices());
  if (plan.asks.length || plan.charters.length) {
    await new ImproveWindow(actor, offer).render({ force: true });
    return;
  }
  if (isEnding(offer.improvement) && !(await confirm(actor.name, offerText(world, offer), t("Improve.take")))) return;
  const taken = await improve(world, actor.uuid, key, noChoices()).catch(showUnsaved);
  if (taken && offer.improvement.type === "secondCharacter") await showCreation();
}
