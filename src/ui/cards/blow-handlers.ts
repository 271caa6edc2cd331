import { t } from "../../platform/i18n.ts";
import { world } from "../../play/world.ts";
import { editCard } from "../../rules/engine/cards/edit.ts";
import { acceptBlows, redraft } from "../../rules/engine/harm/blows.ts";
import type { Blow } from "../../rules/harm/blow.ts";
import { resolveBlow } from "../../rules/harm/resolve.ts";
import { effectsOn } from "../../rules/rolls/result.ts";
import { DEBILITIES, isOneOf, SIZES } from "../../rules/stats.ts";
import { LARGEST_AMOUNT, wholeNumber } from "../../util/refusal.ts";
import { dataOf, typedNumber } from "../kit/act.ts";
import { prompt } from "../prompts/prompt.ts";
import type { CardHandlers, Viewing } from "./viewing.ts";

/** Some moves hold a grudge against whoever is blamed for a debility. */
function askBlame(blow: Blow): Promise<string | null> {
  const { suffer } = resolveBlow(blow);
  const grudge = suffer && effectsOn(suffer, "react").find(({ effect }) => effect.event === "debility");
  if (!grudge) return Promise.resolve("");
  return prompt({
    title: grudge.source,
    confirm: t("Prompt.choose"),
    fields: () => [{ type: "text", name: "blame", label: t("Harm.blame"), value: blow.blame || blow.from?.name }],
    submit: (answers) => answers.text("blame") ?? "",
  });
}

const keyOf = (control: HTMLElement): string => dataOf(control, "blow");
const valueOf = (control: HTMLElement): string => (control as HTMLInputElement).value;
const numberIn = (control: HTMLElement, what: string, min = 0): number =>
  wholeNumber(typedNumber(valueOf(control) || "0"), what, min);

function back(
  { id, card }: Viewing,
  control: HTMLElement,
  change: { assistants?: number; advantage?: number },
): Promise<void> {
  const { assistants = 0, advantage = 0 } = card.drafts[keyOf(control)] ?? {};
  return editCard(world, id, { type: "back", blow: keyOf(control), assistants, advantage, ...change });
}

export const BLOW_HANDLERS: CardHandlers = {
  land: ({ id }, control) => acceptBlows(world, id, keyOf(control) || undefined),
  retract: ({ id }, control) => editCard(world, id, { type: "retract", blow: keyOf(control) }),
  spare: ({ id }, control) => redraft(world, id, keyOf(control), { spared: control.dataset.value === "true" }),
  foeHarm: ({ id }, control) =>
    redraft(world, id, keyOf(control), { harm: valueOf(control) ? numberIn(control, "harm") : null }),
  foeArm: ({ id }, control) => redraft(world, id, keyOf(control), { arm: valueOf(control) }),
  foeArmor: ({ id }, control) => redraft(world, id, keyOf(control), { armor: numberIn(control, "armor") }),
  foeSize: ({ id }, control) =>
    redraft(world, id, keyOf(control), { size: SIZES.find((s) => s === valueOf(control)) ?? "lone" }),
  adjustHarm: ({ id }, control) =>
    redraft(world, id, keyOf(control), { adjust: numberIn(control, "adjustment", -LARGEST_AMOUNT) }),
  cover: ({ id }, control) => redraft(world, id, keyOf(control), { cover: Number(valueOf(control)) }),
  assistants: (viewing, control) => back(viewing, control, { assistants: numberIn(control, "assistants") }),
  edge: (viewing, control) => back(viewing, control, { advantage: Number(valueOf(control)) }),
  confirmDeath: ({ id }, control) => editCard(world, id, { type: "death", blow: keyOf(control) }),
  debility: async ({ id, card }, control) => {
    const blow = card.blows[keyOf(control)];
    const { value } = control.dataset;
    const debility = isOneOf(DEBILITIES, value) ? value : null;
    const blame = blow && debility ? await askBlame(blow) : "";
    if (blame !== null) await editCard(world, id, { type: "debility", blow: keyOf(control), debility, blame });
  },
};
