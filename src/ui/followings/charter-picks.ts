import { t } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import type { Charter, CharterGroup, CharterOption } from "../../rules/content/charter.ts";
import { type Following, followingFields } from "../../rules/followings/following.ts";
import { pickCount, wantChoices } from "../../rules/followings/picks.ts";
import { followingProfile } from "../../rules/followings/profile.ts";
import type { PickWarning } from "../../rules/followings/warnings.ts";
import { parse, record } from "../../util/shape.ts";
import { dataOf } from "../kit/act.ts";
import { tagView } from "../views/tags.ts";
import { featureText, profileLine, warningText } from "./words.ts";

/** List it in a part's `templates`, and include it by this path. Its controls are all `data-change="charterPick"`. */
export const CHARTER_PICKS = template("followings/charter-picks");

export interface CharterPicksView {
  groups: object[];
  /** The profile that these picks give. */
  line: string;
  warnings: string[];
}

/** One of several, where improvements never change the count. */
const isSingle = ({ role, count }: CharterGroup): boolean => role === "other" && count === 1;

function optionView(option: CharterOption, following: Following, warnings: PickWarning[]): object {
  const { id, label, text, asks, effects } = option;
  const chosen = following.picks[id] ?? false;
  return {
    id,
    label,
    text,
    chosen,
    effects: effects.map(featureText).filter(Boolean).join(" · "),
    asks: chosen && asks,
    answer: following.answers[id] ?? "",
    wants: (chosen ? wantChoices(option) : []).map((want) => ({
      ...tagView(want, "Want"),
      chosen: want === following.chosenWants[id],
    })),
    warnings: warnings.filter((warning) => "option" in warning && warning.option === id).map(warningText),
  };
}

/** The context for the template `CHARTER_PICKS`. */
export function charterPicksView(charter: Charter, choices: Partial<Following>): CharterPicksView {
  const following = parse(record(followingFields), choices);
  const profile = followingProfile(charter, following);
  const groups = charter.groups.map((group) => {
    const count = pickCount(charter, group, following.improvements);
    const picked = group.options.filter(({ id }) => following.picks[id]).length;
    return {
      id: group.id,
      label: group.label,
      single: isSingle(group),
      tally: t("Following.tally", { picked, count }),
      off: picked !== count,
      options: group.options.map((option) => optionView(option, following, profile.warnings)),
    };
  });
  return { groups, line: profileLine(profile), warnings: profile.warnings.map(warningText) };
}

/** The choices after a change to one of the template's controls. Those given are left as they were. */
export function applyCharterPick<T extends Partial<Following>>(charter: Charter, choices: T, control: HTMLElement): T {
  const { checked, value } = control as HTMLInputElement;
  const id = dataOf(control, "option");
  if (control.dataset.sets === "answer") return { ...choices, answers: { ...choices.answers, [id]: value.trim() } };
  if (control.dataset.sets === "want") return { ...choices, chosenWants: { ...choices.chosenWants, [id]: value } };

  const group = charter.groups.find(({ options }) => options.some((option) => option.id === id));
  const picks = { ...choices.picks };
  for (const other of group && isSingle(group) ? group.options : [{ id }]) delete picks[other.id];
  return { ...choices, picks: checked && group ? { ...picks, [id]: true } : picks };
}
