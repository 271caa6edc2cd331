import type { Blow } from "../harm/blow.ts";
import { blowEditsShape } from "../harm/blow.ts";
import { woundOf } from "../harm/resolve.ts";
import { putAt } from "../../util/paths.ts";
import { readRoll } from "../rolls/read.ts";
import type { Roll } from "../rolls/roll.ts";
import { Refusal } from "../../util/refusal.ts";
import { isKey, parse } from "../../util/shape.ts";
import { unique } from "../sum.ts";
import type { Card } from "./card.ts";
import { checklistOf } from "./checklists.ts";
import type { Intent, Sender } from "./intent.ts";
import { mayAccept, mayPick, mayUndo } from "./rights.ts";
import { guardBy, revisionBy, incomingHarmOfCard, changesOfCard } from "./changes.ts";

export interface Amendment {
  cardId: string;
  intent: Intent;
  sender: Sender;
  /** For "revise": the card that helps or hinders, if the sender may speak for it. */
  reviser?: Card;
}

function need<T>(value: T | undefined | null | false, reason: string): T {
  if (!value) throw new Refusal(reason);
  return value;
}

/** The card after an edit, if the sender has the right to it and it fits. */
export function amend(before: Card, amendment: Amendment): Card {
  const card = structuredClone(before);
  if (amendment.intent.type !== "undo" && amendment.intent.type !== "revise") need(!card.undone, "undone");
  edit(card, amendment);
  // Its new wants count as well, so that an undo made at the same moment elsewhere still finds them.
  const wants = [before, card].flatMap((state) => changesOfCard(state, amendment.cardId));
  card.involved = unique([...card.involved, ...wants.map(({ uuid }) => uuid)]);
  card.edition++;
  return card;
}

function edit(card: Card, { cardId, intent, sender, reviser }: Amendment): void {
  const roll = (): Card<"move"> => need(card.type === "move" && card, "notARoll");
  const accepted = (key: string): Blow => need(isKey(key) && card.blows[key], "noSuchBlow");
  const ownBlow = (key: string): Blow => need(mayAccept(accepted(key).to, card, sender) && accepted(key), "notYours");
  const ownThreat = (key: string): string => {
    const { to } = need(
      incomingHarmOfCard(card).find((threat) => threat.key === key),
      "noSuchBlow",
    );
    need(mayAccept(to, card, sender), "notYours");
    return to.uuid;
  };

  switch (intent.type) {
    case "undo":
      card.undone = need(mayUndo(card, sender), "notYours");
      return;
    case "enter":
      return need(checklistOf(card), "notACard").enter(card, intent.key, intent.value, sender);
    case "pick":
      return pick(intent.blow ? need(accepted(intent.blow).suffer, "notARoll") : roll(), intent, sender);
    case "strike":
      need(sender.gm && isKey(intent.line), "gmOnly");
      roll().struck[intent.line] = intent.struck;
      return;
    case "modify":
      need(sender.gm && isKey(intent.id), "gmOnly");
      roll().revisions[intent.id] = { kind: "gm", amount: intent.amount, label: intent.label, by: null };
      return;
    case "revise": {
      const helper = need(reviser?.type === "move" && reviser.revises === cardId && reviser, "notYours");
      if (helper.guarding) return putAt(card.guards, intent.from, guardBy(helper) ?? undefined);
      need(isOpenToHelp(roll()), "takesNoHelp");
      return putAt(roll().revisions, intent.from, revisionBy(helper) ?? undefined);
    }
    case "aim":
      need(mayUndo(card, sender), "notYours");
      roll().targets = need(intent.targets.length > 0 && intent.targets, "needsTarget");
      return;
    case "back": {
      const attacker = incomingHarmOfCard(card).find(({ key }) => key === intent.blow)?.from;
      need(sender.owns(need(attacker, "noSuchBlow").uuid) || sender.gm, "notYours");
      const { assistants, advantage } = intent;
      card.drafts[intent.blow] = { ...(card.drafts[intent.blow] ?? parse(blowEditsShape)), assistants, advantage };
      return;
    }
    case "draft":
      ownThreat(intent.blow);
      card.drafts[intent.blow] = { ...intent.draft, dice: card.drafts[intent.blow]?.dice ?? [] };
      return;
    case "accept":
      need(ownThreat(intent.blow.key) === intent.blow.to.uuid, "noSuchBlow");
      // The first to accept wins, so that two GMs clicking together roll Suffer Harm once.
      card.blows[intent.blow.key] ??= intent.blow;
      return;
    case "retract": {
      if (!(intent.blow in card.blows)) return;
      const { hp, suffer } = ownBlow(intent.blow);
      const dice = hp?.dice ?? suffer?.dice ?? [];
      card.drafts[intent.blow] = { ...(card.drafts[intent.blow] ?? parse(blowEditsShape)), dice };
      delete card.blows[intent.blow];
      return;
    }
    case "debility": {
      const blow = ownBlow(intent.blow);
      need(!intent.debility || woundOf(blow).debilities.includes(intent.debility), "noSuchDebility");
      Object.assign(blow, { debility: intent.debility, blame: intent.blame });
      return;
    }
    case "death":
      ownBlow(intent.blow).deathConfirmed = need(woundOf(accepted(intent.blow)).kills, "notDead");
  }
}

export const isOpenToHelp = (roll: Roll): boolean => roll.dice.length > 0 && !roll.move.inverted;

function pick(roll: Roll, { group: key, options }: Extract<Intent, { type: "pick" }>, sender: Sender): void {
  const find = (): ReturnType<typeof readRoll>["groups"][number] =>
    need(
      readRoll(roll).groups.find((group) => group.key === key),
      "picksClosed",
    );
  need(mayPick(find(), roll, sender), "notYourPick");
  roll.picks[key] = options;
  need(!find().reopened, "picksDoNotFit");
}
