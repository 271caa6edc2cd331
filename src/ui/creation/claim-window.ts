import { characterOf, itemsOf } from "../../data/read.ts";
import type { GameActor } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import { spares } from "../../play/actors.ts";
import { world } from "../../play/world.ts";
import { ofType } from "../../rules/content/items.ts";
import { claimSpare } from "../../rules/engine/characters/claim.ts";
import { Refusal } from "../../util/refusal.ts";
import { dataOf, notify } from "../kit/act.ts";
import { DarkSolAppMixin, type Handlers } from "../kit/window.ts";
import { openLinked } from "../views/item.ts";

/** `player` is for a GM to name. */
export async function claim(spare: GameActor, player = ""): Promise<boolean> {
  const id = await claimSpare(world, spare.uuid, player);
  if (!id) return false;
  notify("info", t("Claim.done", { name: spare.name }));
  await openLinked(`Actor.${id}`);
  return true;
}

let shared: ClaimWindow | undefined;

class ClaimWindow extends DarkSolAppMixin(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["ds-sheet", "ds-creation", "ds-claim"],
    window: { title: "DARKSOL.Claim.open", resizable: true },
    position: { width: 580, height: 620 },
  };
  static override PARTS = { spares: { template: template("creation/claim"), scrollable: [""] } };

  #player = "";

  protected override get handlers(): Handlers<ClaimWindow> {
    return {
      player: (_window, control) => (this.#player = (control as HTMLSelectElement).value),
      open: (_window, control) => openLinked(dataOf(control, "key")),
      claim: async (_window, control) => {
        const spare = (await spares()).find(({ uuid }) => uuid === dataOf(control, "key"));
        if (!spare) throw new Refusal("notSpare", { name: dataOf(control, "name") });
        if (await claim(spare, this.#player)) await this.close();
      },
    };
  }

  protected override async _prepareContext(): Promise<object> {
    const rows = (await spares()).map((actor) => ({
      uuid: actor.uuid,
      name: actor.name,
      img: actor.img,
      look: characterOf(actor)?.look,
      kind: (["race", "theme"] as const).flatMap((type) => ofType(itemsOf(actor), type)[0]?.name ?? []).join(" · "),
      visible: !!actor.pack || actor.visible,
    }));
    const players = game.users.players.map(({ id, name }) => ({ id, name, chosen: id === this.#player }));
    return { rows, players: game.user.isGM && players };
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    shared = undefined;
  }
}

export async function showClaim(): Promise<void> {
  await (shared ??= new ClaimWindow()).render({ force: true });
}
