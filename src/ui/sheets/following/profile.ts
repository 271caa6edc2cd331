import { signed, t } from "../../../platform/i18n.ts";
import type { Charter, FollowingNumber, TraitList } from "../../../rules/content/charter.ts";
import type { Following } from "../../../rules/followings/following.ts";
import type { FollowingProfile } from "../../../rules/followings/profile.ts";
import { FORTUNE_NUMBERS, isOneOf } from "../../../rules/stats.ts";
import type { Sum } from "../../../rules/sum.ts";
import { featureText } from "../../views/followings.ts";
import { type TagView, tagView } from "../../views/tags.ts";
import { amountText, partText } from "../../views/words.ts";

export interface ProfileView {
  numbers: { of: string; label: string; value: string | number; sources: string[] }[];
  traits: { of: string; label: string; terms: (TagView & { inForce?: boolean })[] }[];
  adjustments: { id: string; note: string; text: string }[];
}

/** Each number that the following has, with where it came from. */
function numbersOf(profile: FollowingProfile, detailed: boolean): ProfileView["numbers"] {
  const { fights, size, terms, surplus, wants } = profile;
  const sums: [FollowingNumber, Sum, boolean?][] = [
    ["harm", profile.harm, fights],
    ["armor", profile.armor, fights && detailed],
    ["tithe", profile.tithe],
    ["trade", profile.trade],
    ["surplusBarter", surplus.barter, !!terms],
    ["wantBarter", wants.barter],
    ["buyOffs", profile.buyOffs],
  ];
  const numbers = sums
    .filter(([, { parts }, shown]) => shown ?? parts.length > 0)
    .map(([of, { value, parts }]) => ({
      of,
      value: isOneOf(FORTUNE_NUMBERS, of) ? signed(value) : value,
      sources: parts.map((one, i) => (i ? partText(one) : amountText([one]))),
    }));
  const source = size.label || t(size.source === "gm" ? "Part.adjusted" : "Part.base");
  const sized = { of: "size", value: t(`Following.size.${size.value}`), sources: [source] };
  return [...(fights ? [sized] : []), ...numbers].map((one) => ({ ...one, label: t(`Following.name.${one.of}`) }));
}

function traitsOf(profile: FollowingProfile, { fortune }: Following): ProfileView["traits"] {
  const lists: [TraitList, string, string[], string[]?][] = [
    ["tags", "Tag", profile.tags],
    ["vulnerabilities", "Vulnerability", profile.vulnerabilities],
    ["surplus", "Surplus", profile.surplus.named, fortune?.surplus],
    ["wants", "Want", profile.wants.named, fortune?.wants],
    ["boons", "Boon", profile.boons, fortune?.boons],
  ];
  return lists
    .filter(([, , names]) => names.length)
    .map(([of, glossary, names, inForce]) => ({
      of,
      label: t(`Following.name.${of}`),
      terms: names.map((name) => ({ ...tagView(name, glossary), inForce: inForce?.includes(name) })),
    }));
}

/** The picks that show in no number and no list, such as a sanctuary's rooms or a cult's pact. */
function featuresOf(charter: Charter | undefined, { picks, answers }: Following): ProfileView["traits"] {
  return (charter?.groups ?? []).flatMap(({ id: of, label, options }) => {
    const terms = options
      .filter(({ id, effects }) => picks[id] && !effects.some(featureText))
      .map(({ id, label: name, text }) => ({ name, meaning: answers[id] || text }));
    return terms.length ? { of, label, terms } : [];
  });
}

/** `detailed` is whether this user may know its armor. */
export function profileView(
  profile: FollowingProfile,
  following: Following,
  charter: Charter | undefined,
  detailed: boolean,
): ProfileView {
  const adjustments = Object.entries(detailed ? following.adjustments : {});
  return {
    numbers: numbersOf(profile, detailed),
    traits: [...traitsOf(profile, following), ...featuresOf(detailed ? charter : undefined, following)],
    adjustments: adjustments.map(([id, { note, effect }]) => ({ id, note, text: featureText(effect) })),
  };
}
