import { must } from "../../../util/refusal.ts";
import { planExpiry } from "../../gm/expiry.ts";
import type { PlannedChange } from "../../ledger/change.ts";
import { phrase } from "../../sum.ts";
import type { SceneEnding } from "../actions.ts";
import { readActor, requireCharacter, requireGm } from "../actors.ts";
import { postRecord } from "../cards/post.ts";
import type { World } from "../world.ts";

function changesOf(world: World, endings: SceneEnding[]): PlannedChange[] {
  return endings.flatMap(({ actor: uuid, expiring }) => {
    const actor = readActor(world, uuid);
    return planExpiry(actor.ref, requireCharacter(actor), expiring);
  });
}

export async function endScene(world: World, ticked: SceneEnding[]): Promise<string | null> {
  requireGm(world);
  must(changesOf(world, ticked).length, "nothingTicked");
  return world.withHooks("endScene", [ticked], ([endings]) =>
    postRecord(world, null, phrase("scene"), changesOf(world, endings)),
  );
}
