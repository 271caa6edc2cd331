import type { Charter, CharterOption } from "../content/charter.ts";
import type { Following } from "./following.ts";
import { contradicts, pickCount, pickedOptions } from "./picks.ts";
import { chosenWant, traitName } from "./steps.ts";

/** `group` and `option` are ids; the other fields are for the message. */
export type PickWarning =
  | { id: "too-few" | "too-many"; group: string; label: string; count: number; picked: number }
  | { id: "contradiction"; option: string; label: string; other: string }
  | { id: "unanswered"; option: string; label: string; question: string }
  | { id: "want-unchosen"; option: string; label: string; want: string };

export function pickWarnings(charter: Charter, following: Following): PickWarning[] {
  const counts = charter.groups.flatMap((group): PickWarning[] => {
    const count = pickCount(charter, group, following.improvements);
    const picked = group.options.filter((option) => following.picks[option.id]).length;
    if (picked === count) return [];
    return [{ id: picked < count ? "too-few" : "too-many", group: group.id, label: group.label, count, picked }];
  });

  const options = pickedOptions(charter, following.picks);
  const contradictions = options.flatMap((option, index) =>
    options
      .slice(index + 1)
      .filter((other) => contradicts(option, other))
      .map((other): PickWarning => ({
        id: "contradiction",
        option: option.id,
        label: option.label,
        other: other.label,
      })),
  );
  return [...counts, ...contradictions, ...options.flatMap((option) => openQuestions(option, following))];
}

function openQuestions({ id, label, asks, effects }: CharterOption, following: Following): PickWarning[] {
  const open: PickWarning[] = [];
  if (asks && !following.answers[id]?.trim()) open.push({ id: "unanswered", option: id, label, question: asks });
  const chosen = following.chosenWants[id] ?? "";
  for (const feature of effects) {
    const want = feature.type === "eitherWant" ? chosenWant(feature, chosen) : undefined;
    if (want && traitName(want) !== traitName(chosen)) open.push({ id: "want-unchosen", option: id, label, want });
  }
  return open;
}
