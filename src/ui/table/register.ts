import { isFromNewerRelease } from "../../data/migrations/format.ts";
import { cardOf } from "../../data/read.ts";
import type { Message } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { defineSetting } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { world } from "../../play/world.ts";
import { latestSession } from "../../rules/engine/gm/session-log.ts";
import { flag } from "../../util/shape.ts";
import { redraw } from "../cards/draw.ts";
import { act } from "../kit/act.ts";
import { registerSheet } from "../register.ts";
import { follow, registerLinks } from "./links.ts";
import { ThreatSheet } from "./threat-sheet.ts";
import { registerTracker } from "./tracker.ts";

const SCREEN = { title: "DARKSOL.Screen.title", icon: "fa-solid fa-sun" };
const openScreen = (): void => void follow("screen");

function addScreenButton(directory: HTMLElement): void {
  if (!game.user.isGM || directory.querySelector(".ds-screen-button")) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "ds-screen-button" });
  const glyph = Object.assign(document.createElement("i"), { className: SCREEN.icon, ariaHidden: "true" });
  button.append(glyph, t("Screen.title"));
  button.addEventListener("click", openScreen);
  directory.querySelector(".directory-header")?.prepend(button);
}

function registerScreen(): void {
  game.keybindings.register(SYSTEM_ID, "screen", {
    name: SCREEN.title,
    editable: [{ key: "KeyG", modifiers: ["SHIFT"] }],
    restricted: true,
    onDown: () => {
      openScreen();
      return true;
    },
  });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens || !game.user.isGM) return;
    const order = Object.keys(tokens.tools).length;
    tokens.tools[SYSTEM_ID] = { ...SCREEN, name: SYSTEM_ID, order, button: true, onChange: openScreen };
  });
  Hooks.on("renderActorDirectory", (_directory, element) => addScreenButton(element));
}

/** A checklist shows more than it stores: who is in play, their moves and experience, and what they have rolled. */
function keepSessionsLive(): void {
  const redrawLatest = (): void => redraw(...[game.messages.get(latestSession(world)?.id ?? "") ?? []].flat());
  const changed = (message: Message): void => {
    if (cardOf(message, "session")) redraw(...world.state("sessions").flatMap(({ id }) => game.messages.get(id) ?? []));
    else if (cardOf(message, "move")) redrawLatest();
  };
  for (const action of ["create", "update", "delete"] as const) {
    Hooks.on(`${action}Actor`, redrawLatest);
    Hooks.on(`${action}Item`, redrawLatest);
    Hooks.on(`${action}ChatMessage`, changed);
  }
}

const GREETED = defineSetting("greeted", flag());

async function greetOnce(): Promise<void> {
  if (!game.users.activeGM?.isSelf || GREETED.get() || isFromNewerRelease()) return;
  await (await import("./greeting.ts")).greet();
  await GREETED.set(true);
}

export function registerTable(): void {
  GREETED.register();
  registerSheet(Actor, ThreatSheet, ["threat"], "threat");
  registerScreen();
  registerTracker();
  registerLinks();
  Hooks.on("importAdventure", (adventure) => {
    if (adventure.pack?.startsWith(`${SYSTEM_ID}.`)) void follow("notes", adventure.uuid);
  });
  Hooks.once("ready", () => {
    keepSessionsLive();
    void act(greetOnce);
  });
}
