import { leaderOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import type { GameActor, Message } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { repertoire } from "../../play/actors.ts";
import { beginRitual, ritualAt, setConditions } from "../../play/followings/ritual.ts";
import { type Attempt, knownMove } from "../../play/rolls/roll.ts";
import type { Move } from "../../rules/content/move.ts";
import { type RitualCondition, type RitualTerms, ritualTerms } from "../../rules/followings/rituals.ts";
import { compose } from "../../rules/rolls/compose.ts";
import { type Answers, choicesOf, type Field, prompt } from "./prompt.ts";
import { requireActor } from "./whom.ts";

/** The player states the aim. */
export function promptRitual({ actor, move, commands }: Attempt, given?: string): Promise<Message | null> {
  const first = given ?? commands[0]?.party.uuid ?? "";
  return prompt({
    title: move.name,
    text: move.trigger,
    confirm: t("Ritual.begin"),
    fields: () => [
      { type: "text", name: "aim", label: t("Ritual.aim") },
      {
        type: "radios",
        name: "place",
        label: t("Roll.following"),
        hidden: !!given || commands.length < 2,
        value: first,
        choices: commands.map(({ party }) => ({ value: party.uuid, label: party.name })),
      },
    ],
    submit: (answers) =>
      beginRitual(actor, requireActor(answers.text("place") ?? first), move, answers.text("aim") ?? ""),
  });
}

/** If the move has gone, the GM can still write conditions of their own. */
async function termsFor(place: GameActor, slug: string): Promise<RitualTerms> {
  const [library, leader] = [await loadLibrary(), leaderOf(place)];
  const known = leader && repertoire(leader, library);
  const find = (wanted: string): Move | undefined => (known && knownMove(known, wanted)) ?? library.findMove(wanted);
  const move = find(slug);
  return (move && ritualTerms(compose(move, find))) ?? { count: Infinity, options: [] };
}

const OWN = "~own";

/** One slot for each condition, and an empty one after them. A slot that has been emptied is null. */
function slotsIn(answers: Answers, before: RitualCondition[], { options }: RitualTerms): (RitualCondition | null)[] {
  const slots: (RitualCondition | null)[] = [];
  for (let i = 0; i < before.length || answers.list(`option${i}`); i++) {
    const old = before[i];
    const chosen = answers.text(`option${i}`) ?? (old?.option || OWN);
    const option = chosen === OWN ? "" : chosen;
    const same = old?.option === option ? old : undefined;
    const join = answers.text(`join${i}`);
    const condition = {
      option,
      text: options.find(({ id }) => id === option)?.text ?? same?.text ?? "",
      detail: answers.text(`detail${i}`) ?? old?.detail ?? "",
      or: join ? join === "or" : (old?.or ?? false),
      met: same?.met ?? false,
    };
    slots.push(chosen ? condition : null);
  }
  return slots.at(-1) === null ? slots : [...slots, null];
}

function slotFields(slot: RitualCondition | null, i: number, earlier: number, terms: RitualTerms): Field[] {
  const choices = [
    { value: "", label: t("Ritual.none") },
    ...terms.options.map(({ id, text }) => ({ value: id, label: text })),
    { value: OWN, label: t("Ritual.own") },
  ];
  return [
    {
      type: "select",
      name: `option${i}`,
      label: t("Ritual.condition", { n: i + 1 }),
      hint: earlier >= terms.count ? t("Ritual.tooMany", { count: terms.count }) : "",
      value: slot ? slot.option || OWN : "",
      choices,
    },
    { type: "text", name: `detail${i}`, label: t("Ritual.detail", { n: i + 1 }), hidden: !slot, value: slot?.detail },
    {
      type: "select",
      name: `join${i}`,
      label: t("Ritual.join", { n: i + 1 }),
      hidden: !slot || !earlier,
      value: slot?.or ? "or" : "and",
      choices: choicesOf(["and", "or"], (join) => t(`Ritual.${join}Choice`)),
    },
  ];
}

/** The GM picks the conditions, fills them in and joins them. */
export async function promptConditions(place: GameActor, id: string): Promise<void> {
  const { aim, move, conditions } = ritualAt(place, id);
  const terms = await termsFor(place, move);
  await prompt({
    title: t("Ritual.setConditions"),
    text: aim,
    confirm: t("Ritual.set"),
    fields: (answers) =>
      slotsIn(answers, conditions, terms).flatMap((slot, i, slots) =>
        slotFields(slot, i, slots.slice(0, i).filter(Boolean).length, terms),
      ),
    submit: (answers) => {
      // Read again, to keep what was ticked while the prompt stood open.
      const slots = slotsIn(answers, ritualAt(place, id).conditions, terms);
      return setConditions(
        place,
        id,
        slots.flatMap((slot) => (slot && (slot.text || slot.detail) ? slot : [])),
      );
    },
  });
}
