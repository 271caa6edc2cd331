import type { Data } from "../../data/objects.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { type Child, dropTarget, h, iconButton } from "../core/dom.ts";
import { CONFIG, game, ui } from "../core/state.ts";
import { Actor } from "../document-types/actor.ts";
import { stillOf, type TokenDocument } from "../document-types/token.ts";
import { FixedPanel } from "./fixed-panel.ts";

async function placeToken(data: Data): Promise<void> {
  if (data.type !== "Actor") return;
  if (!game.user.can("TOKEN_CREATE")) return void ui.notifications.warn("Only a GM may create tokens.");
  const dropped = await Actor.fromDropData(data);
  const actor = (
    dropped.pack ? await Actor.create(game.actors.fromCompendium(dropped, { clearFolder: true })) : dropped
  ) as Actor;
  await game.scenes.viewed?.createEmbeddedDocuments("Token", [await actor.getTokenDocument()]);
}

/** As in the token HUD, a signed number is a change and a bare one is the new value. */
function drawBar(token: TokenDocument, name: string): Child {
  const bar = token.getBarAttribute(name) as {
    type: string;
    attribute: string;
    value: number;
    max?: number;
    editable: boolean;
  } | null;
  if (!bar || !token.isOwner) return null;
  const onchange = async (event: Event): Promise<void> => {
    const input = event.target as HTMLInputElement;
    const typed = input.value.trim();
    input.value = input.defaultValue;
    if (!/^[+-]?\d+$/.test(typed)) return void ui.notifications.warn("Type a whole number, or a change such as +1.");
    await token.actor?.modifyTokenAttribute(bar.attribute, Number(typed), /^[+-]/.test(typed), bar.type === "bar");
  };
  const input = h("input", {
    type: "text",
    name,
    value: bar.value,
    disabled: !bar.editable,
    "aria-label": `${token.name}: ${bar.attribute}`,
    onchange,
  });
  return h(
    "div.token-bar",
    {},
    input,
    bar.max !== undefined && h("meter", { value: bar.value, max: bar.max, "aria-hidden": "true" }),
  );
}

async function chooseStatus(actor: Actor): Promise<void> {
  const rows = CONFIG.statusEffects
    .filter(({ hud }) => hud !== false)
    .map(({ id, name }) =>
      h(
        "label.checkbox",
        {},
        h("input", { type: "checkbox", name: id, checked: actor.statuses.has(id) }),
        game.i18n.localize(name),
      ),
    );
  const answer = await DialogV2.input({ window: { title: "Status effects" }, content: h("div", {}, ...rows) });
  for (const [id, active] of Object.entries((answer ?? {}) as Record<string, boolean>)) {
    if (active !== actor.statuses.has(id)) await actor.toggleStatusEffect(id, { active });
  }
}

function drawToken(token: TokenDocument): HTMLElement {
  const { actor, object, name, isOwner } = token;
  const open = (): unknown => token.actor?.sheet?.render({ force: true });
  const button = (
    action: string,
    picture: string,
    label: string,
    onclick: (event: MouseEvent) => unknown,
    pressed?: boolean,
  ): HTMLElement =>
    iconButton(picture, label, onclick, {
      "data-action": action,
      "aria-pressed": pressed === undefined ? null : String(pressed),
    });
  const controls = [
    button(
      "target",
      "crosshairs",
      "Target (Shift adds)",
      (event) => object.setTarget(!object.isTargeted, { releaseOthers: !event.shiftKey }),
      object.isTargeted,
    ),
    actor?.visible && button("sheet", "address-card", "Open sheet", open),
    isOwner && actor && button("effects", "bolt", "Status effects", () => token.actor && chooseStatus(token.actor)),
    game.user.isGM && button("combat", "shield-halved", "Toggle combat", () => token.toggleCombatant(), token.inCombat),
    game.user.isGM && button("delete", "trash", "Delete token", () => token.delete()),
  ];
  const onclick = (event: MouseEvent): unknown =>
    object.controlled ? object.release() : object.control({ releaseOthers: !event.shiftKey });
  const statuses =
    actor?.temporaryEffects.map((effect) =>
      h("img", { src: effect.img, alt: effect.name, "data-tooltip-text": effect.name }),
    ) ?? [];
  const watchers = game.users
    .filter(({ targets }) => targets.has(object))
    .map(({ color }) => h("i.pip", { style: `background: ${color}` }));
  return h(
    "li.token",
    {
      "data-token-id": token.id,
      class: [object.isTargeted && "targeted", object.controlled && "controlled"].filter(Boolean).join(" "),
    },
    h("img.token-image", { src: stillOf(token.texture.src ?? ""), alt: "", draggable: "false", onclick }),
    h("div.token-effects", {}, ...statuses, ...watchers),
    h("strong.token-name", {}, name),
    drawBar(token, "bar1"),
    drawBar(token, "bar2"),
    h("div.token-controls", {}, ...controls),
  );
}

/** Stands in for the canvas. */
export class TokenTray extends FixedPanel {
  static override DEFAULT_OPTIONS: Data = { id: "board", tag: "main" };

  protected override async _renderHTML(): Promise<Child[]> {
    const scene = game.scenes.viewed;
    const tokens = scene?.tokens.filter(({ hidden }) => game.user.isGM || !hidden) ?? [];
    const hint = game.user.isGM ? "Drag an actor here to make a token." : "Tokens that the GM places appear here.";
    const heading = h(
      "header",
      {},
      h("h2", {}, scene?.name ?? "No active scene"),
      h("p.hint", {}, `The sandbox has no map. ${hint}`),
    );
    return [h("div#token-tray", dropTarget(placeToken), heading, h("ol.plain", {}, ...tokens.map(drawToken)))];
  }
}
