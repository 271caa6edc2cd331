import { docOf, itemsOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { type GameActor, newId, resolveLoaded } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import { world } from "../../play/world.ts";
import { draftOf } from "../../rules/advancement/by-hand.ts";
import {
  type CharacterDraft,
  characterDraftShape,
  type CreationStep,
  draftGaps,
  type DraftPlan,
  fillDraft,
  newDraft,
  readDraft,
  stepOf,
} from "../../rules/advancement/draft.ts";
import type { ItemPlan } from "../../rules/advancement/plan.ts";
import type { Library } from "../../rules/content/library.ts";
import { ownActor, requireCharacter } from "../../rules/engine/actors.ts";
import { creationContext } from "../../rules/engine/characters/context.ts";
import { finishDraft } from "../../rules/engine/characters/create.ts";
import { Refusal } from "../../util/refusal.ts";
import { parse, ShapeError } from "../../util/shape.ts";
import { act, dataOf } from "../kit/act.ts";
import type { Handlers, PartOptions } from "../kit/window.ts";
import { promptCustomWeapon } from "../prompts/custom-weapon.ts";
import { confirm } from "../prompts/prompt.ts";
import { PlanWindow, CHOOSER_HANDLERS, CHOOSER_TEMPLATES } from "./chooser.ts";
import { storedDraft, storeDraft } from "./drafts.ts";
import { draftGapText, railView, type Sitting, stepName, stepsOf, stepView } from "./steps.ts";

const windows = new Map<string, CreationWindow>();

class CreationWindow extends PlanWindow<CharacterDraft> {
  static override DEFAULT_OPTIONS = {
    classes: ["ds-sheet", "ds-creation"],
    window: { title: "DARKSOL.Creation.title", resizable: true },
    position: { width: 880, height: 780 },
  };
  static override PARTS = {
    rail: { template: template("creation/rail") },
    step: {
      template: template("creation/step"),
      templates: [...CHOOSER_TEMPLATES, ...["identity", "review", "rows"].map((name) => template(`creation/${name}`))],
      scrollable: [""],
    },
    footer: { template: template("creation/footer") },
  };

  #finishing = false;
  /** What the last redraw read of the world. */
  #seen: unknown[] = [];

  constructor(
    public choices: CharacterDraft,
    readonly actor?: GameActor,
  ) {
    super();
  }

  protected override get handlers(): Handlers<never> {
    return HANDLERS;
  }

  #world(library: Library): unknown[] {
    const { played, led } = creationContext(world, library, this.actor && docOf(this.actor));
    return [library, JSON.stringify([played, led])];
  }

  /** The rest of the table is busy too, and most of what it does has no bearing on a draft. */
  override refresh(): void {
    void act(async () => {
      const changed = this.#world(await loadLibrary()).some((part, i) => part !== this.#seen[i]);
      if (changed && this.rendered) await this.render();
    });
  }

  making(library: Library): DraftPlan {
    return readDraft(this.choices, creationContext(world, library, this.actor && docOf(this.actor)));
  }

  plan(library: Library): ItemPlan {
    return this.making(library).plan;
  }

  #keep(draft: CharacterDraft): Promise<void> {
    this.choices = draft;
    return storeDraft(this.actor?.id ?? "", draft);
  }

  override async change(draft: CharacterDraft): Promise<void> {
    await this.#keep(draft);
    await this.render();
  }

  /** The new step's heading takes the focus, so that the next Tab reaches its first choice. */
  async go(step: CreationStep, draft = this.choices): Promise<void> {
    await this.change({ ...draft, step });
    this.element.querySelector(".ds-step")?.scrollTo(0, 0);
    this.element.querySelector<HTMLElement>(".ds-step > header")?.focus();
  }

  async turn(by: 1 | -1): Promise<void> {
    const steps = stepsOf(this.making(await loadLibrary()));
    await this.go(steps[steps.indexOf(this.choices.step) + by] ?? this.choices.step);
  }

  async discard(): Promise<void> {
    await this.close();
    await storeDraft(this.actor?.id ?? "");
  }

  async finish(): Promise<void> {
    if (this.#finishing) return;
    this.#finishing = true;
    try {
      const [gap] = draftGaps(this.choices, this.making(await loadLibrary()));
      if (gap) throw new Refusal("stillToChoose", { text: draftGapText(gap) });
      const uuid = await finishDraft(world, this.choices, this.actor?.uuid);
      const made = uuid && resolveLoaded(uuid);
      if (!made) return;
      await this.discard();
      await (made.sheet as { render(options: object): Promise<unknown> } | null)?.render({ force: true });
    } finally {
      this.#finishing = false;
    }
  }

  protected override async _prepareContext(): Promise<object> {
    const library = await loadLibrary();
    this.#seen = this.#world(library);
    const making = this.making(library);
    const steps = stepsOf(making);
    if (!steps.includes(this.choices.step)) this.choices = { ...this.choices, step: "review" };
    const draft = this.choices;
    const { step } = draft;
    const gaps = draftGaps(draft, making);
    const sitting: Sitting = { draft, making, gaps, library, fresh: !this.actor };
    const asks = making.plan.asks.filter(({ kind }) => stepOf(kind) === step);
    const last = step === "review";
    return {
      ...(await stepView(sitting)),
      rootId: this.id,
      rail: railView(sitting),
      heading: stepName(step, making),
      intro: t(`Creation.intro.${step === "following" && !making.plan.charters.length ? "jobs" : step}`),
      needsTheme: !making.theme && ["stats", "moves", "gear"].includes(step),
      asks: await this.askViews(asks, library),
      followings: step === "following" && this.followingViews(making.plan),
      missing: gaps.filter((gap) => last || gap.step === step).map(draftGapText)[0],
      first: step === steps[0],
      last,
    };
  }

  /** Text is kept as it is typed, since closing the window raises no change event. */
  protected override async _onFirstRender(context: object, options: PartOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      const control = target as HTMLInputElement;
      if (control.dataset.change === "write") void this.#keep(written(this.choices, control));
    });
    this.element.querySelector<HTMLElement>(".ds-step > header")?.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    windows.delete(this.actor?.id ?? "");
  }
}

function written(draft: CharacterDraft, { name, value }: HTMLInputElement): CharacterDraft {
  return name === "name" ? { ...draft, name: value } : { ...draft, looks: { ...draft.looks, other: value } };
}

const HANDLERS: Handlers<CreationWindow> = {
  ...CHOOSER_HANDLERS,
  go: (window, control) => window.go(dataOf(control, "value") as CreationStep),
  back: (window) => window.turn(-1),
  next: (window) => window.turn(1),
  write: (window, control) => window.change(written(window.choices, control as HTMLInputElement)),
  name: (window, control) => window.change({ ...window.choices, name: (control as HTMLInputElement).value }),
  look: (window, control) => {
    const looks = { ...window.choices.looks, [dataOf(control, "key")]: (control as HTMLInputElement).value };
    return window.change({ ...window.choices, looks });
  },
  player: (window, control) => window.change({ ...window.choices, player: (control as HTMLSelectElement).value }),
  build: async (window, control) => {
    const place = dataOf(control, "value");
    const weapon = await promptCustomWeapon();
    if (!weapon || !window.rendered) return;
    await window.change({ ...window.choices, weapons: { ...window.choices.weapons, [place]: weapon } });
    window.element.querySelector<HTMLElement>(`[data-action=build][data-value="${place}"]`)?.focus();
  },
  surprise: async (window) => {
    const context = creationContext(world, await loadLibrary(), window.actor && docOf(window.actor));
    await window.go("review", fillDraft(window.choices, context, Math.random));
  },
  cancel: async (window) => {
    const begun = Object.keys(window.choices.picks).length > 0 || window.choices.name;
    if (begun && !(await confirm(t("Creation.discardTitle"), t("Creation.discardText"), t("Creation.discard")))) return;
    await window.discard();
  },
  finish: (window) => window.finish(),
};

/** A draft that an older version kept may no longer fit, and is then begun again. */
function resumed(actorId: string): CharacterDraft | undefined {
  const stored = storedDraft(actorId);
  try {
    return stored ? parse(characterDraftShape, stored) : undefined;
  } catch (error) {
    if (error instanceof ShapeError) return undefined;
    throw error;
  }
}

function begun(actor: GameActor | undefined, library: Library): CharacterDraft {
  if (!actor) return newDraft({ id: newId() });
  const context = creationContext(world, library, actor && docOf(actor));
  const draft = { ...draftOf(actor.name, requireCharacter(docOf(actor)), itemsOf(actor), context), id: newId() };
  return { ...draft, step: draftGaps(draft, readDraft(draft, context))[0]?.step ?? "review" };
}

export async function showCreation(actor?: GameActor): Promise<void> {
  if (actor) ownActor(world, actor.uuid);
  const [key, library] = [actor?.id ?? "", await loadLibrary()];
  const window = windows.get(key) ?? new CreationWindow(resumed(key) ?? begun(actor, library), actor);
  windows.set(key, window);
  await window.render({ force: true });
}
