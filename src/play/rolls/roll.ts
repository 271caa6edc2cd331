import { refOf } from "../../data/read.ts";
import { loadLibrary, type Library } from "../../library/library.ts";
import { throwDice } from "../../platform/dice.ts";
import { actorAt, type GameActor, type Message } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { houseRules } from "../../platform/settings.ts";
import { ofType } from "../../rules/actors/items.ts";
import type { ActorRef } from "../../rules/actors/ref.ts";
import { type Move, moveFields } from "../../rules/content/move.ts";
import { formulaFor } from "../../rules/dice.ts";
import type { LedFollowing } from "../../rules/followings/led.ts";
import { workedJob } from "../../rules/followings/jobs.ts";
import { type AttackProfile } from "../../rules/gear/attacks.ts";
import { attacksOf } from "../../rules/harm/meet.ts";
import type { PlannedChange } from "../../rules/ledger/change.ts";
import { compose, type Composed } from "../../rules/rolls/compose.ts";
import { type RollChoices, type RollPlan, planRoll } from "../../rules/rolls/plan.ts";
import { attacksFor, followingsFor, isPlayable, jugglingOf, worksJobs } from "../../rules/rolls/questions.ts";
import type { Repertoire } from "../../rules/rolls/repertoire.ts";
import { Refusal } from "../../util/refusal.ts";
import { parse, record } from "../../util/shape.ts";
import { isOneOf, type Stat, STATS } from "../../rules/stats.ts";
import { total } from "../../rules/sum.ts";
import { hitPointsAt, repertoire, requireOwner, theParty, fullStateOf } from "../actors.ts";
import { postCard } from "../cards/cards.ts";
import { withHooks } from "../hooks.ts";
import { outingFor, setOut } from "./outings.ts";

/** A move about to be made, with all that could be chosen for it. */
export interface Attempt {
  actor: GameActor;
  library: Library;
  known: Repertoire;
  move: Composed;
  img: string;
  arms: AttackProfile[];
  commands: LedFollowing[];
}

/** What the user decides. Whatever is left out takes its default. */
export interface Decisions extends Pick<
  RollChoices,
  "addend" | "approach" | "spend" | "facts" | "modifier" | "advantage" | "fixed"
> {
  /** Actors, or people who are only a name. */
  targets?: (GameActor | ActorRef)[];
  /** The id of one of the attempt's arms. */
  arm?: string;
  /** The UUID of one of the attempt's followings. */
  following?: string;
  /** Item ids. */
  jobs?: string[];
}

/** Where a move comes from, when that is another card. */
export interface Occasion {
  id?: string;
  revises?: string;
  offeredBy?: string;
  guarding?: string;
  costs?: PlannedChange[];
}

function statMove(stat: Stat): Move {
  const outcomes = [{ results: ["miss"], text: t("Roll.plainMiss") }];
  return { ...parse(record(moveFields), { rolls: [{ stat }], outcomes }), name: t(`Stat.${stat}.name`) };
}

export function attemptWith(
  actor: GameActor,
  move: Move & { img?: string },
  library: Library,
  known = repertoire(actor, library),
): Attempt {
  const composed = compose(move, (slug) => knownMove(known, slug) ?? library.findMove(slug));
  const arms = attacksFor(known, composed);
  return { actor, library, known, move: composed, img: move.img ?? "", arms, commands: followingsFor(known, composed) };
}

export const knownMove = ({ moves }: Repertoire, slug: string): Move | undefined =>
  moves.find(({ move }) => move.slug === slug)?.move;

/** With `borrow`, a move that the actor lacks is taken from the library, as when a card offers it. */
export async function attempt(actor: GameActor, slugOrStat: string, borrow = false): Promise<Attempt> {
  requireOwner(actor);
  const library = await loadLibrary();
  const known = repertoire(actor, library);
  const shelved = library.findMove(slugOrStat);
  const move = isOneOf(STATS, slugOrStat)
    ? statMove(slugOrStat)
    : (knownMove(known, slugOrStat) ?? (borrow ? shelved : undefined));
  if (move) return attemptWith(actor, move, library, known);
  throw shelved
    ? new Refusal("lacksMove", { name: actor.name, move: shelved.name })
    : new Refusal("unknownMove", { slug: slugOrStat });
}

export function defaultArm({ arms, known }: Attempt): AttackProfile | undefined {
  const [handiest] = attacksOf(known.actorState);
  return arms.find(({ id }) => id === handiest?.id) ?? arms[0];
}

export function planOf(attempted: Attempt, decisions: Decisions, companions = theParty().map(refOf)): RollPlan {
  const { known, move, library, commands, arms } = attempted;
  const arm = arms.find(({ id }) => id === decisions.arm) ?? defaultArm(attempted);
  const leading = known.commands.find(({ party }) => party.uuid === arm?.wielder?.uuid);
  const jobs = worksJobs(move) ? ofType(known.actorState.ownedItems, "job") : [];
  const worked = decisions.jobs
    ? jobs.filter(({ id }) => decisions.jobs?.includes(id))
    : jobs.slice(0, jugglingOf(known.actorState).value);

  const plan = planRoll(known.actorState, move, {
    ...decisions,
    arm,
    targets: decisions.targets?.map((target) => (target instanceof Actor ? fullStateOf(target, library) : target)),
    command: commands.find(({ party }) => party.uuid === decisions.following) ?? commands[0] ?? leading,
    jobs: worked.map((job) => workedJob(job.id, job)),
    companions,
  });
  plan.roll.move.img = attempted.img;
  const concerned =
    houseRules().wounds === "hp" ? [plan.roll.roller, ...plan.roll.targets, ...plan.roll.companions] : [];
  plan.roll.hitPoints = concerned.flatMap(({ uuid }) => {
    const actor = actorAt(uuid);
    const hp = actor && hitPointsAt(actor);
    return hp ? { uuid, max: hp.max } : [];
  });
  return plan;
}

/** Why the move cannot be made like this, if it cannot. */
export function objectionTo({ move, actor }: Attempt, { roll, lacks }: RollPlan): Refusal | undefined {
  const [target] = roll.targets;
  if (!isPlayable(move)) return new Refusal("nothingToRoll", { move: move.name });
  if (lacks) return new Refusal("tooPoor", { ...lacks, name: actor.name, resource: t(`Addend.${lacks.resource}`) });
  if (move.target !== "pc" && roll.addend !== "hx") return undefined;
  return target?.kind === "pc" && target.uuid !== actor.uuid ? undefined : new Refusal("needsPc", { move: move.name });
}

/** Throws the dice, if there are any, and posts the card. Fires no hook. */
export async function perform(attempted: Attempt, decisions: Decisions, occasion: Occasion = {}): Promise<Message> {
  const plan = planOf(attempted, decisions);
  const objection = objectionTo(attempted, plan);
  if (objection) throw objection;
  const { roll, costs } = plan;
  const thrown = roll.addend ? await throwDice(formulaFor(roll.advantage), total(roll.modifiers)) : undefined;
  return postCard(
    "move",
    {
      ...roll,
      dice: thrown?.faces ?? [],
      wants: [...costs, ...(occasion.costs ?? [])],
      revises: occasion.revises,
      offeredBy: occasion.offeredBy,
      guarding: occasion.guarding,
    },
    { title: roll.move.name, id: occasion.id, rolls: thrown ? [thrown.roll] : [] },
  );
}

export function rollMove(attempted: Attempt, decisions: Decisions, occasion?: Occasion): Promise<Message | null> {
  const { actor, move } = attempted;
  const outing = outingFor(move, occasion);
  const slugOrStat = move.slug || move.rolls[0]?.stat;
  return withHooks("roll", [actor, slugOrStat, decisions], () =>
    outing ? setOut(actor, attempted, outing, decisions.targets) : perform(attempted, decisions, occasion),
  );
}
