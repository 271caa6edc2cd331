import { must } from "../../../util/refusal.ts";
import type { Library } from "../../content/library.ts";
import { hasWord } from "../../content/situation.ts";
import { enduringFacts, expiringWith, planExpiry } from "../../gm/expiry.ts";
import type { PlannedChange } from "../../ledger/change.ts";
import { phrase } from "../../sum.ts";
import type { SceneEnding } from "../actions.ts";
import { readActor, repertoireOf, requireCharacter, requireGm, theParty } from "../actors.ts";
import { postRecord } from "../cards/post.ts";
import type { World } from "../world.ts";

function changesOf(world: World, endings: SceneEnding[]): PlannedChange[] {
  return endings.flatMap(({ actor: uuid, expiring }) => {
    const actor = readActor(world, uuid);
    return planExpiry(actor.ref, requireCharacter(actor), expiring);
  });
}

/** All that ends with the scene, unless the GM keeps it. */
export function sceneExpiries(world: World, library: Library): PlannedChange[] {
  return theParty(world).flatMap((actor) => {
    const [character, enduring] = [requireCharacter(actor), enduringFacts(repertoireOf(world, actor, library))];
    const { facts, ...held } = expiringWith(character, "scene");
    return planExpiry(actor.ref, character, { ...held, facts: facts.filter((fact) => !hasWord(enduring, fact)) });
  });
}

export async function endScene(world: World, ticked: SceneEnding[]): Promise<string | null> {
  requireGm(world);
  must(changesOf(world, ticked).length, "nothingTicked");
  return world.withHooks("endScene", [ticked], ([endings]) =>
    postRecord(world, null, phrase("scene"), changesOf(world, endings)),
  );
}
