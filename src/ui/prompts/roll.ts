import { refOf } from "../../data/read.ts";
import { t } from "../../platform/i18n.ts";
import { targetedActors } from "../../play/sight.ts";
import { world } from "../../play/world.ts";
import type { Decisions } from "../../rules/engine/actions.ts";
import { editCharacter } from "../../rules/engine/actors.ts";
import { attempt, type Attempt, beginsRitual, planOf, slugOrStatOf } from "../../rules/engine/rolls/attempt.ts";
import { rollOrHelp } from "../../rules/engine/rolls/help.ts";
import type { RollOrigin } from "../../rules/engine/rolls/roll.ts";
import { type ActorRef, isSame } from "../../rules/ref.ts";
import { approachMatters, hasTargetedModifier, worksJobs } from "../../rules/rolls/questions.ts";
import { isSpent } from "../../rules/rolls/stat.ts";
import { isOneOf, RESOURCES } from "../../rules/stats.ts";
import { render } from "../kit/templates.ts";
import { prompt } from "./prompt.ts";

/** The targeted tokens that the move has a use for. */
function aimedTokens({ actor, move, known }: Attempt): ActorRef[] {
  const grudges = Object.values(known.state.sheet.modifiers).flatMap(({ against }) => against ?? []);
  const others = targetedActors()
    .map(refOf)
    .filter(({ uuid }) => uuid !== actor.uuid);
  const characters = others.filter(({ kind }) => kind === "pc");
  if (move.target === "foes") return others;
  if (move.target === "party") return characters;
  if (move.target === "pc") return characters.slice(0, 1);
  const named = move.target === "none" ? others.filter((o) => grudges.some((g) => isSame(g, o))) : others;
  return named.slice(0, 1);
}

function hasQuestions(attempted: Attempt, given: Decisions): boolean {
  const { move, known, attacks, followings } = attempted;
  const mustName =
    move.target === "one" || move.target === "pc" || (move.target !== "none" && hasTargetedModifier(known.state));
  return (
    (mustName && !given.targets?.length) ||
    (!given.approach && approachMatters(known.state, move)) ||
    (!given.attack && attacks.length > 2) ||
    (!given.following && followings.length > 1) ||
    (given.spend === undefined && isSpent(planOf(world, attempted, given).roll.addend ?? undefined)) ||
    worksJobs(move)
  );
}

export interface Asking {
  /** Opens the prompt even when there is nothing to decide. */
  ask?: boolean;
  origin?: RollOrigin;
  /** Takes the place of an ordinary roll. */
  roll?: (decisions: Decisions) => Promise<string | null>;
}

/** One click when there is nothing to decide; otherwise one prompt asks it all. */
export async function promptRoll(
  attempted: Attempt,
  stated: Decisions = {},
  asking: Asking = {},
): Promise<string | null> {
  const { actor, move } = attempted;
  const given = { targets: aimedTokens(attempted), ...stated };
  const asks = asking.ask || hasQuestions(attempted, given);
  // A roll of what is spent starts from 1, if there is any to spend.
  const { addend, purse: hold } = planOf(world, attempted, given).roll;
  if (asks && isOneOf(RESOURCES, addend)) given.spend ??= Math.min(1, hold[addend]);
  const roll =
    asking.roll ??
    ((decisions: Decisions): Promise<string | null> => rollOrHelp(world, attempted, decisions, asking.origin));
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
    preview: (answers) => render("apps/odds", oddsView(planOf(world, attempted, tentative(answers, attempted, given)))),
    submit: async (answers) => {
      // The sheet may have changed while the prompt stood open.
      Object.assign(attempted, await attempt(world, actor.uuid, slugOrStatOf(attempted) ?? "", true));
      const decisions = decisionsIn(answers, attempted, given);
      const { facts } = decisions;
      if (facts && actor.character) await editCharacter(world, actor.uuid, (sheet) => Object.assign(sheet, { facts }));
      return roll(decisions);
    },
  });
}

/** What clicking a move or a stat does, wherever it is shown. */
export async function useMove(
  actor: string,
  slugOrStat: string,
  stated: Decisions = {},
  ask = false,
): Promise<string | null> {
  const attempted = await attempt(world, actor, slugOrStat);
  if (beginsRitual(attempted)) {
    return (await import("./ritual.ts")).promptRitual(attempted, stated.following);
  }
  return promptRoll(attempted, stated, { ask });
}
