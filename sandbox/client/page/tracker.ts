import type { Data } from "../../data/objects.ts";
import { HandlebarsApplicationMixin, type Part } from "../apps/handlebars-mixin.ts";
import type { RenderOptions } from "../apps/options.ts";
import { CONFIG, game, getDocumentClass } from "../core/state.ts";
import type { Token } from "../document-types/canvas.ts";
import type { Combat, Combatant } from "../document-types/combat.ts";
import { stillOf } from "../document-types/token.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

const TEMPLATES = "templates/sidebar/tabs/combat";

export class CombatTracker extends (HandlebarsApplicationMixin(AbstractSidebarTab) as typeof AbstractSidebarTab) {
  static override tabName = "combat";
  static PARTS: Record<string, Part> = {
    header: { template: `${TEMPLATES}/header.hbs` },
    tracker: { template: `${TEMPLATES}/tracker.hbs`, scrollable: [""] },
    footer: { template: `${TEMPLATES}/footer.hbs` },
  };

  get viewed(): Combat | null {
    return game.combats.viewed;
  }

  get combats(): Combat[] {
    return game.combats.combats;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: game.user };
  }

  protected async _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data> {
    context.partId = `${this.id}-${partId}`;
    if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    return context;
  }

  protected async _prepareCombatContext(context: Data, _options: RenderOptions): Promise<void> {
    const combats = this.combats.map((one, i) => ({ id: one.id, label: i + 1, active: one === this.viewed }));
    Object.assign(context, { combat: this.viewed, hasCombat: this.viewed !== null, combats });
  }

  protected async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const shown = [...combat.turns.entries()].filter(([, combatant]) => combatant.visible);
    context.turns = await Promise.all(
      shown.map(([index, combatant]) => this._prepareTurnContext(combat, combatant, index)),
    );
  }

  protected async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const img = await this._getCombatantThumbnail(combatant);
    const { id, name, hidden, initiative, isOwner, isDefeated } = combatant;
    const active = index === combat.turn;
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    const icons = combatant.actor?.temporaryEffects.map((effect) => ({ img: effect.img, name: effect.name })) ?? [];
    const effects = { icons, tooltip: "" };
    return {
      id,
      name,
      img,
      hidden,
      initiative,
      isOwner,
      isDefeated,
      active,
      css,
      effects,
      canPing: combatant.sceneId === game.scenes.viewed?.id,
      resource: null,
    };
  }

  protected async _getCombatantThumbnail({ img }: Combatant): Promise<string> {
    return stillOf(String(img));
  }

  protected override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    game.combats.apps.push(this);
  }

  protected override async _onClickAction(event: MouseEvent, target: HTMLElement): Promise<unknown> {
    const { action = "" } = target.dataset;
    if (action === "createCombat") return getDocumentClass("Combat").create({ active: true });
    if (action === "cycleCombat") return game.combats.get(target.dataset.combatId)?.activate();
    if (action === "activateCombatant") return this._onCombatantMouseDown(event, target);
    if (target.matches(".combatant-control")) return this._onCombatantControl(event, target);
    const combat = this.viewed;
    return combat && target.matches(".combat-control") && (Reflect.get(combat, action) as () => unknown).call(combat);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dblclick", ({ target }) => {
      const row = (target as HTMLElement).closest<HTMLElement>('[data-action="activateCombatant"]');
      if (row) void this.#combatantAt(row)?.actor?.sheet?.render({ force: true });
    });
    this.element.addEventListener("pointerover", (event) => this._onCombatantHoverIn(event));
    this.element.addEventListener("pointerout", (event) => this._onCombatantHoverOut(event));
  }

  protected _isTokenVisible({ document }: Token): boolean {
    return document.parent === game.scenes.viewed && (game.user.isGM || !document.hidden);
  }

  protected _onCombatantHoverIn({ target }: Event): void {
    this.#tokenOf(this.#combatantAt(target as HTMLElement))?._onHoverIn();
  }

  protected _onCombatantHoverOut({ target }: Event): void {
    this.#tokenOf(this.#combatantAt(target as HTMLElement))?._onHoverOut();
  }

  /** A click on a row takes control of its token, if the user may, and pans to it. */
  protected _onCombatantMouseDown(_event: MouseEvent, target: HTMLElement): void {
    const combatant = this.#combatantAt(target);
    if (combatant && this.#tokenOf(combatant)?.control()) this._onPanToCombatant(combatant);
  }

  protected _onPanToCombatant(combatant: Combatant): void {
    this.#tokenOf(combatant)?._point("pan");
  }

  protected _onPingCombatant(combatant: Combatant): void {
    this.#tokenOf(combatant)?._point("ping");
  }

  protected async _onCombatantControl(_event: MouseEvent, target: HTMLElement): Promise<unknown> {
    const combatant = this.#combatantAt(target);
    const controls: Record<string, (combatant: Combatant) => unknown> = {
      toggleHidden: this._onToggleHidden,
      toggleDefeated: this._onToggleDefeatedStatus,
      pingCombatant: this._onPingCombatant,
      panToCombatant: this._onPanToCombatant,
    };
    return combatant && controls[target.dataset.action ?? ""]?.call(this, combatant);
  }

  protected _onToggleHidden(combatant: Combatant): Promise<unknown> {
    return combatant.update({ hidden: !combatant.hidden });
  }

  protected async _onToggleDefeatedStatus(combatant: Combatant): Promise<void> {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: defeated });
  }

  #tokenOf(combatant?: Combatant): Token | undefined {
    const token = combatant?.token?.object;
    return token && this._isTokenVisible(token) ? token : undefined;
  }

  #combatantAt(element: HTMLElement): Combatant | undefined {
    return this.viewed?.combatants.get(element.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId);
  }
}
