import { docOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { type GameActor, resolveLoaded } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { world } from "../../play/world.ts";
import {
  type CharacterDraft,
  type CreationContext,
  type CreationStep,
  draftGaps,
  type DraftPlan,
  fillDraft,
  readDraft,
  stepOf,
} from "../../rules/advancement/draft.ts";
import type { ItemPlan } from "../../rules/advancement/plan.ts";
import type { Library } from "../../rules/content/library.ts";
import { ownActor } from "../../rules/engine/actors.ts";
import { creationContext } from "../../rules/engine/characters/context.ts";
import { finishDraft } from "../../rules/engine/characters/create.ts";
import { KIT_MATERIALS } from "../../rules/gear/custom-weapon.ts";
import { Refusal } from "../../util/refusal.ts";
import type { Control, Handlers } from "../kit/controls.ts";
import { notifyOnError } from "../kit/notify.ts";
import { openSheet } from "../kit/open.ts";
import { confirm } from "../kit/prompt.ts";
import { scrollingPart, templatePart } from "../kit/templates.ts";
import { openWindow } from "../kit/window.ts";
import { promptCustomWeapon } from "../prompts/custom-weapon.ts";
import { startDraft, storedDraft, storeDraft } from "./drafts.ts";
import { PLAN_HANDLERS, type PlanView, PlanWindow } from "./plan-window.ts";
import {
  type CreationHeaderView,
  creationHeaderView,
  draftGapText,
  type StepContext,
  stepKey,
  stepsOf,
  type StepView,
  stepView,
} from "./steps.ts";

interface CreationView extends PlanView, StepView {
  header: CreationHeaderView;
  heading: string;
  intro: string;
  needsTheme: boolean;
  /** The first thing that is still to choose. */
  missing?: string;
  first: boolean;
  last: boolean;
}

function withTyped(draft: CharacterDraft, { input: { name, value } }: Control): CharacterDraft {
  return name === "name" ? { ...draft, name: value } : { ...draft, looks: { ...draft.looks, other: value } };
}

const HANDLERS: Handlers<CreationWindow> = {
  ...PLAN_HANDLERS,
  go: (window, control) => window.go(control.data("value") as CreationStep),
  back: (window) => window.turn(-1),
  next: (window) => window.turn(1),
  // Text is stored as it is typed, since closing the window raises no change event.
  type: (window, control) => window.store(withTyped(window.choices, control)),
  write: (window, control) => window.change(withTyped(window.choices, control)),
  name: (window, { value }) => window.change({ ...window.choices, name: value }),
  look: (window, control) =>
    window.change({ ...window.choices, looks: { ...window.choices.looks, [control.data("key")]: control.value } }),
  player: (window, { value }) => window.change({ ...window.choices, player: value }),
  build: async (window, control) => {
    const place = control.data("value");
    const weapon = await promptCustomWeapon(KIT_MATERIALS);
    if (!weapon || !window.rendered) return;
    await window.change({ ...window.choices, weapons: { ...window.choices.weapons, [place]: weapon } });
    window.element.querySelector<HTMLElement>(`[data-action=build][data-value="${place}"]`)?.focus();
  },
  surprise: async (window) => {
    const context = window.context(await loadLibrary());
    await window.go("review", fillDraft(window.choices, context, Math.random));
  },
  cancel: async (window) => {
    const begun = Object.keys(window.choices.picks).length > 0 || window.choices.name;
    if (begun && !(await confirm(t("Creation.discardTitle"), t("Creation.discardText"), t("Creation.discard")))) return;
    await window.discard();
  },
  finish: (window) => window.finish(),
};

class CreationWindow extends PlanWindow<CharacterDraft> {
  static override DEFAULT_OPTIONS = {
    classes: ["ds-sheet", "ds-creation"],
    window: { title: "DARKSOL.Creation.title", resizable: true },
    position: { width: 880, height: 780 },
  };
  static override PARTS = {
    header: templatePart("creation/header"),
    step: scrollingPart("creation/step"),
    footer: templatePart("creation/footer"),
  };

  protected override readonly handlers = HANDLERS;
  #finishing = false;
  /** What the last render read of the world. */
  #rendered: unknown[] = [];

  constructor(
    public choices: CharacterDraft,
    readonly actor?: GameActor,
  ) {
    super();
  }

  context(library: Library): CreationContext {
    return creationContext(world, library, this.actor && docOf(this.actor));
  }

  #inputs(library: Library): unknown[] {
    const { played, led } = this.context(library);
    return [library, JSON.stringify([played, led])];
  }

  /** Most of what other users do has no bearing on a draft. */
  override redraw(): void {
    void notifyOnError(async () => {
      const changed = this.#inputs(await loadLibrary()).some((input, i) => input !== this.#rendered[i]);
      if (changed && this.rendered) await this.render();
    });
  }

  #read(library: Library): DraftPlan {
    return readDraft(this.choices, this.context(library));
  }

  plan(library: Library): ItemPlan {
    return this.#read(library).plan;
  }

  store(draft: CharacterDraft): Promise<void> {
    this.choices = draft;
    return storeDraft(this.actor, draft);
  }

  override async change(draft: CharacterDraft): Promise<void> {
    await this.store(draft);
    await this.render();
  }

  /** The new step's heading takes the focus, so that the next Tab reaches its first choice. */
  async go(step: CreationStep, draft = this.choices): Promise<void> {
    await this.change({ ...draft, step });
    this.element.querySelector(".ds-step")?.scrollTo(0, 0);
    this.element.querySelector<HTMLElement>(this.autofocus)?.focus();
  }

  async turn(by: 1 | -1): Promise<void> {
    const steps = stepsOf(this.#read(await loadLibrary()));
    await this.go(steps[steps.indexOf(this.choices.step) + by] ?? this.choices.step);
  }

  async discard(): Promise<void> {
    await this.close();
    await storeDraft(this.actor);
  }

  async finish(): Promise<void> {
    if (this.#finishing) return;
    this.#finishing = true;
    try {
      const [gap] = draftGaps(this.choices, this.#read(await loadLibrary()));
      if (gap) throw new Refusal("stillToChoose", { text: draftGapText(gap) });
      const uuid = await finishDraft(world, this.choices, this.actor?.uuid);
      const made = uuid && resolveLoaded(uuid);
      if (!made) return;
      await this.discard();
      await openSheet(made);
    } finally {
      this.#finishing = false;
    }
  }

  protected override async _prepareContext(): Promise<CreationView> {
    const library = await loadLibrary();
    this.#rendered = this.#inputs(library);
    const draftPlan = this.#read(library);
    const steps = stepsOf(draftPlan);
    if (!steps.includes(this.choices.step)) this.choices = { ...this.choices, step: "review" };
    const draft = this.choices;
    const { step } = draft;
    const gaps = draftGaps(draft, draftPlan);
    const context: StepContext = { draft, draftPlan, gaps, library, isNew: !this.actor };
    const asks = draftPlan.plan.asks.filter(({ kind }) => stepOf(kind) === step);
    const charters = step === "following" ? draftPlan.plan.charters : [];
    const last = step === "review";
    return {
      ...(await stepView(context)),
      ...(await this.planView({ asks, charters }, library)),
      header: creationHeaderView(context),
      heading: t(`Creation.step.${stepKey(step, draftPlan)}`),
      intro: t(`Creation.intro.${stepKey(step, draftPlan)}`),
      needsTheme: !draftPlan.theme && ["stats", "moves", "gear"].includes(step),
      missing: gaps.filter((gap) => last || gap.step === step).map(draftGapText)[0],
      first: step === steps[0],
      last,
    };
  }
}

export async function showCreation(actor?: GameActor): Promise<void> {
  if (actor) ownActor(world, actor.uuid);
  const library = await loadLibrary();
  await openWindow(
    `creation ${actor?.id}`,
    () => new CreationWindow(storedDraft(actor) ?? startDraft(actor, library), actor),
  );
}
