import { t } from "../../platform/i18n.ts";
import { houseRules } from "../../platform/settings.ts";
import type { Choice } from "../kit/choices.ts";
import type { Answers, Field } from "../kit/fields.ts";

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

export const advantageIn = (answers: Answers, value = 0): number => Number(answers.given("advantage") ?? value);
