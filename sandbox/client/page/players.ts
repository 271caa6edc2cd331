import type { Data } from "../../data/objects.ts";
import { type Child, h } from "../core/dom.ts";
import { game } from "../core/state.ts";
import { FixedPanel } from "./fixed-panel.ts";
import { promptCharacter } from "./prompts.ts";

export class Players extends FixedPanel {
  static override DEFAULT_OPTIONS: Data = { id: "players" };

  protected override async _renderHTML(): Promise<Child[]> {
    const rows = game.users
      .filter(({ active }) => active)
      .map(({ id, name, color, isGM, isSelf, character }) => {
        const label = `${name}${isGM ? " [GM]" : character ? ` [${character.name}]` : ""}`;
        const own = isSelf
          ? { class: "self", onclick: promptCharacter, "data-tooltip-text": "Choose your character" }
          : {};
        return h(
          "li.player",
          { "data-user-id": id, style: `--player-color: ${color}`, ...own },
          h("span.player-name", {}, label),
        );
      });
    return [h("ol.players-list.plain", {}, ...rows)];
  }
}
