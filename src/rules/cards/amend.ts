import { unique } from "../../util/lists.ts";
import { putAt } from "../../util/paths.ts";
import { must } from "../../util/refusal.ts";
import { isKey, parse } from "../../util/shape.ts";
import { readRoll } from "../consequences/read.ts";
import { type Blow, type BlowEdits, blowEditsShape } from "../harm/blow.ts";
import { resolveBlow } from "../harm/resolve.ts";
import type { PickGroup } from "../rolls/group.ts";
import type { MoveRoll } from "../rolls/roll.ts";
import type { IncomingHarm } from "../wounds/incoming.ts";
import { type Card, cardRules, rollOf } from "./card.ts";
import { changesOfCard, incomingHarmOfCard } from "./changes.ts";
import type { Intent } from "./intent.ts";
import type { Sender } from "./kinds/kind.ts";
import { guardBy, isRevisable, revisionBy } from "./kinds/move.ts";
import { mayAccept, mayPick, mayUndo } from "./rights.ts";

export interface Amendment {
  cardId: string;
  intent: Intent;
  sender: Sender;
  /** For "revise": the card that helps or hinders, if the sender is a GM or the author of either card. */
  reviser?: Card;
  /** An accepted blow, with its victim's harm and debilities as they now are. */
  present: (blow: Blow) => Blow;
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

const INTENTS: { [T in Intent["type"]]: IntentRule<Extract<Intent, { type: T }>> } = {
  undo: {
    edit(card, _intent, { sender }) {
      card.undone = must(mayUndo(card, sender), "notYours");
    },
  },
  enter: {
    edit(card, { key, value }, { sender }) {
      must(cardRules(card).enter, "notACard")(card, key, value, sender);
    },
  },
  pick: {
    edit(card, { blow, group: key, options }, { sender }) {
      const roll = blow ? must(acceptedBlow(card, blow).suffer, "notARoll") : rollOn(card);
      const group = (): PickGroup =>
        must(
          readRoll(roll).groups.find((found) => found.key === key),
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
      if (helper.guarding) return putAt(card.guards, from, guardBy(helper) ?? undefined);
      must(isRevisable(rollOn(card)), "takesNoHelp");
      putAt(rollOn(card).revisions, from, revisionBy(helper) ?? undefined);
    },
  },
  aim: {
    edit(card, { targets }, { sender }) {
      must(mayUndo(card, sender), "notYours");
      rollOn(card).targets = must(targets.length > 0 && targets, "needsTarget");
    },
  },
  back: {
    edit(card, { blow, assistants, advantage }, { sender }) {
      const attacker = must(incomingAt(card, blow).from, "noSuchBlow");
      must(sender.gm || sender.owns(attacker.uuid), "notYours");
      card.drafts[blow] = { ...draftOn(card, blow), assistants, advantage };
    },
  },
  draft: {
    edit(card, { blow, draft }, { sender }) {
      asVictim(incomingAt(card, blow), card, sender);
      card.drafts[blow] = { ...draft, dice: draftOn(card, blow).dice };
    },
  },
  accept: {
    edit(card, { blow }, { sender }) {
      must(asVictim(incomingAt(card, blow.key), card, sender).to.uuid === blow.to.uuid, "noSuchBlow");
      // The first to accept wins, so that two GMs clicking together roll Suffer Harm once.
      card.blows[blow.key] ??= blow;
    },
  },
  retract: {
    edit(card, { blow }, { sender }) {
      if (!(blow in card.blows)) return;
      const { hp, suffer } = asVictim(acceptedBlow(card, blow), card, sender);
      card.drafts[blow] = { ...draftOn(card, blow), dice: hp?.dice ?? suffer?.dice ?? [] };
      delete card.blows[blow];
    },
  },
  debility: {
    edit(card, { blow: key, debility, blame }, { sender, present }) {
      const blow = asVictim(acceptedBlow(card, key), card, sender);
      must(!debility || resolveBlow(present(blow)).debilities.includes(debility), "noSuchDebility");
      Object.assign(blow, { debility, blame });
    },
  },
  death: {
    edit(card, { blow: key }, { sender, present }) {
      const blow = asVictim(acceptedBlow(card, key), card, sender);
      blow.deathConfirmed = must(resolveBlow(present(blow)).kills, "notDead");
    },
  },
};
