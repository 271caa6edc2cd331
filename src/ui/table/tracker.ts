import { template } from "../../platform/system.ts";
import type { Fight } from "../../play/fight.ts";
import { act, isEcho } from "../kit/act.ts";
import { afterPress, type FocusPlace, makeOperable, placeIn, returnTo } from "../kit/focus.ts";
import { partialsLoaded } from "../kit/templates.ts";
import type { FoundryWindow, PartOptions } from "../kit/window.ts";

export declare class FoundryTracker extends FoundryWindow {
  readonly viewed: Fight | null;
  readonly combats: Fight[];
  protected _getEntryContextOptions(): { name?: string; label?: string }[];
}

/** As Foundry 13 names them, and as 14 does. */
const INITIATIVE_ENTRY = /^(COMBAT\.Combatant|COMBATANT\.ACTIONS\.)(Clear|Reroll)$/;
const workings = (): Promise<typeof import("./fight.ts")> => import("./fight.ts");

/** Foundry's tracker without initiative, rounds or turns. Its rows keep Foundry's hovering, panning and menu. */
class SpotlightTracker extends (foundry.applications.sidebar.tabs.CombatTracker as unknown as typeof FoundryTracker) {
  static override DEFAULT_OPTIONS = {
    actions: {
      darksol(this: FoundryTracker, event: Event, control: HTMLElement): void {
        if (!isEcho(event, control)) void act(async () => (await workings()).work(this, control));
      },
    },
  };
  static override PARTS = { tracker: { template: template("table/tracker"), scrollable: [""] } };

  #place: FocusPlace | undefined;

  /** Foundry may ask for parts of its own tracker by name. */
  protected override _configureRenderOptions(options: PartOptions): void {
    super._configureRenderOptions(options);
    options.parts = ["tracker"];
  }

  protected override async _preparePartContext(_part: string, _context: object, options: PartOptions): Promise<object> {
    await Promise.all([partialsLoaded(), afterPress()]);
    const fight = this.viewed && (await workings()).fightView(this.viewed, this.combats);
    this.#place = options.isFirstRender ? undefined : placeIn(this.element);
    return { isGM: game.user.isGM, fight };
  }

  protected override async _onFirstRender(context: object, options: PartOptions): Promise<void> {
    await super._onFirstRender(context, options);
    makeOperable(this.element);
    // A double click on a row opens its sheet, which two quick clicks on a button must not.
    const keepToButton = (event: Event): void => {
      if ((event.target as Element).closest("button")) event.stopPropagation();
    };
    this.element.addEventListener("dblclick", keepToButton, true);
  }

  protected override async _onRender(context: object, options: PartOptions): Promise<void> {
    await super._onRender(context, options);
    returnTo(this.element, this.#place);
  }

  protected override _getEntryContextOptions(): { name?: string; label?: string }[] {
    return super._getEntryContextOptions().filter(({ name, label }) => !INITIATIVE_ENTRY.test(label ?? name ?? ""));
  }
}

export function registerTracker(): void {
  Object.assign(CONFIG.ui, { combat: SpotlightTracker });
  // Harm and the spotlight are read from actors and cards, which Foundry's tracker does not watch.
  const refresh = foundry.utils.debounce(() => void (ui.combat.viewed && ui.combat.render()), 30);
  for (const hook of ["updateActor", "createChatMessage", "updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, () => refresh());
  }
}
