import { leaderShare } from "../followings/casualties.ts";
import { runsOut } from "../gear/gear.ts";
import type { Blow, IncomingHarm } from "../harm/blow.ts";
import { type Guard, guarded } from "../harm/guard.ts";
import { changesOfBlow, woundOf } from "../harm/resolve.ts";
import { strikeAt, incomingHarm, incomingHarmOf } from "../harm/incoming.ts";
import { mergeChanges, type PlannedChange, planModifier, planSet } from "../ledger/change.ts";
import { isEqual } from "../../util/paths.ts";
import { boostTo, consequencesOf, type RollResult, readRoll } from "../rolls/read.ts";
import type { Revision } from "../rolls/roll.ts";
import { changesOfRoll } from "../rolls/changes.ts";
import { phrase, total } from "../sum.ts";
import type { Card } from "./card.ts";
import { checklistOf } from "./checklists.ts";

/** Every change that the card wants, as it now stands. */
export function changesOfCard(card: Card, cardId: string): PlannedChange[] {
  if (card.undone) return [];
  const blows = Object.values(card.blows).flatMap((blow) =>
    changesOfBlow(blow, cardId).map((want) => ({ ...want, key: `${blow.key}~${want.key}` })),
  );
  const following = card.type === "move" ? wantsOfMove(card, cardId) : (checklistOf(card)?.wants(card, cardId) ?? []);
  return mergeChanges([...card.wants, ...following, ...blows]);
}

function wantsOfMove(card: Card<"move">, cardId: string): PlannedChange[] {
  const reading = readRoll(card);
  return [...changesOfRoll(reading, cardId), ...spentArm(reading), ...(card.revises ? [] : heldOver(card, cardId))];
}

/** A shot that misses is still loosed; a threat that is never carried out is not. */
function spentArm(reading: RollResult): PlannedChange[] {
  const { arm, roller, sections } = reading.roll;
  const fights = sections.some((s) => s.outcomes.some((o) => o.consequences.some(({ type }) => type === "strike")));
  const used = fights || consequencesOf(reading, "strike").length > 0;
  if (!arm?.item || !used || !runsOut(strikeAt(reading, roller)?.tags ?? [])) return [];
  return [planSet({ ...roller, uuid: arm.item.uuid }, arm.item.path, true, phrase("armSpent", 0, arm.name))];
}

/** Help given before the roll waits on the other's sheet as a forward. */
function heldOver(card: Card<"move">, cardId: string): PlannedChange[] {
  const revision = revisionBy(card);
  const [target] = card.targets;
  if (!revision?.amount || target?.kind !== "pc") return [];
  const terms = { kind: "forward", advantage: 0, fact: "", against: null, lasts: "scene" } as const;
  return [planModifier(target, cardId, { ...terms, moves: [], label: revision.label, amount: revision.amount })];
}

/** What this card does to the roll that it helps or hinders. Interference counts for something even when it misses. */
export function revisionBy(card: Card<"move">): Revision | null {
  if (card.undone) return null;
  const reading = readRoll(card);
  const changes = consequencesOf(reading, "revise").map(({ consequence }) => consequence);
  const kind = changes[0]?.kind ?? (card.situation.approach?.includes("interfere") ? "interfere" : undefined);
  if (!kind) return null;
  const amount = total(changes) + (kind === "help" ? boostTo(reading, "help") : 0);
  return { kind, amount, label: kind === "hold" ? card.move.name : card.roller.name, by: card.roller };
}

/** What this card does to the blow that its hold was spent on. */
export function guardBy(card: Card<"move">): Guard | null {
  const how = card.undone || !card.guarding ? undefined : consequencesOf(readRoll(card), "guard")[0]?.consequence.how;
  return how === "take" || how === "halve" ? { blow: card.guarding, how, by: card.roller } : null;
}

/** Whether the card that another helps, hinders or guards already shows what that other does. */
export function showsEffectOf(card: Card, reviser: Card<"move">, reviserId: string): boolean {
  if (reviser.guarding) return isEqual(card.guards[reviserId] ?? null, guardBy(reviser));
  return card.type !== "move" || isEqual(card.revisions[reviserId] ?? null, revisionBy(reviser));
}

/** The blows that the card calls for, accepted or not. */
export function incomingHarmOfCard(card: Card): IncomingHarm[] {
  const stated = card.type === "harm" ? card.threats : [];
  const threats = card.type === "move" ? incomingHarmOf(readRoll(card)) : stated;
  const commanded = card.type === "move" ? card.arm?.wielder?.uuid : undefined;
  return [
    ...threats.map((blow) => guarded(blow, Object.values(card.guards))),
    ...Object.values(card.blows).flatMap((blow) => leadersShare(blow, blow.to.uuid === commanded)),
  ];
}

/** What got through a gang's armor reaches its leader too, if they were in the thick of it. */
function leadersShare(blow: Blow, leading: boolean): IncomingHarm[] {
  const harm = leaderShare(woundOf(blow).sum.value, "leading");
  if (!blow.leader || !harm) return [];
  const terms = { cause: blow.to.name, tags: ["ap", "hazard"], spared: !leading };
  return [
    incomingHarm({ ...terms, key: `share~${blow.key}`, to: blow.leader, harm: [phrase("share", harm, blow.to.name)] }),
  ];
}

export const isShare = ({ key }: IncomingHarm): boolean => key.startsWith("share~");
