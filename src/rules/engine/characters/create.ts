import { unique } from "../../../util/lists.ts";
import { Refusal } from "../../../util/refusal.ts";
import { stableId } from "../../../util/slug.ts";
import type { Character } from "../../actors/character.ts";
import { type CharacterDraft, draftGaps, type DraftPlan, readDraft } from "../../advancement/draft.ts";
import { draftFrom } from "../../advancement/order.ts";
import { outfitOf, sheetOf } from "../../advancement/outfit.ts";
import { grantKey } from "../../content/copies.ts";
import { ofType } from "../../content/items.ts";
import { displacedBy, ownedCopies } from "../../gear/owned.ts";
import { ownActor, readActor } from "../actors.ts";
import { createOwnedActor } from "../create-actor.ts";
import { editActor, removeItems } from "../edit-actor.ts";
import { foundFollowing } from "../followings/found.ts";
import type { World } from "../world.ts";
import { creationContext } from "./context.ts";

/** Adds what the sheet lacks. Nothing is removed but a race or theme that is replaced, and what that brought. */
async function complete(world: World, uuid: string, draft: CharacterDraft, planned: DraftPlan): Promise<string> {
  const { id, items, token } = ownActor(world, uuid);
  const outfit = outfitOf(draft, planned);
  const gone = outfit.flatMap((item) => displacedBy(item, items)).map((item) => item.id);
  const kept = items.filter((item) => !gone.includes(item.id));
  const added = outfit.filter((item) => !kept.some((held) => grantKey(held) === grantKey(item)));
  await world.createItems(uuid, ownedCopies(added, kept));
  await removeItems(world, uuid, gone);

  const named = { name: draft.name.trim(), portrait: planned.theme?.img };
  await editActor<Character>(world, uuid, (sheet) => Object.assign(sheet, sheetOf(draft, planned, sheet)), named);
  if (!world.me().gm && !token) await world.assignCharacter(world.me().id, id);
  return uuid;
}

async function create(world: World, draft: CharacterDraft, planned: DraftPlan): Promise<string> {
  const { gm } = world.me();
  const player = gm ? world.users().find(({ id }) => id === draft.player) : undefined;
  const uuid = await createOwnedActor(world, {
    id: draft.id,
    name: draft.name.trim(),
    type: "character",
    img: planned.theme?.img,
    items: ownedCopies(outfitOf(draft, planned), []),
    system: sheetOf(draft, planned),
    assign: !gm,
    owners: player ? [player.id] : [],
  });
  if (player) await world.assignCharacter(player.id, draft.id);
  return uuid;
}

/**
 * Writes a finished draft to a new actor, or to the one with this UUID, and gives the actor's UUID. Null if a hook
 * cancels it. Safe to repeat after a failure.
 */
export async function finishDraft(world: World, draft: CharacterDraft, uuid?: string): Promise<string | null> {
  const library = await world.library();
  const planned = readDraft(draft, creationContext(world, library, uuid ? readActor(world, uuid) : undefined));
  const { race, theme, plan } = planned;
  if (!race || !theme || draftGaps(draft, planned).length) throw new Refusal("draftUnfinished");

  const moves = ofType(plan.items, "move").map(({ slug }) => slug);
  const summary = { name: draft.name, race: race.slug, theme: theme.slug, moves };
  return world.withHooks("createCharacter", [summary], async () => {
    const made = await world.inTurn("finishDraft", () =>
      uuid ? complete(world, uuid, draft, planned) : create(world, draft, planned),
    );
    for (const charter of plan.charters) {
      await foundFollowing(world, made, charter, draft.followings[charter.slug], stableId(draft.id, charter.slug));
    }
    return made;
  });
}

/** Makes a character from a macro's order. `missing` lists the slugs that no compendium has. */
export async function createCharacter(
  world: World,
  order: unknown,
): Promise<{ uuid: string | null; missing: string[] }> {
  // The default theme must not depend on who else is playing.
  const context = { ...creationContext(world, await world.library()), played: {} };
  const draft = { ...draftFrom(order, context), id: world.newId() };
  const missing = unique(readDraft(draft, context).plan.missing);
  return { uuid: await finishDraft(world, draft), missing };
}
