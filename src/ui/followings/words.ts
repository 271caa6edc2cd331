import { signed, t } from "../../platform/i18n.ts";
import type { Feature } from "../../rules/content/charter.ts";
import type { FollowingProfile } from "../../rules/followings/profile.ts";
import type { PickWarning } from "../../rules/followings/warnings.ts";

export const barterText = (amount: number): string => t("Following.barter", { amount });

/** What a feature does, in a few words. Empty for what its option's own text tells better. */
export function featureText(feature: Feature): string {
  switch (feature.type) {
    case "number": {
      const name = t(`Following.number.${feature.of}`);
      const amount = feature.mode === "set" ? feature.amount : signed(feature.amount);
      return t(`Following.feature.${feature.mode}`, { name, amount });
    }
    case "size":
      return t(`Size.${feature.size}`);
    case "headcount":
      return t(`Following.headcount.${feature.of}`, { count: feature.text });
    case "traits": {
      const names = [...feature.add.map((name) => `+${name}`), ...feature.remove.map((name) => `−${name}`)];
      return t(`Following.feature.${feature.of}`, { names: names.join(", ") });
    }
    default:
      return "";
  }
}

export function warningText({ id, ...details }: PickWarning): string {
  return t(`Following.warning.${id}`, details);
}

/** A whole profile in one line. */
export function profileLine(profile: FollowingProfile): string {
  const { size, harm, armor, tags, surplus, wants, terms } = profile;
  const column = (key: string, named: string[], barter = 0): string => {
    const names = [...(barter ? [barterText(barter)] : []), ...named].join(", ");
    return names && t(`Following.feature.${key}`, { names });
  };
  const fight = t("Following.fightLine", { harm: harm.value, size: t(`Size.${size.value}`), armor: armor.value });
  return [
    profile.fights ? [fight, ...tags].join(", ") : "",
    ...(["tithe", "trade"] as const).map((of) =>
      profile[of].parts.length ? `${t(`Addend.${of}`)} ${signed(profile[of].value)}` : "",
    ),
    column("vulnerabilities", profile.vulnerabilities),
    terms ? column("surplus", surplus.named, surplus.barter.value) : "",
    column("wants", wants.named, wants.barter.value),
  ]
    .filter(Boolean)
    .join(" · ");
}
