import { characterOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { editSystem, type GameActor, uuidsOf } from "../../platform/documents.ts";
import { listed, t, typeName } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import { partyActors } from "../../play/actors.ts";
import { world } from "../../play/world.ts";
import type { Character } from "../../rules/actors/character.ts";
import { applyCard } from "../../rules/engine/cards/edit.ts";
import { latestSession } from "../../rules/engine/gm/session-log.ts";
import { endSession, startSession } from "../../rules/engine/gm/session.ts";
import { advanceThreat } from "../../rules/engine/gm/threats.ts";
import { dismiss } from "../../rules/engine/gm/waiting.ts";
import { letTimePass } from "../../rules/engine/harm/heal.ts";
import { spendHold } from "../../rules/engine/rolls/hold.ts";
import { must } from "../../util/refusal.ts";
import { dataOf } from "../kit/act.ts";
import { DarkSolAppMixin, type Handlers, type PartOptions } from "../kit/window.ts";
import { promptHarm, promptHealing } from "../prompts/harm.ts";
import { promptHold } from "../prompts/hold.ts";
import { promptModifier } from "../prompts/modifier.ts";
import { requireActor } from "../prompts/whom.ts";
import { company, promptAsk } from "./ask.ts";
import { promptEndScene } from "./end-scene.ts";
import { promptFighters } from "./fight.ts";
import { activateLinks } from "./links.ts";
import { partyView } from "./screen-party.ts";
import { gmHoldView, referenceView, threatsView, waitingView } from "./screen-side.ts";
import { openSheet, showCard, showSidebar } from "./show.ts";

const [WIDTH, SIDEBAR] = [920, 360];
const JOURNEYS = ["travel", "journey", "camp"] as const;
const TABS = ["party", "reference"];
/** A busy table changes several documents in a moment, and one redraw serves for them all. */
const SETTLE_MS = 60;

function sessionView(): object {
  const card = latestSession(world)?.card;
  const state = !card ? "before" : card.phase === "start" ? "playing" : card.finished ? "between" : "ending";
  const number = card?.number ?? 0;
  return {
    heading: t(`Screen.state.${state}`, { number }),
    playing: state === "playing",
    ending: state === "ending",
    start: t("Screen.start", { number: number + 1 }),
  };
}

class Screen extends DarkSolAppMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "darksol-screen",
    classes: ["ds-sheet", "ds-screen"],
    window: { title: "DARKSOL.Screen.title", icon: "fa-solid fa-sun", resizable: true },
    position: { width: WIDTH, height: 800 },
  };
  static override PARTS = {
    header: { template: template("table/screen-header") },
    party: { template: template("table/screen-party"), scrollable: [""] },
    reference: { template: template("table/screen-reference"), scrollable: [""] },
  };

  override tabGroups = { primary: "party" };
  /** The UUIDs of those whom the quick actions are for. */
  readonly ticked = new Set<string>();

  get chosen(): GameActor[] {
    return partyActors().filter(({ uuid }) => this.ticked.has(uuid));
  }

  protected override get handlers(): Handlers<never> {
    return HANDLERS;
  }

  override refresh(): void {
    redrawSoon();
  }

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve({});
  }

  protected override async _preparePartContext(part: string): Promise<object> {
    const [library, party] = [await loadLibrary(), partyActors()];
    const active = (id: string): boolean => id === this.tabGroups.primary;
    if (part === "reference") return { active: active(part), ...referenceView() };
    if (part === "header") {
      const tabs = TABS.map((id) => ({ id, label: t(`Screen.tab.${id}`), active: active(id) }));
      const journeys = JOURNEYS.flatMap((occasion) => library.moveFor(occasion) ?? []);
      return { ...sessionView(), tabs, journeys, anyone: party.length > 0 };
    }
    return {
      active: active(part),
      ...partyView(party, this.ticked, library),
      chosen: listed(this.chosen.map(({ name }) => name)),
      spares: game.actors.some((actor) => characterOf(actor)?.status === "spare"),
      evening: ["gather", "start", "play", "end"].map((step) => t(`Screen.evening.${step}`)),
      waiting: waitingView(library),
      hold: gmHoldView(party, library),
      threats: threatsView(),
    };
  }

  protected override async _onFirstRender(context: object, options: PartOptions): Promise<void> {
    await super._onFirstRender(context, options);
    activateLinks(this.element);
  }
}

const actorOn = (control: HTMLElement): GameActor => requireActor(dataOf(control, "actor"));

const cardOn = (control: HTMLElement): string => must(world.card(dataOf(control, "card")), "cardGone").id;

const HANDLERS: Handlers<Screen> = {
  start: async () => showCard(await startSession(world)),
  end: async () => showCard(await endSession(world)),
  scene: () => promptEndScene(),
  travel: (screen, control) => promptAsk(screen.chosen, dataOf(control, "value")),
  fight: () => {
    showSidebar("combat");
    return ui.combat.viewed ?? promptFighters(null);
  },
  tick: (screen, control) => {
    const uuid = dataOf(control, "actor");
    if ((control as HTMLInputElement).checked) screen.ticked.add(uuid);
    else screen.ticked.delete(uuid);
    screen.refresh();
  },
  untick: (screen) => {
    screen.ticked.clear();
    screen.refresh();
  },
  ask: (screen) => promptAsk(screen.chosen),
  harm: (screen) => promptHarm(company(screen.chosen)),
  heal: (screen) => promptHealing(company(screen.chosen)),
  modifier: (screen) => promptModifier(company(screen.chosen)),
  time: (screen) => letTimePass(world, uuidsOf(company(screen.chosen))),
  sheet: (_screen, control) => openSheet(actorOn(control), control.dataset.value),
  hold: (_screen, control) => promptHold(actorOn(control), dataOf(control, "pool")),
  spend: (_screen, control) =>
    spendHold(world, actorOn(control).uuid, dataOf(control, "pool"), dataOf(control, "value")),
  removeModifier: (_screen, control) =>
    editSystem<Character>(actorOn(control), ({ modifiers }) => {
      delete modifiers[dataOf(control, "key")];
    }),
  card: (_screen, control) => showCard(cardOn(control)),
  apply: (_screen, control) => applyCard(world, cardOn(control)),
  dismiss: (_screen, control) => dismiss(world, cardOn(control)),
  advance: (_screen, control) => advanceThreat(world, actorOn(control).uuid),
  newThreat: async () => {
    const data = { name: typeName("Actor", "threat"), type: "threat" } as unknown as Actor.CreateData;
    const threat = await Actor.implementation.create(data);
    if (threat) await openSheet(threat);
  },
};

// It is used together with the chat, so it opens clear of the sidebar.
const screen = new Screen({ position: { left: Math.max(0, innerWidth - SIDEBAR - WIDTH) } });
const redrawSoon = foundry.utils.debounce(() => void (screen.rendered && screen.render()), SETTLE_MS);

// Actors and settings redraw every window of ours. This one shows cards and users as well.
for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage", "updateUser"] as const) {
  Hooks.on(hook, () => redrawSoon());
}

export async function openScreen(tab: string): Promise<void> {
  if (TABS.includes(tab)) screen.tabGroups.primary = tab;
  await screen.render({ force: true });
}
