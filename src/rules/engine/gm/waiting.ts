import { unique } from "../../../util/lists.ts";
import { must } from "../../../util/refusal.ts";
import { rollOf } from "../../cards/card.ts";
import { readRoll } from "../../consequences/read.ts";
import type { Chooser } from "../../content/consequence.ts";
import type { Library } from "../../content/library.ts";
import type { ActorRef } from "../../ref.ts";
import type { RollResult } from "../../rolls/result.ts";
import { linkedActor } from "../actors.ts";
import { accountsOf } from "../cards/accounts.ts";
import { giftWaitsFor } from "../cards/gifts.ts";
import { isForged } from "../cards/log.ts";
import { objectionToChecklist } from "../cards/objections.ts";
import { latestSession, stillToName } from "../cards/sessions.ts";
import type { CardDoc } from "../documents.ts";
import { blowsOn } from "../harm/blows.ts";
import { tasksOn } from "../rolls/tasks.ts";
import type { World } from "../world.ts";

/** How many of the latest messages are checked. */
const LOOK_BACK = 40;

/** What a card still waits for, and from or for whom. */
export interface Wait {
  kind: "gmPick" | "answer" | "blow" | "apply" | "roll";
  names: string[];
}

const namesOf = (actors: readonly { name: string }[]): string[] => actors.map(({ name }) => name);

function picksOwed({ groups, roll }: RollResult): Wait[] {
  const owed = (by: Chooser, actors: ActorRef[]): string[] =>
    groups.some((group) => !group.done && group.by === by) ? namesOf(actors) : [];
  return [
    { kind: "gmPick", names: owed("gm", [roll.roller]) },
    { kind: "answer", names: [...owed("target", roll.targets), ...owed("roller", [roll.roller])] },
  ];
}

function questionsOn(world: World, doc: CardDoc, library: Library): Wait[] {
  const { id, card } = doc;
  if (card.undone || (card.type === "session" && objectionToChecklist(world, card))) return [];
  const unnamed = card.type === "session" ? stillToName(world, { id, card }) : [];
  const rolls = [rollOf(card), ...Object.values(card.blows).map(({ suffer }) => suffer)];
  const blows = blowsOn(world, doc, library).filter(
    ({ accepted, missing, blow }) => !accepted && !missing && !blow.spared,
  );
  const tasks = tasksOn(world, doc, library).filter(
    ({ awaited, done, who }) => awaited && !done && linkedActor(world, who.uuid),
  );
  return [
    ...rolls.flatMap((roll) => (roll ? picksOwed(readRoll(roll)) : [])),
    { kind: "answer", names: namesOf(unnamed.map(({ who }) => who)) },
    { kind: "blow", names: blows.map(({ blow }) => blow.to.name) },
    { kind: "roll", names: tasks.map(({ who }) => who.name) },
  ];
}

function waitsOn(world: World, doc: CardDoc, library: Library): Wait[] {
  if (!doc.readable || isForged(world, doc) || doc.flags.dismissed === doc.card.edition) return [];
  const unsettled = accountsOf(world, doc).flatMap(({ actor, pending }) => (pending && actor) || []);
  const names = namesOf([...unsettled, ...giftWaitsFor(world, doc.id)]);
  const waits: Wait[] = [...questionsOn(world, doc, library), { kind: "apply", names }];
  return waits.filter(({ names }) => names.length).map(({ kind, names }) => ({ kind, names: unique(names) }));
}

/** The recent cards that still wait for something, newest first, and then the current checklist if it is older. */
export function waitingCards(world: World, library: Library): (CardDoc & { waits: Wait[] })[] {
  const recent = [latestSession(world)?.id ?? "", ...world.messageIds().slice(-LOOK_BACK)];
  return unique(recent.toReversed())
    .flatMap((id) => world.card(id) ?? [])
    .map((doc) => ({ ...doc, waits: waitsOn(world, doc, library) }))
    .filter(({ waits }) => waits.length);
}

/** Takes a card off the list until it is next edited. The card itself stays open. */
export async function dismiss(world: World, id: string): Promise<void> {
  const { flags, card } = must(world.card(id), "cardGone");
  await world.updateCard(id, { flags: { ...flags, dismissed: card.edition } });
}
