import { itemsOf } from "../../data/read.ts";
import { grantKey } from "../../library/copies.ts";
import { loadLibrary } from "../../library/library.ts";
import { createItems, deleteItems, type GameActor, newId, update } from "../../platform/documents.ts";
import { listed } from "../../platform/i18n.ts";
import { queue } from "../../util/queue.ts";
import { type ItemState, ofType } from "../../rules/actors/items.ts";
import { weaponHarm } from "../../rules/gear/gear.ts";
import { type CharacterDraft, draftGaps, lookOf, type Making, readDraft } from "../../rules/advancement/draft.ts";
import { draftFrom } from "../../rules/advancement/order.ts";
import { Refusal } from "../../util/refusal.ts";
import { stableId } from "../../util/slug.ts";
import { byStat } from "../../rules/stats.ts";
import { best, total, unique } from "../../rules/sum.ts";
import { requireCharacter, requireOwner } from "../actors.ts";
import { createOwnedActor } from "./create-actor.ts";
import { displacedBy, ownedCopies } from "./equip.ts";
import { foundWith } from "../followings/found.ts";
import { withHooks } from "../hooks.ts";
import { creationContext } from "./workshop.ts";

/** All that the character will own. A move that is about one weapon starts out with their best. */
export function outfitOf(draft: CharacterDraft, { plan, builds }: Making): ItemState[] {
  const built = builds
    .flatMap((_, place) => draft.weapons[place] ?? [])
    .map(({ system, ...data }) => ({ ...system, ...data, id: "", uuid: "", sort: 0 }) as ItemState);
  const items = [...built, ...plan.items];
  const value = best(ofType(items, "weapon"), (weapon) => total(weaponHarm(weapon)))?.name ?? "";
  return items.map((item) =>
    item.type === "move" && item.choice?.kind === "weapon" ? { ...item, choice: { ...item.choice, value } } : item,
  );
}

export function sheetOf(draft: CharacterDraft, { stats, theme }: Making): { barter: number } & Record<string, unknown> {
  const bases = stats && { stats: byStat((stat) => ({ base: stats[stat] })) };
  return { ...bases, look: lookOf(draft), barter: theme?.barter ?? 0, made: true };
}

/** Adds what the sheet lacks. Only a race or theme that is replaced leaves it, with what that brought. */
async function complete(actor: GameActor, draft: CharacterDraft, making: Making): Promise<GameActor> {
  requireOwner(actor);
  const outfit = outfitOf(draft, making);
  const gone = outfit.flatMap((item) => displacedBy(actor, item)).map(({ id }) => id);
  const kept = itemsOf(actor).filter(({ id }) => !gone.includes(id));
  const added = outfit.filter((item) => !kept.some((held) => grantKey(held) === grantKey(item)));
  await createItems(actor, ownedCopies(added, kept));
  await deleteItems(actor, gone);

  const system = sheetOf(draft, making);
  const name = draft.name.trim();
  const stock = Actor.implementation.getDefaultArtwork({ name, type: actor.type }).img;
  const img = !actor.img || actor.img === stock ? making.theme?.img : undefined;
  await update(actor, {
    name,
    ...(img && { img }),
    prototypeToken: { name, ...(img && { texture: { src: img } }) },
    system: { ...system, barter: Math.max(system.barter, requireCharacter(actor).barter) },
  });
  if (!game.user.isGM && !actor.isToken) await update(game.user, { character: actor.id });
  return actor;
}

async function create(draft: CharacterDraft, making: Making): Promise<GameActor> {
  const player = game.user.isGM ? game.users.get(draft.player) : undefined;
  const data = {
    _id: draft.id,
    name: draft.name.trim(),
    type: "character",
    img: making.theme?.img,
    items: ownedCopies(outfitOf(draft, making), []),
    system: sheetOf(draft, making),
  };
  const actor = await createOwnedActor(data, { assign: !game.user.isGM, owners: player ? [draft.player] : [] });
  if (player) await update(player, { character: actor.id });
  return actor;
}

const inTurn = queue();

/** Writes a finished draft, to a new actor or to `actor`. Safe to repeat after a failure. Null if a hook cancels it. */
export async function finishDraft(draft: CharacterDraft, actor?: GameActor): Promise<GameActor | null> {
  const making = readDraft(draft, creationContext(await loadLibrary(), actor));
  const { race, theme, plan } = making;
  if (!race || !theme || draftGaps(draft, making).length) throw new Refusal("draftUnfinished");
  const moves = ofType(plan.items, "move").map(({ slug }) => slug);
  return withHooks("createCharacter", [{ name: draft.name, race: race.slug, theme: theme.slug, moves }], async () => {
    const made = await inTurn(() => (actor ? complete(actor, draft, making) : create(draft, making)));
    for (const charter of plan.charters) {
      await foundWith(made, charter, draft.followings[charter.slug], stableId(draft.id, charter.slug));
    }
    return made;
  });
}

export async function createCharacter(order: unknown): Promise<GameActor | null> {
  // The first legal theme is the same whoever else is playing.
  const workshop = { ...creationContext(await loadLibrary()), played: {} };
  const draft = { ...draftFrom(order, workshop), id: newId() };
  const { missing } = readDraft(draft, workshop).plan;
  const made = await finishDraft(draft);
  if (made && missing.length) console.warn(`DarkSol | ${made.name}: no compendium has ${listed(unique(missing))}`);
  return made;
}
