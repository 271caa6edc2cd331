import { t } from "../../../platform/i18n.ts";
import { world } from "../../../play/world.ts";
import { draftOn } from "../../../rules/cards/amend.ts";
import { editCard } from "../../../rules/engine/cards/edit.ts";
import { acceptBlows, blowsOn, redraft, termsOfBlow } from "../../../rules/engine/harm/blows.ts";
import type { Blow, BlowEdits } from "../../../rules/harm/blow.ts";
import { resolveBlow } from "../../../rules/harm/resolve.ts";
import { effectsOn } from "../../../rules/rolls/result.ts";
import { DEBILITIES, isOneOf, SIZES } from "../../../rules/stats.ts";
import { LARGEST_AMOUNT, wholeNumber } from "../../../util/refusal.ts";
import { list, parse, text } from "../../../util/shape.ts";
import { type Control, type Handler, type Handlers, typedNumber } from "../../kit/controls.ts";
import { prompt } from "../../kit/prompt.ts";
import { nameOf } from "../../views/words.ts";
import type { CardContext } from "./component.ts";

/** Some moves react to a debility, and need to know who is blamed for it. Null if the prompt is dismissed. */
function promptBlame(blow: Blow): Promise<string | null> {
  const { suffer } = resolveBlow(blow);
  const reaction = suffer && effectsOn(suffer, "react").find(({ effect }) => effect.event === "debility");
  if (!reaction) return Promise.resolve("");
  const attacker = blow.from?.name ? nameOf(blow.from) : "";
  const value = blow.blame && blow.blame !== blow.from?.name ? blow.blame : attacker;
  return prompt({
    title: reaction.source,
    confirm: t("Prompt.choose"),
    fields: () => [{ type: "text", name: "blame", label: t("Harm.blame"), value }],
    submit: (answers) => (answers.text("blame") === attacker ? "" : answers.text("blame")),
  });
}

const numberIn = ({ value }: Control, what: string, min = 0): number =>
  wholeNumber(typedNumber(value || "0"), what, min);

/**
 * The terms of a card's blows as this user's last edit leaves them. A click that takes the focus from a field comes
 * before the card is drawn again, and agrees to what was typed.
 */
let typedTerms: { id: string; terms: string[] } | undefined;

const termsSeen = (id: string, control: Control): string[] => [
  ...control.data("terms").split(","),
  ...(typedTerms?.id === id ? typedTerms.terms : []),
];

function noteEdit({ id, card, library }: CardContext, control: Control, edits: Partial<BlowEdits>): void {
  const key = control.data("blow");
  const termsWith = (drafts: typeof card.drafts): string[] =>
    blowsOn(world, { id, card: { ...card, drafts } }, library).map(termsOfBlow);
  const isDrawnAsItIs = termsWith(card.drafts).some((terms) => termsSeen(id, control).includes(terms));
  const drafts = { ...card.drafts, [key]: { ...draftOn(card, key), ...edits } };
  typedTerms = isDrawnAsItIs ? { id, terms: termsWith(drafts) } : undefined;
}

/** A handler that edits the draft of the blow around its control. */
const drafting =
  (edits: (control: Control) => Partial<BlowEdits>): Handler<CardContext> =>
  (context, control) => {
    noteEdit(context, control, edits(control));
    return redraft(world, context.id, control.data("blow"), edits(control));
  };

/** As `drafting`, for the edits that are the attacker's to make. */
const supporting =
  (edits: (control: Control) => Partial<BlowEdits>): Handler<CardContext> =>
  (context, control) => {
    const [{ id, card }, blow] = [context, control.data("blow")];
    noteEdit(context, control, edits(control));
    const { assistants = 0, advantage = 0 } = { ...card.drafts[blow], ...edits(control) };
    return editCard(world, id, { type: "back", blow, assistants, advantage });
  };

export const BLOW_HANDLERS: Handlers<CardContext> = {
  accept: ({ id }, control) => {
    const all = control.data("blows");
    const keys = all ? parse(list(text()), JSON.parse(all)) : [control.data("blow")];
    return acceptBlows(world, id, keys, termsSeen(id, control));
  },
  retract: ({ id }, control) => editCard(world, id, { type: "retract", blow: control.data("blow") }),
  spare: drafting((control) => ({ spared: control.data("value") === "true" })),
  foeHarm: drafting((control) => ({ harm: control.value ? numberIn(control, "harm") : null })),
  foeAttack: drafting(({ value }) => ({ arm: value })),
  foeArmor: drafting((control) => ({ armor: numberIn(control, "armor") })),
  foeSize: drafting(({ value }) => ({ size: isOneOf(SIZES, value) ? value : "lone" })),
  adjustHarm: drafting((control) => ({ adjust: numberIn(control, "adjustment", -LARGEST_AMOUNT) })),
  cover: drafting(({ value }) => ({ cover: Number(value) })),
  assistants: supporting((control) => ({ assistants: numberIn(control, "assistants") })),
  advantage: supporting(({ value }) => ({ advantage: Number(value) })),
  confirmDeath: ({ id }, control) => editCard(world, id, { type: "death", blow: control.data("blow") }),
  debility: async ({ id, card }, control) => {
    const [key, value] = [control.data("blow"), control.data("value")];
    const [blow, debility] = [card.blows[key], isOneOf(DEBILITIES, value) ? value : null];
    const blame = blow && debility ? await promptBlame(blow) : "";
    if (blame !== null) await editCard(world, id, { type: "debility", blow: key, debility, blame });
  },
};
