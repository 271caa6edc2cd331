import { characterOf, itemsOf } from "../../data/read.ts";
import type { GameActor } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { claimableSpares } from "../../play/actors.ts";
import { world } from "../../play/world.ts";
import { claimSpare } from "../../rules/engine/characters/claim.ts";
import { must } from "../../util/refusal.ts";
import { choicesBy, type ChoiceView, withChosen } from "../kit/choices.ts";
import type { Handlers } from "../kit/controls.ts";
import { notify } from "../kit/notify.ts";
import { openDocument } from "../kit/open.ts";
import { type Maybe, scrollingPart } from "../kit/templates.ts";
import { DarkSolWindow, openWindow } from "../kit/window.ts";
import { raceAndTheme } from "../views/words.ts";

/** Returns whether it was claimed. A GM may name the `player` who gets it. */
export async function claim(spare: GameActor, player = ""): Promise<boolean> {
  const id = await claimSpare(world, spare.uuid, player);
  if (!id) return false;
  notify("info", t("Claim.done", { name: spare.name }));
  await openDocument(`Actor.${id}`);
  return true;
}

interface ClaimView {
  rows: { uuid: string; name: string; img: string | null; look?: string; kind: string }[];
  players: Maybe<ChoiceView[]>;
}

/** The spare characters that a player can take. */
class ClaimWindow extends DarkSolWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["ds-sheet", "ds-creation", "ds-claim"],
    window: { title: "DARKSOL.Claim.open", resizable: true },
    position: { width: 580, height: 620 },
  };
  static override PARTS = { spares: scrollingPart("claim/window") };

  #player = "";
  protected override readonly handlers: Handlers<ClaimWindow> = {
    player: (_window, control) => (this.#player = control.value),
    open: (_window, control) => openDocument(control.data("key")),
    claim: async (_window, control) => {
      const spare = (await claimableSpares()).find(({ uuid }) => uuid === control.data("key"));
      if (await claim(must(spare, "notSpare", { name: control.data("name") }), this.#player)) await this.close();
    },
  };

  protected override async _prepareContext(): Promise<ClaimView> {
    const rows = (await claimableSpares()).map((actor) => ({
      uuid: actor.uuid,
      name: actor.name,
      img: actor.img,
      look: characterOf(actor)?.look,
      kind: raceAndTheme(itemsOf(actor)).join(" · "),
    }));
    return { rows, players: game.user.isGM && withChosen(choicesBy("id", game.users.players), this.#player) };
  }
}

export const openClaim = (): Promise<void> => openWindow("claim", () => new ClaimWindow());
