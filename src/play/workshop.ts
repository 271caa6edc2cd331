import { belongingsOf, characterOf, followingOf, partyOf } from "../data/read.ts";
import { withGrants } from "../library/copies.ts";
import type { Shelves } from "../library/shelves.ts";
import type { GameActor } from "../platform/documents.ts";
import { t } from "../platform/i18n.ts";
import { icon } from "../platform/system.ts";
import { type Belonging, type ItemType, ofType } from "../rules/actors/belonging.ts";
import { weaponFields } from "../rules/content/gear.ts";
import { customWeapon, type WeaponDesign } from "../rules/gear/custom-weapon.ts";
import type { Catalog } from "../rules/growth/asks.ts";
import type { Workshop } from "../rules/growth/draft.ts";
import type { Led } from "../rules/growth/improvements.ts";
import type { ItemData } from "../rules/ledger/change.ts";
import { parse, record } from "../rules/shape.ts";
import { slugify } from "../rules/slug.ts";
import { byName, followingsOf, theParty } from "./actors.ts";

export function catalogOf(shelves: Shelves): Catalog {
  // A plan is worked out anew for every pick, so each list is drawn up once.
  const lists = new Map<ItemType, Belonging[]>();
  const all = <T extends ItemType>(type: T): Belonging<T>[] => {
    if (!lists.has(type)) lists.set(type, shelves.all<ItemType>(type).sort(byName));
    return lists.get(type) as unknown as Belonging<T>[];
  };
  return {
    all,
    common: shelves.common,
    find: (type, slug) => shelves.find(type, slug),
    brings: (item, held) => withGrants(item, held, shelves),
  };
}

export function ledBy(actor: GameActor): Led[] {
  return followingsOf(actor).flatMap((led) => {
    const [following, [charter]] = [followingOf(led), ofType(belongingsOf(led), "charter")];
    return following && charter ? [{ party: partyOf(led), charter, following }] : [];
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
export function workshopFor(shelves: Shelves, actor?: GameActor): Workshop {
  const played = theParty()
    .filter((other) => other !== actor)
    .flatMap((other) => ofType(belongingsOf(other), "theme").map(({ slug }) => [slug, other.name] as const));
  return {
    catalog: catalogOf(shelves),
    played: Object.fromEntries(played),
    led: actor ? chartersOf(actor) : [],
    forge,
  };
}
