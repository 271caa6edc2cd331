import { docOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { type GameActor, uuidsOf } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { world } from "../../play/world.ts";
import { repertoireOf } from "../../rules/engine/actors.ts";
import { grantModifier } from "../../rules/engine/rolls/hold.ts";
import { DURATIONS, type Modifier } from "../../rules/held.ts";
import { isOneOf } from "../../rules/stats.ts";
import { byName } from "../../util/lists.ts";
import { LARGEST_AMOUNT, wholeNumber } from "../../util/refusal.ts";
import { typedNumber } from "../kit/act.ts";
import { advantageField, advantageIn } from "./advantage.ts";
import { type Answers, choicesOf, prompt } from "./prompt.ts";
import { whomFields, whomIn } from "./whom.ts";

function modifierIn(answers: Answers): Modifier {
  const [scope, lasts] = [answers.text("scope"), answers.text("lasts")];
  const against = scope === "person" ? whomIn(answers) : undefined;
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
  const known = actors.flatMap((actor) => repertoireOf(world, docOf(actor), library).moves.map(({ move }) => move));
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
    submit: (answers) => grantModifier(world, uuidsOf(actors), modifierIn(answers)),
  });
}
