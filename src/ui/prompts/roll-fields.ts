import { signed, t } from "../../platform/i18n.ts";
import { theParty } from "../../play/actors.ts";
import { type Attempt, type Decisions, defaultArm, planOf } from "../../play/rolls/roll.ts";
import { ofType } from "../../rules/actors/items.ts";
import { hasWord } from "../../rules/conditions.ts";
import { approachMatters, factsFor, holdsGrudge, jugglingOf, worksJobs } from "../../rules/rolls/questions.ts";
import { LARGEST_AMOUNT, wholeNumber } from "../../util/refusal.ts";
import { ROLL_STATS, isOneOf, RESOURCES, STATS } from "../../rules/stats.ts";
import { total } from "../../rules/sum.ts";
import { typedNumber } from "../kit/act.ts";
import { armName } from "../views/words.ts";
import { advantageField, advantageIn } from "./advantage.ts";
import { type Answers, choicesOf, type Field } from "./prompt.ts";
import { actorChoice, requireActor, whomFields, whomIn } from "./whom.ts";

function firstTarget({ actor, move }: Attempt, { targets }: Decisions): string {
  const fallback = move.target === "pc" ? theParty().find((other) => other !== actor) : undefined;
  return (targets?.[0] ?? fallback)?.uuid ?? "";
}

const asksWhom = ({ move, known }: Attempt, given: Decisions): boolean =>
  move.target !== "party" &&
  (given.targets?.length ?? 0) < 2 &&
  (move.target !== "none" || holdsGrudge(known.actorState));

export function decisionsIn(answers: Answers, attempted: Attempt, given: Decisions): Decisions {
  const number = (name: string, min: number, fallback = 0): number =>
    wholeNumber(typedNumber(answers.text(name) || `${fallback}`), name, min);
  const whom = asksWhom(attempted, given) ? whomIn(answers, firstTarget(attempted, given)) : undefined;
  const named = whom && (whom.uuid || whom.name ? [whom] : []);
  const travellers = answers.list("travellers")?.map(requireActor);
  const addend = answers.text("addend");
  return {
    ...given,
    targets: travellers ? [attempted.actor, ...travellers] : (named ?? given.targets),
    approach: answers.text("approach") ?? given.approach,
    arm: answers.text("arm") ?? given.arm,
    following: answers.text("following") ?? given.following,
    addend: isOneOf(ROLL_STATS, addend) ? addend : undefined,
    jobs: answers.list("jobs"),
    facts: factsIn(answers, attempted),
    spend: number("spend", 0, given.spend),
    modifier: number("modifier", -LARGEST_AMOUNT, given.modifier),
    advantage: advantageIn(answers, given.advantage),
  };
}

/** The facts that the prompt did not ask about stay as they are. */
function factsIn(answers: Answers, { known, move }: Attempt): string[] {
  const { facts } = known.actorState.sheet;
  const ticked = answers.list("facts");
  const asked = factsFor(known.actorState, move);
  return ticked ? [...facts.filter((fact) => !hasWord(asked, fact)), ...ticked] : facts;
}

/** A half-typed number must not stop the prompt from drawing. Submitting says what is wrong with it. */
export function tentative(answers: Answers, attempted: Attempt, given: Decisions): Decisions {
  try {
    return decisionsIn(answers, attempted, given);
  } catch {
    return given;
  }
}

export function fieldsFor(answers: Answers, attempted: Attempt, given: Decisions): Field[] {
  const { actor, move, known, arms, commands } = attempted;
  const { actorState } = known;
  const decisions = tentative(answers, attempted, given);
  const { roll, candidates } = planOf(attempted, { ...decisions, addend: undefined });
  const addend = decisions.addend ?? roll.addend;
  const facts = factsFor(actorState, move);
  const jobs = ofType(actorState.ownedItems, "job");
  const held = isOneOf(RESOURCES, addend) ? planOf(attempted, { ...decisions, spend: 0 }).roll.purse[addend] : 0;
  const companions = theParty().filter((other) => other !== actor);

  const addendLabel = (value: string): string => {
    const { modifiers } = planOf(attempted, {
      ...decisions,
      addend: isOneOf(ROLL_STATS, value) ? value : undefined,
    }).roll;
    const [first] = modifiers;
    const label = `${t(`Addend.${value}`)} ${signed(first?.amount ?? 0)}`;
    return first?.label ? t("Roll.swapped", { stat: label, name: first.label }) : label;
  };
  const offered: string[] = candidates.map((candidate) => candidate.addend);

  return [
    ...(asksWhom(attempted, given)
      ? whomFields(answers, t("Roll.target"), {
          except: actor,
          value: firstTarget(attempted, given),
          pcOnly: move.target === "pc",
        })
      : []),
    {
      type: "checks",
      name: "travellers",
      label: t("Roll.travellers"),
      hidden: move.target !== "party" || !companions.length,
      value: (given.targets?.length ? given.targets : companions).map(({ uuid }) => uuid),
      choices: companions.map(actorChoice),
    },
    {
      type: "radios",
      name: "approach",
      label: t("Roll.approach"),
      hidden: !!given.approach || !approachMatters(actorState, move),
      value: move.approaches[0]?.id,
      choices: move.approaches.map(({ id, label }) => ({ value: id, label })),
    },
    {
      type: "select",
      name: "arm",
      label: t("Roll.weapon"),
      hidden: arms.length < 2,
      value: given.arm ?? defaultArm(attempted)?.id,
      choices: arms.map((arm) => ({
        value: arm.id,
        label: t("Roll.armChoice", { name: armName(arm), harm: total(arm.harm) }),
      })),
    },
    {
      type: "radios",
      name: "following",
      label: t("Roll.following"),
      hidden: commands.length < 2,
      value: given.following ?? commands[0]?.party.uuid,
      choices: commands.map(({ party }) => ({ value: party.uuid, label: party.name })),
    },
    {
      type: "checks",
      name: "jobs",
      label: t("Roll.jobs", { juggling: jugglingOf(actorState).value }),
      hidden: !worksJobs(move),
      hint: roll.jobs.length > jugglingOf(actorState).value ? t("Roll.overJuggling") : "",
      value: roll.jobs.map(({ id }) => id),
      choices: jobs.map(({ id, name, barter }) => ({
        value: id,
        label: name,
        hint: barter ? t("Gear.price", { amount: barter }) : "",
      })),
    },
    addend === "harm"
      ? { type: "number", name: "spend", label: t("Roll.harmSuffered"), value: given.spend ?? 0 }
      : {
          type: "radios",
          name: "spend",
          label: t("Roll.spend", { resource: t(`Addend.${addend ?? "nothing"}`), held }),
          hidden: !isOneOf(RESOURCES, addend),
          value: `${given.spend ?? 0}`,
          choices: choicesOf(
            Array.from({ length: Math.min(held, move.spendCap) + 1 }, (_, n) => `${n}`),
            String,
          ),
        },
    {
      type: "checks",
      name: "facts",
      label: t("Roll.facts"),
      hidden: !facts.length,
      value: facts.filter((fact) => hasWord(actorState.sheet.facts, fact)),
      choices: choicesOf(facts, String),
    },
    {
      type: "select",
      name: "addend",
      label: t("Roll.addend"),
      hidden: !roll.addend,
      value: "",
      choices: [
        { value: "", label: roll.addend ? addendLabel(roll.addend) : "" },
        ...choicesOf(
          offered.filter((value) => value !== roll.addend),
          addendLabel,
        ),
        {
          label: t("Roll.otherStats"),
          group: choicesOf(
            STATS.filter((stat) => !offered.includes(stat)),
            addendLabel,
          ),
        },
      ],
    },
    { type: "number", name: "modifier", label: t("Roll.modifier"), value: given.modifier ?? 0, hidden: !roll.addend },
    advantageField(given.advantage, !!roll.addend),
  ];
}
