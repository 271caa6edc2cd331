import { t } from "../../platform/i18n.ts";
import { houseRules } from "../../platform/settings.ts";
import type { Answers, Choice, Field } from "./prompt.ts";

export const advantageChoices = (): Choice[] => [
  { value: "0", label: t("Advantage.neither") },
  { value: "1", label: t("Advantage.with") },
  { value: "-1", label: t("Advantage.against") },
];

/** Offered only under the expedition rules. */
export function advantageField(value = 0, shown = true): Field {
  const hidden = !shown || !houseRules().expedition;
  return {
    type: "radios",
    name: "advantage",
    label: t("Advantage.label"),
    value: `${value}`,
    choices: advantageChoices(),
    hidden,
  };
}

export const advantageIn = (answers: Answers, value = 0): number => Number(answers.text("advantage") ?? value);
