import { characterOf } from "../../data/read.ts";
import { FOLLOWINGS, isOneOf } from "../../rules/stats.ts";
import { act } from "../kit/act.ts";
import { registerSheet } from "../register.ts";
import { FollowingSheet } from "./sheet.ts";

export function registerFollowings(): void {
  registerSheet(Actor, FollowingSheet, [...FOLLOWINGS], "following");

  Hooks.on("dropActorSheetData", (actor, _sheet, dropped) => {
    const { uuid = "" } = dropped as { uuid?: string };
    // A character's own items are only being sorted.
    if (!uuid || !characterOf(actor) || uuid.startsWith(`${actor.uuid}.`)) return true;
    // Foundry needs its answer at once, and a compendium's index is enough to give it.
    const entry = fromUuidSync(uuid, { strict: false }) as { type?: string } | null;
    if (!isOneOf([...FOLLOWINGS, "charter", "job"], entry?.type)) return true;
    void act(async () => (await import("./drops.ts")).dropOnCharacter(actor, await fromUuid(uuid)));
    return false;
  });
}
