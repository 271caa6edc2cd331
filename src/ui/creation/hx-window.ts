import type { GameActor } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import { theParty } from "../../play/actors.ts";
import {
  answer,
  finishHxRound,
  likelyNewcomers,
  seatsNow,
  startHxRound,
  stopHxRound,
} from "../../play/characters/hx-round.ts";
import { HX_ROUND } from "../../play/characters/hx-setting.ts";
import { promptsOwed, type Side, SIDES, withNamed } from "../../rules/advancement/hx-round.ts";
import { Refusal } from "../../util/refusal.ts";
import type { Stat } from "../../rules/stats.ts";
import { dataOf } from "../kit/act.ts";
import { confirm, prompt } from "../prompts/prompt.ts";
import { requireActor } from "../prompts/whom.ts";
import { type Handlers, DarkSolAppMixin, type PartOptions } from "../kit/window.ts";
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
    void (HX_ROUND.get().id ? this.render() : this.close());
  }

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve({ ...roundView(seatsNow(), this.shown), rootId: this.id, gm: game.user.isGM });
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

const actorOf = (id: string): GameActor => requireActor(`Actor.${id}`);
const seated = (control: HTMLElement): GameActor => actorOf(dataOf(control, "seat"));
const valueOf = (control: HTMLElement): string => (control as HTMLInputElement).value;

const HANDLERS: Handlers<HxWindow> = {
  show: (window, control) => {
    window.shown = dataOf(control, "seat");
    return window.render();
  },
  name: (_window, control) => {
    const [side, place, id] = [dataOf(control, "side") as Side, Number(dataOf(control, "place")), valueOf(control)];
    return answer(seated(control), (answers) => {
      answers[side] = withNamed(answers[side], place, id);
      answers.ready = false;
    });
  },
  ready: (_window, control) => {
    const id = dataOf(control, "seat");
    return answer(actorOf(id), (answers) => {
      const seats = seatsNow();
      const owing = seats.find((seat) => seat.id === id && SIDES.some((side) => promptsOwed(seat, side, seats) > 0));
      if (owing) throw new Refusal("promptsOwed", { name: owing.party.name });
      answers.ready = true;
    });
  },
  reopen: (window, control) => {
    window.shown = dataOf(control, "seat");
    return answer(seated(control), (answers) => void (answers.ready = false));
  },
  ask: (_window, control) => answer(seated(control), (answers) => void (answers.asks = valueOf(control))),
  highlight: (_window, control) => {
    const [id, by, stat] = [dataOf(control, "seat"), dataOf(control, "by"), valueOf(control) as Stat];
    return answer(actorOf(by || id), (answers) => {
      if (by) answers.highlights[id] = stat;
      else answers.gmHighlight = stat;
    });
  },
  finish: () => finishHxRound(),
  abandon: async () => {
    if (await confirm(t("HxRound.title"), t("HxRound.abandonText"), t("HxRound.abandon"))) await stopHxRound();
  },
};

async function promptStart(): Promise<void> {
  if (!game.user.isGM) throw new Refusal("noHxRound");
  if (!theParty().length) throw new Refusal("noNewcomers");
  await prompt({
    title: t("HxRound.title"),
    text: t("HxRound.startText"),
    confirm: t("HxRound.start"),
    fields: () => [
      {
        type: "checks",
        name: "newcomers",
        label: t("HxRound.newcomers"),
        value: likelyNewcomers().map(({ id }) => id ?? ""),
        choices: theParty().map(({ id, name }) => ({ value: id ?? "", label: name })),
      },
    ],
    submit: (answers) => startHxRound(answers.list("newcomers") ?? []),
  });
}

/** With no round under way, the GM is asked to start one, which then opens for everyone. */
export async function showHxRound(): Promise<void> {
  if (HX_ROUND.get().id) await (shared ??= new HxWindow()).render({ force: true });
  else await promptStart();
}
