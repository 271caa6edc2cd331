import { actorAt, type GameActor } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { onSettingChange } from "../../platform/settings.ts";
import { STATE_SETTINGS, world } from "../../play/world.ts";
import { act } from "../kit/act.ts";
import { registerDrafts } from "./drafts.ts";

/** Guided creation: of a new character, or of the rest of `actor`. */
export const openCreation = async (actor?: GameActor): Promise<void> =>
  (await import("./creation-window.ts")).showCreation(actor);

export const openHxRound = async (): Promise<void> => (await import("./hx-window.ts")).showHxRound();

export const openClaim = async (): Promise<void> => (await import("./claim-window.ts")).showClaim();

function sidebarButton(label: string, open: () => Promise<void>): HTMLElement {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: t(label) });
  button.addEventListener("click", () => void act(open));
  return button;
}

function addToSidebar(directory: HTMLElement): void {
  directory.querySelector(".ds-newcomers")?.remove();
  const row = Object.assign(document.createElement("div"), { className: "action-buttons flexrow ds-newcomers" });
  row.append(
    sidebarButton("Creation.new", () => openCreation()),
    sidebarButton("Claim.open", openClaim),
  );
  if (game.user.isGM) row.append(sidebarButton("HxRound.title", openHxRound));
  directory.querySelector(".header-actions")?.after(row);
}

let joined = "";

/** A round opens by itself once, and again after a reload, for the GM and all who play in it. */
function joinHxRound(): void {
  const { id, cast } = world.state("hxRound");
  if (id && id !== joined && cast.some((actor) => actorAt(`Actor.${actor}`)?.isOwner)) void act(openHxRound);
  joined = id;
}

export function registerCreation(): void {
  registerDrafts();
  onSettingChange((key) => (key === STATE_SETTINGS.hxRound.key ? joinHxRound() : undefined));
  Hooks.once("ready", joinHxRound);
  Hooks.on("renderActorDirectory", (_directory, element) => addToSidebar(element));
}
