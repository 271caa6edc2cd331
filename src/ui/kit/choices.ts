import { t } from "../../platform/i18n.ts";

/** One option of a select, or of a group of radio buttons or checkboxes. */
export interface Choice {
  value: string;
  label: string;
  hint?: string;
}

export interface ChoiceGroup {
  label: string;
  group: Choice[];
}

/** The partial "ds-options" draws a list of these. */
export interface ChoiceView extends Choice {
  chosen?: boolean;
  disabled?: boolean;
}

/** `label` is a function, or the key of a group of strings that has one for each value. */
export function choicesOf<T extends string | number>(
  values: readonly T[],
  label: string | ((value: T) => string),
): Choice[] {
  return values.map((value) => ({
    value: `${value}`,
    label: typeof label === "string" ? t(`${label}.${value}`) : label(value),
  }));
}

/** Choices of named things, such as actors by "uuid" or moves by "slug". */
export const choicesBy = <K extends string>(
  key: K,
  all: readonly (Record<K, string | null> & { name: string })[],
): Choice[] => all.map((one) => ({ value: one[key] ?? "", label: one.name }));

export const withChosen = (choices: Choice[], ...chosen: (string | number | null | undefined)[]): ChoiceView[] =>
  choices.map((choice) => ({ ...choice, chosen: chosen.some((value) => `${value}` === choice.value) }));

/** The partial "ds-tabs" draws a list of these. */
export interface TabView {
  id: string;
  label: string;
  active: boolean;
  /** Something on it needs attention. */
  marked?: boolean;
}
