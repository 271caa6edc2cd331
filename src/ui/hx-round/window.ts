import { t } from "../../platform/i18n.ts";
import { onSettingChange } from "../../platform/settings.ts";
import { partyActors } from "../../play/actors.ts";
import { world } from "../../play/world.ts";
import type { HxSide } from "../../rules/advancement/hx-round.ts";
import { requireGm } from "../../rules/engine/actors.ts";
import {
  askForHighlight,
  finishHxRound,
  hxSeats,
  likelyNewcomers,
  nameForPrompt,
  pickHighlight,
  setReady,
  startHxRound,
  stopHxRound,
} from "../../rules/engine/characters/hx-round.ts";
import type { Stat } from "../../rules/stats.ts";
import { Refusal } from "../../util/refusal.ts";
import { choicesBy } from "../kit/choices.ts";
import type { Handlers } from "../kit/controls.ts";
import { notifyOnError } from "../kit/notify.ts";
import { confirm, prompt } from "../kit/prompt.ts";
import { scrollingPart, templatePart } from "../kit/templates.ts";
import { DarkSolWindow, openWindow } from "../kit/window.ts";
import { type HxRoundView, hxRoundView } from "./round.ts";

const HANDLERS: Handlers<HxWindow> = {
  show: (window, control) => {
    window.shownSeat = control.data("seat");
    return window.render();
  },
  name: (_window, control) => {
    const [side, place] = [control.data("side") as HxSide, Number(control.data("place"))];
    return nameForPrompt(world, control.data("seat"), side, place, control.value);
  },
  ready: (_window, control) => setReady(world, control.data("seat"), true),
  reopen: (window, control) => {
    window.shownSeat = control.data("seat");
    return setReady(world, window.shownSeat, false);
  },
  ask: (_window, control) => askForHighlight(world, control.data("seat"), control.value),
  highlight: (_window, control) =>
    pickHighlight(world, control.data("seat"), control.data("by"), control.value as Stat),
  finish: () => finishHxRound(world),
  abandon: async () => {
    if (await confirm(t("HxRound.title"), t("HxRound.abandonText"), t("HxRound.abandon"))) await stopHxRound(world);
  },
};

class HxWindow extends DarkSolWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["ds-sheet", "ds-creation", "ds-hx-round"],
    window: { title: "DARKSOL.HxRound.title", resizable: true },
    position: { width: 720, height: 760 },
  };
  static override PARTS = { round: scrollingPart("hx-round/round"), footer: templatePart("hx-round/footer") };

  protected override readonly handlers = HANDLERS;
  protected override readonly autofocus = ".ds-step > header";
  /** The id of the seat whose prompts are open, for a user who may answer for several. */
  shownSeat = "";

  override redraw(): void {
    void (world.state("hxRound").id ? this.render() : this.close());
  }

  protected override _prepareContext(): Promise<HxRoundView> {
    return Promise.resolve(hxRoundView(hxSeats(world), this.shownSeat));
  }
}

async function promptStart(): Promise<void> {
  requireGm(world, "noHxRound");
  if (!partyActors().length) throw new Refusal("noNewcomers");
  await prompt({
    title: t("HxRound.title"),
    text: t("HxRound.startText"),
    confirm: t("HxRound.start"),
    fields: () => [
      {
        type: "checks",
        name: "newcomers",
        label: t("HxRound.newcomers"),
        value: likelyNewcomers(world),
        choices: choicesBy("id", partyActors()),
      },
      { type: "check", name: "replaces", label: t("HxRound.replaces") },
    ],
    submit: (answers) => startHxRound(world, answers.list("newcomers") ?? [], answers.flag("replaces")),
  });
}

/** With no round under way, the GM is asked to start one, which then opens for everyone. */
export const openHxRound = (): Promise<void> =>
  world.state("hxRound").id ? openWindow("hxRound", () => new HxWindow()) : promptStart();

let joinedRound = "";

/** A round opens by itself once, and again after a reload, for the GM and all who play in it. A latecomer's waits for their theme. */
function joinRound(): void {
  const { id, cast } = world.state("hxRound");
  if (!id || id === joinedRound) return;
  if (!hxSeats(world).some((seat) => world.owns(seat.ref.uuid) && (seat.hx || cast.includes(seat.id)))) return;
  joinedRound = id;
  void notifyOnError(openHxRound);
}

export function registerHxRound(): void {
  onSettingChange((key) => key === "hxRound" && joinRound());
  Hooks.once("ready", joinRound);
  for (const hook of ["createActor", "updateActor", "createItem"] as const) Hooks.on(hook, joinRound);
}
