import { characterOf, partyOf } from "../../data/read.ts";
import { editSystem, type GameActor, type Message } from "../../platform/documents.ts";
import { signed, t } from "../../platform/i18n.ts";
import { theParty } from "../../play/actors.ts";
import { freshRollOf, meddle } from "../../play/help.ts";
import { type Attempt, attempt, type Decisions, defaultArm, type Occasion, planOf, rollMove } from "../../play/roll.ts";
import { targetedActors } from "../../play/sight.ts";
import { ofType } from "../../rules/actors/belonging.ts";
import type { Character } from "../../rules/actors/character.ts";
import { isSame } from "../../rules/actors/party.ts";
import { hasWord } from "../../rules/conditions.ts";
import { isSpent } from "../../rules/moves/addend.ts";
import { approachMatters, factsFor, holdsGrudge, jugglingOf, worksJobs } from "../../rules/moves/questions.ts";
import { LARGEST_AMOUNT, wholeNumber } from "../../rules/refusal.ts";
import { ADDENDS, isOneOf, RESOURCES, STATS } from "../../rules/stats.ts";
import { total } from "../../rules/sum.ts";
import { typedNumber } from "../act.ts";
import { render } from "../templates.ts";
import { oddsView } from "../views/odds.ts";
import { armName } from "../views/words.ts";
import { type Answers, choicesOf, type Field, prompt } from "./prompt.ts";
import { actorChoice, requireActor, whomFields, whomIn } from "./whom.ts";

/** The targeted tokens that the move has a use for. */
function aimedTokens({ actor, move, known }: Attempt): GameActor[] {
  const grudges = Object.values(known.figure.sheet.modifiers).flatMap(({ against }) => against ?? []);
  const others = targetedActors().filter((target) => target !== actor);
  if (move.target === "foes") return others;
  if (move.target === "party") return others.filter(characterOf);
  if (move.target === "pc") return others.filter(characterOf).slice(0, 1);
  const named = move.target === "none" ? others.filter((o) => grudges.some((g) => isSame(g, partyOf(o)))) : others;
  return named.slice(0, 1);
}

function hasQuestions(attempted: Attempt, given: Decisions): boolean {
  const { move, known, arms, commands } = attempted;
  const mustName =
    move.target === "one" || move.target === "pc" || (move.target !== "none" && holdsGrudge(known.figure));
  return (
    (mustName && !given.targets?.length) ||
    (!given.approach && approachMatters(known.figure, move)) ||
    (!given.arm && arms.length > 2) ||
    (!given.following && commands.length > 1) ||
    (given.spend === undefined && isSpent(planOf(attempted, given).roll.addend ?? undefined)) ||
    worksJobs(move)
  );
}

function firstTarget({ actor, move }: Attempt, { targets }: Decisions): string {
  const fallback = move.target === "pc" ? theParty().find((other) => other !== actor) : undefined;
  return (targets?.[0] ?? fallback)?.uuid ?? "";
}

const asksWhom = ({ move, known }: Attempt, given: Decisions): boolean =>
  move.target !== "party" && (given.targets?.length ?? 0) < 2 && (move.target !== "none" || holdsGrudge(known.figure));

function decisionsIn(answers: Answers, attempted: Attempt, given: Decisions): Decisions {
  const number = (name: string, min: number, fallback = 0): number =>
    wholeNumber(typedNumber(answers.text(name) || `${fallback}`), name, min);
  const whom = asksWhom(attempted, given) ? whomIn(answers, firstTarget(attempted, given)) : undefined;
  const travellers = answers.list("travellers")?.map(requireActor);
  const addend = answers.text("addend");
  return {
    ...given,
    targets: travellers
      ? [attempted.actor, ...travellers]
      : whom
        ? whom.uuid || whom.name
          ? [whom]
          : []
        : given.targets,
    approach: answers.text("approach") ?? given.approach,
    arm: answers.text("arm") ?? given.arm,
    following: answers.text("following") ?? given.following,
    addend: isOneOf(ADDENDS, addend) ? addend : undefined,
    jobs: answers.list("jobs"),
    facts: factsIn(answers, attempted),
    spend: number("spend", 0, given.spend),
    modifier: number("modifier", -LARGEST_AMOUNT),
  };
}

/** The facts that the prompt did not ask about stay as they are. */
function factsIn(answers: Answers, { known, move }: Attempt): string[] {
  const { facts } = known.figure.sheet;
  const ticked = answers.list("facts");
  const asked = factsFor(known.figure, move);
  return ticked ? [...facts.filter((fact) => !hasWord(asked, fact)), ...ticked] : facts;
}

/** A half-typed number must not stop the prompt from drawing. Submitting says what is wrong with it. */
function tentative(answers: Answers, attempted: Attempt, given: Decisions): Decisions {
  try {
    return decisionsIn(answers, attempted, given);
  } catch {
    return given;
  }
}

function fieldsFor(answers: Answers, attempted: Attempt, given: Decisions): Field[] {
  const { actor, move, known, arms, commands } = attempted;
  const { figure } = known;
  const decisions = tentative(answers, attempted, given);
  const { roll, candidates } = planOf(attempted, { ...decisions, addend: undefined });
  const addend = decisions.addend ?? roll.addend;
  const facts = factsFor(figure, move);
  const jobs = ofType(figure.belongings, "job");
  const held = isOneOf(RESOURCES, addend) ? planOf(attempted, { ...decisions, spend: 0 }).roll.purse[addend] : 0;
  const companions = theParty().filter((other) => other !== actor);

  const addendLabel = (value: string): string => {
    const { modifiers } = planOf(attempted, { ...decisions, addend: isOneOf(ADDENDS, value) ? value : undefined }).roll;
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
      hidden: !!given.approach || !approachMatters(figure, move),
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
      label: t("Roll.jobs", { juggling: jugglingOf(figure).value }),
      hidden: !worksJobs(move),
      hint: roll.jobs.length > jugglingOf(figure).value ? t("Roll.overJuggling") : "",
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
      value: facts.filter((fact) => hasWord(figure.sheet.facts, fact)),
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
    { type: "number", name: "modifier", label: t("Roll.modifier"), value: 0, hidden: !roll.addend },
  ];
}

/** Help from a sheet goes to the roll that its target has just made, or else waits for their next. */
function make(attempted: Attempt, decisions: Decisions, occasion?: Occasion): Promise<Message | null> {
  const [target] = decisions.targets ?? [];
  const fresh = attempted.move.occasion === "help" && target ? freshRollOf(target.uuid) : undefined;
  if (!fresh) return rollMove(attempted, decisions, occasion);
  return meddle(attempted.actor, fresh, decisions.approach === "interfere" ? "interfere" : "help", decisions);
}

export interface Asking {
  /** Opens the prompt even when there is nothing to decide. */
  ask?: boolean;
  occasion?: Occasion;
  /** Takes the place of an ordinary roll. */
  roll?: (decisions: Decisions) => Promise<Message | null>;
}

/** One click when there is nothing to decide; otherwise one prompt asks it all. */
export function promptRoll(attempted: Attempt, stated: Decisions = {}, asking: Asking = {}): Promise<Message | null> {
  const { actor, move } = attempted;
  const given = { targets: aimedTokens(attempted), ...stated };
  const asks = asking.ask || hasQuestions(attempted, given);
  // A roll of what is spent starts from 1, if there is any to spend.
  const { addend, purse } = planOf(attempted, given).roll;
  if (asks && isOneOf(RESOURCES, addend)) given.spend ??= Math.min(1, purse[addend]);
  const roll =
    asking.roll ?? ((decisions: Decisions): Promise<Message | null> => make(attempted, decisions, asking.occasion));
  if (!asks) return roll(given);

  return prompt({
    title: move.name,
    text: move.trigger,
    confirm: t(addend ? "Roll.roll" : "Roll.use"),
    fields: (answers) => fieldsFor(answers, attempted, given),
    preview: (answers) => render("apps/odds", oddsView(planOf(attempted, tentative(answers, attempted, given)))),
    submit: async (answers) => {
      // The sheet may have changed while the prompt stood open.
      Object.assign(attempted, await attempt(actor, move.slug || (move.rolls[0]?.stat ?? ""), true));
      const decisions = decisionsIn(answers, attempted, given);
      const { facts } = decisions;
      if (facts && characterOf(actor)) await editSystem<Character>(actor, (sheet) => Object.assign(sheet, { facts }));
      return roll(decisions);
    },
  });
}

/** What clicking a move or a stat does, wherever it is shown. */
export async function useMove(
  actor: GameActor,
  slugOrStat: string,
  stated: Decisions = {},
  ask = false,
): Promise<Message | null> {
  return promptRoll(await attempt(actor, slugOrStat), stated, { ask });
}
