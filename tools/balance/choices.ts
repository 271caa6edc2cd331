import { type ItemState, ofType } from "../../src/rules/content/items.ts";
import type { Library } from "../../src/rules/content/library.ts";
import { weaponHarm, weaponTags, withRanges } from "../../src/rules/gear/gear.ts";
import { total } from "../../src/rules/sum.ts";

type Weapon = ItemState<"weapon">;

const DRAWBACKS = ["brittle", "loud", "messy", "refill", "reload", "thrown"];

const tagsOf = (weapon: Weapon, drawbacks: boolean): string[] =>
  withRanges(weaponTags(weapon)).filter((tag) => DRAWBACKS.includes(tag) === drawbacks);

const isAsGood = (one: Weapon, other: Weapon): boolean =>
  total(weaponHarm(one)) >= total(weaponHarm(other)) &&
  tagsOf(other, false).every((tag) => tagsOf(one, false).includes(tag)) &&
  tagsOf(one, true).every((tag) => tagsOf(other, true).includes(tag));

/** A weapon that nobody has reason to pick: its line offers, for every pick, another that is better and no worse. */
export interface FalseChoice {
  theme: string;
  weapon: string;
  better: string[];
}

export function falseChoices(themes: readonly ItemState<"theme">[], library: Library): FalseChoice[] {
  return themes.flatMap(({ name: theme, kit }) =>
    kit.flatMap(({ options, choose }) => {
      const weapons = ofType(
        options.flatMap((slug) => library.find("gear", slug) ?? []),
        "weapon",
      );
      return weapons.flatMap((weapon) => {
        const better = weapons.filter((other) => isAsGood(other, weapon) && !isAsGood(weapon, other));
        return better.length >= choose ? { theme, weapon: weapon.name, better: better.map(({ name }) => name) } : [];
      });
    }),
  );
}
