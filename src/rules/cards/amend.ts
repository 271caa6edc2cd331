import { unique } from "../../util/lists.ts";
import { isEqual, putAt } from "../../util/paths.ts";
import { must } from "../../util/refusal.ts";
import { isKey, parse } from "../../util/shape.ts";
import { readRoll } from "../consequences/read.ts";
import { type Blow, type BlowEdits, blowEditsShape } from "../harm/blow.ts";
import { resolveBlow } from "../harm/resolve.ts";
import { holderOf } from "../ledger/stated.ts";
import type { PickGroup } from "../rolls/group.ts";
import type { MoveRoll } from "../rolls/roll.ts";
import type { IncomingHarm } from "../wounds/incoming.ts";
import { type Card, cardRules, rollOf } from "./card.ts";
import { changesOfCard, hasPlaceFor, incomingHarmOfCard } from "./changes.ts";
import type { Intent } from "./intent.ts";
import type { Sender, CardSurroundings } from "./kinds/kind.ts";
import { guardBy, revisionBy } from "./kinds/move.ts";
import { mayAccept, mayBack, mayPick, mayUndo } from "./rights.ts";

export interface Amendment {
  cardId: string;
  intent: Intent;
  sender: Sender;
  /** For "revise": the card that helps or hinders, if the sender may have it copied in. */
  reviser?: Card;
  /** An accepted blow, with its victim's harm and debilities as they now are. */
  present: (blow: Blow) => Blow;
  around: CardSurroundings;
}

/** The card after an edit. Throws a Refusal if the sender has no right to it, or it does not fit. */
export function amend(before: Card, amendment: Amendment): Card {
  const { intent, cardId } = amendment;
  const card = structuredClone(before);
  must(!card.undone || intent.type === "undo" || intent.type === "revise", "undone");
  const { edit }: IntentRule<Intent> = INTENTS[intent.type];
  edit(card, intent, amendment);
  // The new state's changes count too, so that an undo made elsewhere at the same moment still finds them.
  const changes = [before, card].flatMap((state) => changesOfCard(state, cardId));
  card.involved = unique([...card.involved, ...changes.map(({ uuid }) => uuid)]);
  card.edition++;
  return card;
}

interface IntentRule<I> {
  /** Checks the sender's rights, and edits the card in place. */
  edit(card: Card, intent: I, amendment: Amendment): void;
}

export const draftOn = (card: Card, key: string): BlowEdits => card.drafts[key] ?? parse(blowEditsShape);

const rollOn = (card: Card): MoveRoll => must(rollOf(card), "notARoll");

const acceptedBlow = (card: Card, key: string): Blow => must(isKey(key) && card.blows[key], "noSuchBlow");

const incomingAt = (card: Card, key: string): IncomingHarm =>
  must(
    incomingHarmOfCard(card).find((incoming) => incoming.key === key),
    "noSuchBlow",
  );

function asVictim<H extends IncomingHarm>(harm: H, card: Card, sender: Sender): H {
  return must(mayAccept(harm.to, card, sender) && harm, "notYours");
}

/** The victim's side fills in its own numbers, as it could on its own sheet. It may bring nobody else into the blow. */
function isOnlyVictimsSide(blow: Blow, { from, to }: IncomingHarm): boolean {
  const { suffer, leader } = blow;
  if (!isEqual(blow.to, to) || blow.from?.uuid !== from?.uuid || (leader && to.kind !== "following")) return false;
  if (!suffer) return true;
  const { roller, targets, companions, area, following, revisions, purse } = suffer;
  const others = [
    ...targets,
    ...companions,
    ...(area ?? []),
    ...Object.values(revisions),
    ...(following ? [following] : []),
  ];
  return !!to.uuid && roller.uuid === to.uuid && !others.length && ["", to.uuid].includes(holderOf(purse.kit));
}

const INTENTS: { [T in Intent["type"]]: IntentRule<Extract<Intent, { type: T }>> } = {
  undo: {
    edit(card, _intent, { sender }) {
      card.undone = must(mayUndo(card, sender), "notYours");
    },
  },
  enter: {
    edit(card, { key, value }, { sender, around }) {
      must(cardRules(card).enter, "notACard")(card, key, value, sender, around);
    },
  },
  pick: {
    edit(card, { blow, group: key, options }, { sender }) {
      const roll = blow ? must(acceptedBlow(card, blow).suffer, "notARoll") : rollOn(card);
      const group = (): PickGroup =>
        must(
          readRoll(roll).groups.find((found) => found.key === key && isKey(key)),
          "picksClosed",
        );
      must(mayPick(group(), roll, sender), "notYourPick");
      roll.picks[key] = options;
      must(!group().reopened, "picksDoNotFit");
    },
  },
  strike: {
    edit(card, { line, struck }, { sender }) {
      must(sender.gm && isKey(line), "gmOnly");
      rollOn(card).struck[line] = struck;
    },
  },
  modify: {
    edit(card, { id, amount, label }, { sender }) {
      must(sender.gm && isKey(id), "gmOnly");
      rollOn(card).revisions[id] = { kind: "gm", amount, label, by: null };
    },
  },
  revise: {
    edit(card, { from }, { cardId, reviser }) {
      const helper = must(reviser?.type === "move" && reviser.revises === cardId && reviser, "notYours");
      must(hasPlaceFor(card, helper, from), "takesNoHelp");
      if (helper.guarding) return putAt(card.guards, from, guardBy(helper) ?? undefined);
      putAt(rollOn(card).revisions, from, revisionBy(helper) ?? undefined);
    },
  },
  aim: {
    edit(card, { targets }, { sender }) {
      must(mayUndo(card, sender) && rollOn(card).move.foes, "notYours");
      rollOn(card).targets = must(targets.length > 0 && targets, "needsTarget");
    },
  },
  area: {
    edit(card, { within }, { sender }) {
      must(mayUndo(card, sender), "notYours");
      rollOn(card).area = within;
    },
  },
  back: {
    edit(card, { blow, assistants, advantage }, { sender }) {
      must(incomingAt(card, blow).from, "noSuchBlow");
      must(mayBack(incomingAt(card, blow), sender), "notYours");
      card.drafts[blow] = { ...draftOn(card, blow), assistants, advantage };
    },
  },
  draft: {
    edit(card, { blow, draft }, { sender }) {
      const [incoming, earlier] = [asVictim(incomingAt(card, blow), card, sender), draftOn(card, blow)];
      const { assistants, advantage } = mayBack(incoming, sender) ? draft : earlier;
      card.drafts[blow] = { ...draft, assistants, advantage, dice: earlier.dice, byHand: true };
      // The blow has landed by itself since the sender saw it.
      if (card.blows[blow]?.unasked) delete card.blows[blow];
    },
  },
  accept: {
    edit(card, { blow }, { sender }) {
      must(isOnlyVictimsSide(blow, asVictim(incomingAt(card, blow.key), card, sender)), "noSuchBlow");
      // The first to accept wins, so that two GMs clicking together roll Suffer Harm once.
      card.blows[blow.key] ??= { ...blow, unasked: false };
    },
  },
  land: {
    edit(card, { key, blow }, { sender }) {
      must(sender.gm && isKey(key), "gmOnly");
      // A GM's click wins over what another GM's client does at the same moment.
      if (card.drafts[key]?.byHand || card.blows[key]?.unasked === false) return;
      must(!blow || (blow.key === key && isOnlyVictimsSide(blow, incomingAt(card, key))), "noSuchBlow");
      putAt(card.blows, key, blow ? { ...blow, unasked: true } : undefined);
    },
  },
  retract: {
    edit(card, { blow }, { sender }) {
      if (!(blow in card.blows)) return;
      const { hp, suffer } = asVictim(acceptedBlow(card, blow), card, sender);
      card.drafts[blow] = { ...draftOn(card, blow), dice: hp?.dice ?? suffer?.dice ?? [], byHand: true };
      delete card.blows[blow];
    },
  },
  debility: {
    edit(card, { blow: key, debility, blame }, { sender, present }) {
      const blow = asVictim(acceptedBlow(card, key), card, sender);
      must(!debility || resolveBlow(present(blow)).debilities.includes(debility), "noSuchDebility");
      Object.assign(blow, { debility, blame, endured: !debility });
    },
  },
  death: {
    edit(card, { blow: key }, { sender, present }) {
      const blow = asVictim(acceptedBlow(card, key), card, sender);
      blow.deathConfirmed = must(resolveBlow(present(blow)).kills, "notDead");
    },
  },
};
