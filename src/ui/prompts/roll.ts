import { characterOf, refOf } from "../../data/read.ts";
import { editSystem, type GameActor, type Message } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { freshRollOf, helpOrInterfere } from "../../play/rolls/help.ts";
import { type Attempt, attempt, type Decisions, type Occasion, planOf, rollMove } from "../../play/rolls/roll.ts";
import { targetedActors } from "../../play/sight.ts";
import type { Character } from "../../rules/actors/character.ts";
import { isSame } from "../../rules/actors/ref.ts";
import { ritualTerms } from "../../rules/followings/rituals.ts";
import { isSpent } from "../../rules/rolls/stat.ts";
import { approachMatters, holdsGrudge, worksJobs } from "../../rules/rolls/questions.ts";
import { isOneOf, RESOURCES } from "../../rules/stats.ts";
import { render } from "../kit/templates.ts";
import { prompt } from "./prompt.ts";

/** The targeted tokens that the move has a use for. */
function aimedTokens({ actor, move, known }: Attempt): GameActor[] {
  const grudges = Object.values(known.actorState.sheet.modifiers).flatMap(({ against }) => against ?? []);
  const others = targetedActors().filter((target) => target !== actor);
  if (move.target === "foes") return others;
  if (move.target === "party") return others.filter(characterOf);
  if (move.target === "pc") return others.filter(characterOf).slice(0, 1);
  const named = move.target === "none" ? others.filter((o) => grudges.some((g) => isSame(g, refOf(o)))) : others;
  return named.slice(0, 1);
}

function hasQuestions(attempted: Attempt, given: Decisions): boolean {
  const { move, known, arms, commands } = attempted;
  const mustName =
    move.target === "one" || move.target === "pc" || (move.target !== "none" && holdsGrudge(known.actorState));
  return (
    (mustName && !given.targets?.length) ||
    (!given.approach && approachMatters(known.actorState, move)) ||
    (!given.arm && arms.length > 2) ||
    (!given.following && commands.length > 1) ||
    (given.spend === undefined && isSpent(planOf(attempted, given).roll.addend ?? undefined)) ||
    worksJobs(move)
  );
}

/** Help from a sheet goes to the roll that its target has just made, or else waits for their next. */
function make(attempted: Attempt, decisions: Decisions, occasion?: Occasion): Promise<Message | null> {
  const [target] = decisions.targets ?? [];
  const fresh = attempted.move.occasion === "help" && target ? freshRollOf(target.uuid) : undefined;
  if (!fresh) return rollMove(attempted, decisions, occasion);
  return helpOrInterfere(attempted.actor, fresh, decisions.approach === "interfere" ? "interfere" : "help", decisions);
}

export interface Asking {
  /** Opens the prompt even when there is nothing to decide. */
  ask?: boolean;
  occasion?: Occasion;
  /** Takes the place of an ordinary roll. */
  roll?: (decisions: Decisions) => Promise<Message | null>;
}

/** One click when there is nothing to decide; otherwise one prompt asks it all. */
export async function promptRoll(
  attempted: Attempt,
  stated: Decisions = {},
  asking: Asking = {},
): Promise<Message | null> {
  const { actor, move } = attempted;
  const given = { targets: aimedTokens(attempted), ...stated };
  const asks = asking.ask || hasQuestions(attempted, given);
  // A roll of what is spent starts from 1, if there is any to spend.
  const { addend, purse } = planOf(attempted, given).roll;
  if (asks && isOneOf(RESOURCES, addend)) given.spend ??= Math.min(1, purse[addend]);
  const roll =
    asking.roll ?? ((decisions: Decisions): Promise<Message | null> => make(attempted, decisions, asking.occasion));
  if (!asks) return roll(given);

  const [{ decisionsIn, fieldsFor, tentative }, { oddsView }] = await Promise.all([
    import("./roll-fields.ts"),
    import("../views/odds.ts"),
  ]);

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
  const attempted = await attempt(actor, slugOrStat);
  if (attempted.commands.length && ritualTerms(attempted.move)) {
    return (await import("./ritual.ts")).promptRitual(attempted, stated.following);
  }
  return promptRoll(attempted, stated, { ask });
}
