import { everyItemIn } from "../../authoring/override/dependents.ts";
import { mentionsIn, referencesTo, retargeted, type SlugChange, withSlug } from "../../authoring/override/identity.ts";
import { isSystemItem, itemStateOf } from "../../data/read.ts";
import { documentAt } from "../../platform/any-document.ts";
import { editSystem, type GameActor, type GameItem, isItem, storedSystem } from "../../platform/documents.ts";
import { getSetting, setSetting } from "../../platform/settings.ts";
import { copyOf } from "../../rules/content/copies.ts";
import { familyOf, type ItemState } from "../../rules/content/items.ts";
import { inWorld, type Library } from "../../rules/content/library.ts";
import { editActor } from "../../rules/engine/edit-actor.ts";
import type { Data } from "../../util/paths.ts";
import { setValue } from "../../util/walk.ts";
import { world } from "../world.ts";

/* Content refers to content by slug, so when an item's slug changes, all that names it must change too. */

/** A document that was changed to name an item's new slug. */
export interface Referrer {
  uuid: string;
  /** It named the new slug already, and must go on doing so if the change is taken back. */
  both: boolean;
}

export const saveItem = (document: GameItem, item: ItemState): Promise<void> =>
  editSystem<Data>(document, (system) => Object.assign(system, copyOf(item).system));

const isCopy = (item: ItemState, { type, from }: SlugChange): boolean =>
  familyOf(item.type) === familyOf(type) && item.slug === from;

const names = (item: ItemState, change: SlugChange): boolean =>
  referencesTo(item, change).length > 0 || item.grantedBy === `${change.type}:${change.from}`;

/** The items that name the old slug, the owned copies that have it, and the actors whose state names it. */
export async function referrersOf(change: SlugChange, library: Library): Promise<(GameItem | GameActor)[]> {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const actors = [...game.actors, ...tokens.flatMap(({ actor, actorLink }) => (actorLink ? [] : (actor ?? [])))];
  const inPacks = everyItemIn(library).filter((item) => !inWorld(item) && names(item, change));
  const packed: unknown[] = await Promise.all(inPacks.map(({ uuid }) => documentAt(uuid)));
  const items = [...game.items, ...packed.filter(isItem), ...actors.flatMap(({ items: owned }) => owned.contents)];
  return [
    ...items.filter((document) => {
      const item = isSystemItem(document) && itemStateOf(document);
      return item && (names(item, change) || (!!document.actor && isCopy(item, change)));
    }),
    ...actors.filter((actor) => mentionsIn(storedSystem(actor), change).length > 0),
  ];
}

export const isWritable = (document: GameItem | GameActor): boolean =>
  document.isOwner && !game.packs.get(document.pack ?? "")?.locked;

async function follow(document: GameItem | GameActor, change: SlugChange, keepBoth: boolean): Promise<void> {
  if (isItem(document)) {
    const item = itemStateOf(document);
    const isOwnedCopy = !!document.actor && isCopy(item, change);
    await saveItem(document, isOwnedCopy ? withSlug(item, change.to) : retargeted(item, change, keepBoth));
  } else if (!keepBoth) {
    await editActor(world, document.uuid, (system) =>
      mentionsIn(system, change).forEach((node) => setValue(node, change.to)),
    );
  }
}

/** Makes all that this user may write name the new slug. With `only`, it takes back an earlier change to just those. */
export async function followSlug(
  change: SlugChange,
  library: Library,
  only?: readonly Referrer[],
): Promise<Referrer[]> {
  const reverse = { ...change, from: change.to, to: change.from };
  const followed: Referrer[] = [];
  for (const document of (await referrersOf(change, library)).filter(isWritable)) {
    const earlier = only?.find(({ uuid }) => uuid === document.uuid);
    if (only && !earlier) continue;
    const already = isItem(document)
      ? referencesTo(itemStateOf(document), reverse)
      : mentionsIn(storedSystem(document), reverse);
    followed.push({ uuid: document.uuid, both: already.length > 0 });
    await follow(document, change, earlier?.both ?? false);
  }
  return followed;
}

/** A hidden move stays hidden under its new slug. */
export async function followHidden({ type, from, to }: SlugChange): Promise<void> {
  const hidden = getSetting("hiddenMoves");
  if (type === "move" && game.user.isGM && hidden.includes(from))
    await setSetting(
      "hiddenMoves",
      hidden.map((slug) => (slug === from ? to : slug)),
    );
}
