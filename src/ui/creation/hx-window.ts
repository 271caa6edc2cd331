import { t } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import { partyActors } from "../../play/actors.ts";
import { world } from "../../play/world.ts";
import type { HxSide } from "../../rules/advancement/hx-round.ts";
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
import { dataOf } from "../kit/act.ts";
import { DarkSolAppMixin, type Handlers, type PartOptions } from "../kit/window.ts";
import { confirm, prompt } from "../prompts/prompt.ts";
import { roundView } from "./hx-view.ts";

let shared: HxWindow | undefined;

class HxWindow extends DarkSolAppMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["ds-sheet", "ds-creation", "ds-hx-round"],
    window: { title: "DARKSOL.HxRound.title", resizable: true },
    position: { width: 720, height: 760 },
  };
  static override PARTS = {
    round: { template: template("creation/hx-round"), scrollable: [""] },
    footer: { template: template("creation/hx-footer") },
  };

  shown = "";

  protected override get handlers(): Handlers<never> {
    return HANDLERS;
  }

  override refresh(): void {
    void (world.state("hxRound").id ? this.render() : this.close());
  }

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve({ ...roundView(hxSeats(world), this.shown), rootId: this.id, gm: game.user.isGM });
  }

  protected override async _onFirstRender(context: object, options: PartOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLElement>(".ds-step > header")?.focus();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    shared = undefined;
  }
}

const seatOf = (control: HTMLElement): string => dataOf(control, "seat");
const valueOf = (control: HTMLElement): string => (control as HTMLInputElement).value;

const HANDLERS: Handlers<HxWindow> = {
  show: (window, control) => {
    window.shown = dataOf(control, "seat");
    return window.render();
  },
  name: (_window, control) => {
    const [side, place] = [dataOf(control, "side") as HxSide, Number(dataOf(control, "place"))];
    return nameForPrompt(world, seatOf(control), side, place, valueOf(control));
  },
  ready: (_window, control) => setReady(world, seatOf(control), true),
  reopen: (window, control) => {
    window.shown = seatOf(control);
    return setReady(world, seatOf(control), false);
  },
  ask: (_window, control) => askForHighlight(world, seatOf(control), valueOf(control)),
  highlight: (_window, control) =>
    pickHighlight(world, seatOf(control), dataOf(control, "by"), valueOf(control) as Stat),
  finish: () => finishHxRound(world),
  abandon: async () => {
    if (await confirm(t("HxRound.title"), t("HxRound.abandonText"), t("HxRound.abandon"))) await stopHxRound(world);
  },
};

async function promptStart(): Promise<void> {
  if (!game.user.isGM) throw new Refusal("noHxRound");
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
        choices: partyActors().map(({ id, name }) => ({ value: id ?? "", label: name })),
      },
    ],
    submit: (answers) => startHxRound(world, answers.list("newcomers") ?? []),
  });
}

/** With no round under way, the GM is asked to start one, which then opens for everyone. */
export async function showHxRound(): Promise<void> {
  if (world.state("hxRound").id) await (shared ??= new HxWindow()).render({ force: true });
  else await promptStart();
}
