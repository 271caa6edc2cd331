import type { Duty, Losses } from "../../authoring/override/duties.ts";
import { listed, t } from "../../platform/i18n.ts";

export const dutyText = (duty: Duty): string => t(`Duty.${duty}`);

/** A sentence for each thing that the original does and its replacement does not. */
export function lossTexts({ duties, consequences, effects, cost, stranded }: Losses): string[] {
  const kinds = (union: string, types: string[]): string =>
    listed(types.map((type) => t(`Editor.kind.${union}-${type}`)));
  return [
    ...duties.map(dutyText),
    consequences.length > 0 && t("Homebrew.lost.consequences", { kinds: kinds("consequence", consequences) }),
    effects.length > 0 && t("Homebrew.lost.effects", { kinds: kinds("effect", effects) }),
    cost && t("Homebrew.lost.cost"),
    stranded.length > 0 && t("Homebrew.lost.stranded", { names: listed(stranded) }),
  ].filter((text) => text !== false);
}
