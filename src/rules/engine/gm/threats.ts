import { must } from "../../../util/refusal.ts";
import { COUNTDOWN_STEPS } from "../../actors/threat.ts";
import { asCost, planChange } from "../../ledger/change.ts";
import { phrase } from "../../sum.ts";
import { ownActor, requireGm } from "../actors.ts";
import { postRecord } from "../cards/post.ts";
import type { World } from "../world.ts";

/** Lets the players watch a threat's countdown, or hides it again. */
export async function showThreat(world: World, uuid: string, shown: boolean): Promise<void> {
  requireGm(world);
  await world.update(uuid, { observed: shown });
}

/** Marks the next step of the countdown. Its card is whispered, unless the threat is shown. */
export async function advanceThreat(world: World, uuid: string): Promise<string | null> {
  const { ref, name, threat, observed } = ownActor(world, uuid);
  const { value = 0, steps = [] } = threat?.countdown ?? {};
  must(value < COUNTDOWN_STEPS, "countdownOver", { name });
  const change = { type: "count", path: "countdown.value", amount: 1, max: COUNTDOWN_STEPS } as const;
  const changes = [
    asCost(planChange(ref, "countdown", change, phrase("countdown", value + 1)), { path: change.path, is: value }),
  ];
  const how = { text: steps[value], mode: observed ? "public" : "gm" } as const;
  return world.withHooks("advanceThreat", [uuid], () =>
    postRecord(world, ref, phrase("countdown", 0, name), changes, how),
  );
}
