import { copyOf } from "../../library/copies.ts";
import { loadLibrary } from "../../library/library.ts";
import { editSystem, type GameActor, newId } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import type { ItemState } from "../../rules/actors/items.ts";
import type { Character } from "../../rules/actors/character.ts";
import { type Following, followingFields } from "../../rules/followings/following.ts";
import { firstPicks } from "../../rules/followings/picks.ts";
import { Refusal } from "../../util/refusal.ts";
import { parse, record } from "../../util/shape.ts";
import { requireCharacter, requireOwner } from "../actors.ts";
import { actorMaker, createOwnedActor } from "../characters/create-actor.ts";

export type Choices = Partial<Following> & { name?: string };

/** Makes a following for a character. Null if that must wait for a GM: the character then keeps the choices. */
export async function foundFollowing(
  leader: GameActor,
  charterSlug: string,
  choices: Choices = {},
  id = newId(),
): Promise<GameActor | null> {
  const charter = (await loadLibrary()).find("charter", charterSlug);
  if (!charter) throw new Refusal("noCharter", { slug: charterSlug });
  return foundWith(leader, charter, choices, id);
}

/** As `foundFollowing`, with a charter that is already at hand. */
export async function foundWith(
  leader: GameActor,
  charter: ItemState<"charter">,
  choices: Choices = {},
  id = newId(),
): Promise<GameActor | null> {
  requireCharacter(leader);
  requireOwner(leader);
  const name = choices.name?.trim() || t("Following.defaultName", { leader: leader.name, charter: charter.name });
  const following = parse(record(followingFields), { ...choices, ...firstPicks(charter, choices) });
  const keep = (): Promise<void> =>
    editSystem<Character>(leader, ({ founding }) => {
      founding[id] = { charter: charter.slug, name, choices: following };
    });
  if (!actorMaker()) return keep().then(() => null);

  const system = { ...following, leader: leader.uuid, shown: true };
  const data = { _id: id, name, type: charter.kind, img: charter.img, items: [copyOf(charter)], system };
  const made = await createOwnedActor(data).catch(async (error: unknown) => {
    await keep();
    throw error;
  });
  await abandonFounding(leader, id);
  return made;
}

export function abandonFounding(leader: GameActor, id: string): Promise<void> {
  return editSystem<Character>(leader, ({ founding }) => {
    delete founding[id];
  });
}
