import { t } from "../../platform/i18n.ts";
import { icon } from "../../platform/system.ts";
import { MATERIALS, type Weapon, weaponFields } from "../../rules/content/gear.ts";
import {
  customWeapon,
  WEAPON_BASES,
  WEAPON_OPTIONS,
  WEAPON_PICKS,
  type WeaponPart,
} from "../../rules/gear/custom-weapon.ts";
import type { ItemData } from "../../rules/ledger/change.ts";
import { parse, record } from "../../util/shape.ts";
import { slugify } from "../../util/slug.ts";
import { isOneOf } from "../../rules/stats.ts";
import { render } from "../kit/templates.ts";
import { weaponProfile } from "../views/gear.ts";
import { type Answers, type Choice, choicesOf, prompt } from "./prompt.ts";

const FIRST = { base: WEAPON_BASES[0].id, material: "bone" } as const;

function designIn(answers: Answers): Weapon & { used: number } {
  const chosen = answers.text("material");
  const material = isOneOf(MATERIALS, chosen) ? chosen : FIRST.material;
  const base = answers.text("base") ?? FIRST.base;
  const built = customWeapon({ base, options: answers.list("options") ?? [], material });
  const name =
    answers.text("name") ||
    t("Builder.name", { material: t(`Material.${material}`), base: t(`Builder.part.${base}`).toLowerCase() });
  return { ...parse(record(weaponFields), { ...built, slug: slugify(name) }), name, used: built.used };
}

function partChoice({ id, harm, tags, cost }: WeaponPart): Choice {
  const gives = [...(harm ? [t("Gear.harm", { amount: cost ? `+${harm}` : harm })] : []), ...tags];
  return {
    value: id,
    label: t(`Builder.part.${id}`),
    hint: [...gives, ...(cost > 1 ? [t("Card.costs", { cost })] : [])].join(" · "),
  };
}

/** The Gladiator's weapon builder. Too many options warn, and build all the same. */
export function promptCustomWeapon(): Promise<ItemData | null> {
  return prompt({
    title: t("Builder.title"),
    confirm: t("Builder.build"),
    fields: (answers) => [
      { type: "text", name: "name", label: t("Sheet.name") },
      {
        type: "select",
        name: "material",
        label: t("Gear.material"),
        value: FIRST.material,
        choices: choicesOf(MATERIALS, (m) => t(`Material.${m}`)),
      },
      {
        type: "radios",
        name: "base",
        label: t("Builder.base"),
        value: FIRST.base,
        choices: WEAPON_BASES.map(partChoice),
      },
      {
        type: "checks",
        name: "options",
        label: t("Builder.options", { used: designIn(answers).used, count: WEAPON_PICKS }),
        hint: designIn(answers).used > WEAPON_PICKS ? t("Builder.tooMany") : "",
        choices: WEAPON_OPTIONS.map(partChoice),
      },
    ],
    preview: (answers) =>
      render("apps/weapon-preview", { name: designIn(answers).name, tags: weaponProfile(designIn(answers)) }),
    submit: (answers) => {
      const weapon = designIn(answers);
      return {
        name: weapon.name,
        type: "weapon",
        img: icon("spiked-mace"),
        system: parse(record(weaponFields), weapon),
      };
    },
  });
}
