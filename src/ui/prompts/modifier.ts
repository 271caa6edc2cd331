import { refOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { type GameActor, newId } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { byName, repertoire } from "../../play/actors.ts";
import { postRecord } from "../../play/cards/record.ts";
import type { Modifier } from "../../rules/actors/character.ts";
import { DURATIONS } from "../../rules/content/consequence.ts";
import { modifierLabel, planSet } from "../../rules/ledger/change.ts";
import { LARGEST_AMOUNT, wholeNumber } from "../../util/refusal.ts";
import { isOneOf } from "../../rules/stats.ts";
import { phrase } from "../../rules/sum.ts";
import { typedNumber } from "../kit/act.ts";
import { advantageField, advantageIn } from "./advantage.ts";
import { type Answers, choicesOf, prompt } from "./prompt.ts";
import { whomFields, whomIn } from "./whom.ts";

function modifierIn(answers: Answers): Modifier {
  const [scope, lasts] = [answers.text("scope"), answers.text("lasts")];
  const whom = scope === "person" ? whomIn(answers) : undefined;
  const against = whom instanceof Actor ? refOf(whom) : whom;
  return {
    label: answers.text("label") ?? "",
    amount: wholeNumber(typedNumber(answers.text("amount") ?? ""), "modifier", -LARGEST_AMOUNT),
    advantage: advantageIn(answers),
    kind: answers.text("kind") === "ongoing" ? "ongoing" : "forward",
    moves: scope === "move" ? (answers.list("move") ?? []) : [],
    fact: (scope === "fact" && answers.text("fact")) || "",
    against: against?.name ? against : null,
    lasts: isOneOf(DURATIONS, lasts) ? lasts : "kept",
  };
}

/** Gives one or several characters a forward or ongoing modifier. */
export async function promptModifier(actors: GameActor[]): Promise<void> {
  const library = await loadLibrary();
  const known = actors.flatMap((actor) => repertoire(actor, library).moves.map(({ move }) => move));
  const moves = [...new Map(known.filter(({ rolls }) => rolls.length).map((move) => [move.slug, move])).values()].sort(
    byName,
  );
  const labelled = (group: string, values: readonly string[]): ReturnType<typeof choicesOf> =>
    choicesOf(values, (value) => t(`Modifier.${group}.${value}`));

  await prompt({
    title: t("Modifier.add"),
    confirm: t("Prompt.add"),
    fields: (answers) => {
      const scope = answers.text("scope");
      return [
        { type: "text", name: "label", label: t("Modifier.label") },
        { type: "number", name: "amount", label: t("Modifier.amount"), value: 1 },
        advantageField(),
        {
          type: "radios",
          name: "kind",
          label: t("Modifier.when"),
          value: "forward",
          choices: labelled("kind", ["forward", "ongoing"]),
        },
        {
          type: "select",
          name: "scope",
          label: t("Modifier.appliesTo"),
          value: "any",
          choices: labelled("scope", ["any", "move", "person", "fact"]),
        },
        {
          type: "select",
          name: "move",
          label: t("Modifier.move"),
          hidden: scope !== "move",
          choices: moves.map(({ slug, name }) => ({ value: slug, label: name })),
        },
        ...(scope === "person" ? whomFields(answers, t("Roll.target"), {}) : []),
        {
          type: "text",
          name: "fact",
          label: t("Modifier.fact"),
          hidden: scope !== "fact",
          value: t("Modifier.usualFact"),
        },
        {
          type: "select",
          name: "lasts",
          label: t("Modifier.until"),
          value: "kept",
          choices: labelled("lasts", DURATIONS),
        },
      ];
    },
    submit: (answers) => {
      const modifier = modifierIn(answers);
      const say = modifierLabel(modifier);
      const wants = actors.map((actor) => planSet(refOf(actor), `modifiers.${newId()}`, modifier, say));
      return postRecord(actors.length === 1 ? (actors[0] ?? null) : null, phrase("modifier"), wants);
    },
  });
}
