import { itemsOf, characterOf, followingOf, refOf } from "../../data/read.ts";
import { withGrants } from "../../library/copies.ts";
import type { Library } from "../../library/library.ts";
import type { GameActor } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { icon } from "../../platform/system.ts";
import { type ItemState, type ItemType, ofType } from "../../rules/actors/items.ts";
import { weaponFields } from "../../rules/content/gear.ts";
import { customWeapon, type WeaponDesign } from "../../rules/gear/custom-weapon.ts";
import type { Catalog } from "../../rules/advancement/asks.ts";
import type { CreationContext } from "../../rules/advancement/draft.ts";
import type { Led } from "../../rules/advancement/improvements.ts";
import type { ItemData } from "../../rules/ledger/change.ts";
import { parse, record } from "../../util/shape.ts";
import { slugify } from "../../util/slug.ts";
import { byName, followingsOf, theParty } from "../actors.ts";

export function catalogOf(library: Library): Catalog {
  // A plan is worked out anew for every pick, so each list is drawn up once.
  const lists = new Map<ItemType, ItemState[]>();
  const all = <T extends ItemType>(type: T): ItemState<T>[] => {
    if (!lists.has(type)) lists.set(type, library.all<ItemType>(type).sort(byName));
    return lists.get(type) as unknown as ItemState<T>[];
  };
  return {
    all,
    common: library.common,
    find: (type, slug) => library.find(type, slug),
    brings: (item, held) => withGrants(item, held, library),
  };
}

export function ledBy(actor: GameActor): Led[] {
  return followingsOf(actor).flatMap((led) => {
    const [following, [charter]] = [followingOf(led), ofType(itemsOf(led), "charter")];
    return following && charter ? [{ party: refOf(led), charter, following }] : [];
  });
}

/** The charters of a character's followings, counting those that wait for a GM. */
export const chartersOf = (actor: GameActor): string[] => [
  ...ledBy(actor).map(({ charter }) => charter.slug),
  ...Object.values(characterOf(actor)?.founding ?? {}).map(({ charter }) => charter),
];

function forge(design: WeaponDesign): ItemData {
  const base = t(`Builder.part.${design.base}`).toLowerCase();
  const name = t("Builder.name", { material: t(`Material.${design.material}`), base });
  const system = parse(record(weaponFields), { ...customWeapon(design), slug: slugify(name) });
  return { name, type: "weapon", img: icon("spiked-mace"), system };
}

/** For making a new character, or for finishing `actor`. */
export function creationContext(library: Library, actor?: GameActor): CreationContext {
  const played = theParty()
    .filter((other) => other !== actor)
    .flatMap((other) => ofType(itemsOf(other), "theme").map(({ slug }) => [slug, other.name] as const));
  return {
    catalog: catalogOf(library),
    played: Object.fromEntries(played),
    led: actor ? chartersOf(actor) : [],
    forge,
  };
}
