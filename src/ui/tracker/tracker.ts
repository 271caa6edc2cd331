import { characterOf, docOf } from "../../data/read.ts";
import { type GameActor, requireActor } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { type Fight, type Fighter, markMoment, momentsIn } from "../../play/fight.ts";
import { isStray, knownOf } from "../../play/visibility.ts";
import { leastSeen } from "../../rules/gm/spotlight.ts";
import { byName } from "../../util/lists.ts";
import type { Handler, Handlers } from "../kit/controls.ts";
import { openSheet } from "../kit/open.ts";
import { type Maybe, scrollingPart } from "../kit/templates.ts";
import { DarkSolAppMixin, type RenderOptions } from "../kit/window.ts";
import { promptFighters } from "../prompts/fight.ts";
import { promptAttack, promptHarm } from "../prompts/harm.ts";
import { type WoundsView, woundsView } from "../views/wounds.ts";

/** The context menu's entries for initiative, as Foundry 13 names them and as 14 does. */
const INITIATIVE_ENTRY = /^(COMBAT\.Combatant|COMBATANT\.ACTIONS\.)(Clear|Reroll)$/;

interface FighterView extends Pick<Fighter, "id" | "img" | "hidden"> {
  name: string;
  down: boolean;
  pc: boolean;
  moments: number;
  wounds: Maybe<WoundsView>;
  /** They have had the spotlight least. */
  overlooked?: boolean;
}

interface FightView {
  sides: { label: string; rows: FighterView[] }[];
  /** A button for each fight, if there are several. */
  others: Maybe<{ id: string | null; n: number; viewed: boolean }[]>;
}

/** The party, then everyone else, each by name, so that no row moves under the pointer. */
function fightView(fight: Fight, fights: Fight[]): FightView {
  const moments = momentsIn(fight);
  const rows = fight.combatants
    .filter((fighter) => fighter.visible && (game.user.isGM || !isStray(fighter)))
    .map((fighter) => ({
      id: fighter.id,
      name: fighter.name ?? "",
      img: fighter.img,
      hidden: fighter.hidden,
      down: fighter.isDefeated,
      pc: !!fighter.actor && !!characterOf(fighter.actor),
      moments: moments(fighter),
      wounds: fighter.actor && knownOf(fighter.actor).wounds && woundsView(docOf(fighter.actor)),
    }))
    .sort(byName);
  const overlooked = leastSeen(rows.filter(({ pc, down }) => pc && !down));
  const side = (pc: boolean): FighterView[] =>
    rows.filter((row) => row.pc === pc).map((row) => ({ ...row, overlooked: overlooked.includes(row) }));
  return {
    sides: [
      { label: t("Target.party"), rows: side(true) },
      { label: t("Fight.others"), rows: side(false) },
    ].filter((group) => group.rows.length),
    others: fights.length > 1 && fights.map((other, i) => ({ id: other.id, n: i + 1, viewed: other === fight })),
  };
}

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
  endFight: ({ viewed }) => viewed?.endCombat(),
  viewFight: (_tracker, control) => game.combats.get(control.data("key"))?.activate(),
  sheet: onRow(({ actor }) => actor?.visible && openSheet(actor)),
  more: onRow((fighter, fight) => markMoment(fight, fighter, 1)),
  fewer: onRow((fighter, fight) => markMoment(fight, fighter, -1)),
  harm: onRow((fighter) => promptHarm([actorOf(fighter)])),
  attack: onRow((fighter) => promptAttack(actorOf(fighter))),
  hide: onRow((fighter) => fighter.update({ hidden: !fighter.hidden })),
  remove: onRow((fighter) => fighter.delete()),
};

/** Foundry's tracker without initiative, rounds or turns. Its rows keep Foundry's hovering, panning and menu. */
export class SpotlightTracker extends DarkSolAppMixin(foundry.applications.sidebar.tabs.CombatTracker) {
  static override PARTS = { tracker: scrollingPart("tracker/tracker") };

  protected override readonly handlers = HANDLERS;
  /** Wounds and the spotlight are read from actors and cards, which Foundry's tracker does not watch. */
  override readonly redrawsOn = ["world", "chat"] as const;
  protected override readonly redrawDelayMs = 30;

  override redraw(): void {
    if (this.viewed) super.redraw();
  }

  /** Foundry may ask for parts of its own tracker by name. */
  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.parts = ["tracker"];
  }

  protected override _preparePartContext(
    _part: string,
    context: foundry.applications.sidebar.tabs.CombatTracker.RenderContext,
  ): Promise<typeof context & { isGM: boolean; fight: Maybe<FightView> }> {
    return Promise.resolve({
      ...context,
      isGM: game.user.isGM,
      fight: this.viewed && fightView(this.viewed, this.combats),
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
