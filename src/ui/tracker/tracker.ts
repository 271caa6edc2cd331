import { type Fight, type Fighter, fighterName } from "../../data/fighters.ts";
import { docOf } from "../../data/read.ts";
import { type GameActor, requireActor } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { markMoment } from "../../play/fight.ts";
import { syncStatuses } from "../../play/statuses.ts";
import { isStray } from "../../play/visibility.ts";
import { world } from "../../play/world.ts";
import { isFallen } from "../../rules/engine/harm/fallen.ts";
import { about } from "../../rules/ref.ts";
import { byName } from "../../util/lists.ts";
import { must } from "../../util/refusal.ts";
import type { Handler, Handlers } from "../kit/controls.ts";
import { notifyOnError } from "../kit/notify.ts";
import { openSheet } from "../kit/open.ts";
import { type TemplatePart, templatePart } from "../kit/templates.ts";
import { DarkSolAppMixin, type RenderOptions } from "../kit/window.ts";
import { promptEndFight, promptFighters } from "../prompts/fight.ts";
import { promptAttack, promptHarm } from "../prompts/harm.ts";
import { withIndividual } from "../prompts/targets.ts";
import { extendRows, isOfTheParty } from "./rows.ts";

type Context = foundry.applications.sidebar.tabs.CombatTracker.RenderContext;
type Options = foundry.applications.sidebar.tabs.CombatTracker.RenderOptions;
type Turn = foundry.applications.sidebar.tabs.CombatTracker.TurnContext;

/** The context menu's entries for initiative, as Foundry 13 names them and as 14 does. */
const INITIATIVE_ENTRY = /^(COMBAT\.Combatant|COMBATANT\.ACTIONS\.)(Clear|Reroll)$/;

const actorOf = (fighter: Fighter): GameActor => requireActor(fighter.actor?.uuid ?? fighter.uuid);

/** A handler for the row around its control. */
const onRow =
  (run: (fighter: Fighter, fight: Fight) => unknown): Handler<SpotlightTracker> =>
  ({ viewed: fight }, control) => {
    const fighter = fight?.combatants.get(control.data("combatant-id"));
    return fight && fighter && run(fighter, fight);
  };

const HANDLERS: Handlers<SpotlightTracker> = {
  addFighters: ({ viewed }) => promptFighters(viewed),
  endFight: ({ viewed }) => viewed && promptEndFight(viewed),
  sheet: onRow(({ actor }) => actor?.visible && openSheet(actor)),
  more: onRow((fighter, fight) => markMoment(fight, fighter, 1)),
  fewer: onRow((fighter, fight) => markMoment(fight, fighter, -1)),
  harm: onRow((fighter) => withIndividual(actorOf(fighter), (one) => promptHarm([one]))),
  attack: onRow((fighter) => withIndividual(actorOf(fighter), promptAttack)),
  remove: onRow((fighter) => fighter.delete()),
};

/** Foundry's header and rows, without initiative, rounds or turns. Only the footer is our own. */
export class SpotlightTracker extends DarkSolAppMixin(foundry.applications.sidebar.tabs.CombatTracker) {
  protected override readonly handlers = HANDLERS;
  /** Wounds and the spotlight are read from actors and cards, which Foundry's tracker does not watch. */
  override readonly redrawsOn = ["world", "chat"] as const;
  protected override readonly redrawDelayMs = 30;

  override redraw(): void {
    if (this.viewed) super.redraw();
  }

  protected override _configureRenderParts(options: Options): Record<string, TemplatePart> {
    return { ...super._configureRenderParts(options), footer: templatePart("tracker/footer") };
  }

  /** The party, then everyone else, each by name, so that no row moves under the pointer. */
  protected override async _prepareTrackerContext(
    context: Context & { turns?: Turn[] },
    options: Options,
  ): Promise<void> {
    await super._prepareTrackerContext(context, options);
    const fighterOf = ({ id }: Turn): Fighter | undefined => this.viewed?.combatants.get(id);
    const side = (turn: Turn): number => (isOfTheParty(fighterOf(turn)) ? 0 : 1);
    context.turns = context.turns
      ?.flatMap((turn) => {
        const fighter = fighterOf(turn);
        return fighter && (game.user.isGM || !isStray(fighter)) ? { ...turn, name: fighterName(fighter) } : [];
      })
      .sort((a, b) => side(a) - side(b) || byName(a, b));
  }

  /** The parts are extended before they reach the page, and so before any module's render hook. */
  protected override async _renderHTML(context: Context, options: RenderOptions): Promise<Record<string, HTMLElement>> {
    const parts = (await super._renderHTML(context, options)) as Record<string, HTMLElement>;
    const { header, tracker } = parts;
    for (const roll of header?.querySelectorAll("[data-action=rollAll], [data-action=rollNPC]") ?? []) roll.remove();
    header?.querySelector(".encounter-title")?.replaceChildren(t(this.viewed ? "Fight.title" : "Fight.none"));
    tracker?.classList.add("darksol", "ds-tracker");
    if (tracker && this.viewed) await extendRows(tracker, this.viewed);
    return parts;
  }

  /** Wounds have the last word, so the skull cannot raise the dead. */
  protected override _onToggleDefeatedStatus(fighter: Combatant.Stored): void {
    void notifyOnError(async () => {
      const actor = fighter.actor && docOf(fighter.actor);
      if (actor && fighter.isDefeated && !fighter.defeated)
        must(!isFallen(world, actor), "deadOfWounds", about(actor.ref));
      // The typings say that it gives nothing, but it is asynchronous.
      await Promise.resolve(super._onToggleDefeatedStatus(fighter));
      if (fighter.actor) await syncStatuses(fighter.actor);
    });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    // A double click on a row opens its sheet, which two quick clicks on a button must not.
    const keepToButton = (event: Event): void => {
      if ((event.target as Element).closest("button")) event.stopPropagation();
    };
    this.element.addEventListener("dblclick", keepToButton, true);
  }

  protected override _getEntryContextOptions(): foundry.applications.ux.ContextMenu.Entry<HTMLElement>[] {
    const isInitiative = ({ name, label }: { name?: string; label?: string }): boolean =>
      INITIATIVE_ENTRY.test(label ?? name ?? "");
    return super._getEntryContextOptions().filter((entry) => !isInitiative(entry));
  }
}
