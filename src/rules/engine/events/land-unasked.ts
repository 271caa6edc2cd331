import { isEqual } from "../../../util/paths.ts";
import { Refusal } from "../../../util/refusal.ts";
import { parse } from "../../../util/shape.ts";
import { draftOn } from "../../cards/amend.ts";
import { changesOfLanded, incomingHarmOfCard, keyInBlow, UNASKED } from "../../cards/changes.ts";
import { readRoll } from "../../consequences/read.ts";
import type { Library } from "../../content/library.ts";
import { type Blow, blowEditsShape } from "../../harm/blow.ts";
import { damageDice, damageFormula } from "../../harm/sum.ts";
import type { PlannedChange } from "../../ledger/change.ts";
import type { IncomingHarm } from "../../wounds/incoming.ts";
import { theParty } from "../actors.ts";
import { type Account, accountsOf, isOpen } from "../cards/accounts.ts";
import { consentTo } from "../cards/consent.ts";
import { requestEdit } from "../cards/edit.ts";
import { cardAt } from "../cards/log.ts";
import { presentBlow } from "../cards/present-blow.ts";
import { settleCard } from "../cards/settle.ts";
import type { CardDoc } from "../documents.ts";
import { blowsOn } from "../harm/blows.ts";
import { isGmsOwn, isLeftToSystem, landsUnasked } from "../harm/unasked.ts";
import { doubtsOn } from "../rolls/vouch.ts";
import type { World } from "../world.ts";

/*
 * The setting `npcHarmLands`. The active GM's client keeps a card's blows at NPCs in step with that card. It remembers
 * nothing between calls, so any GM can take over at any point. Such a blow's changes have keys of their own in the
 * victim's ledger, and no others are ever written or taken back here.
 */

/** The card as it is now. It is a copy, since Foundry edits stored data in place. */
function snapshotOf(world: World, id: string): CardDoc<"move"> | undefined {
  const doc = cardAt(world, id, "move");
  return doc && { ...doc, card: structuredClone(doc.card) };
}

/** The blow is on the card and in its victim's ledger, and is still what the card calls for. */
function isInStep(world: World, doc: CardDoc, key: string, library: Library): boolean {
  const state = blowsOn(world, doc, library).find(({ blow }) => blow.key === key);
  if (!state?.accepted || state.outdated || state.blow.advantage !== workedOut(world, doc, key, library)?.advantage)
    return false;
  const lines = accountsOf(world, doc).flatMap((account) => account.lines);
  return !lines.some((line) => isOpen(line) && line.key.startsWith(keyInBlow(state.blow, "")));
}

/** The blow with the victim's side read from their sheet. Of the card's draft, only the attacker's part counts. */
function workedOut(world: World, { id, card }: CardDoc, key: string, library: Library): Blow | undefined {
  const { assistants, advantage } = draftOn(card, key);
  const draft = parse(blowEditsShape, { assistants, advantage });
  const bare = { id, card: { ...card, blows: {}, drafts: { [key]: draft } } };
  const blow = blowsOn(world, bare, library).find((state) => state.blow.key === key)?.blow;
  if (!blow || blow.spared || assistants > theParty(world).length) return undefined;
  return presentBlow(world, bare, { ...blow, unasked: true }, library);
}

/** Puts the blow on the card, unless it is there, and gives the changes that this client has worked out for it. */
async function land(world: World, doc: CardDoc, key: string, library: Library): Promise<PlannedChange[]> {
  const [blow, stored] = [workedOut(world, doc, key, library), doc.card.blows[key]];
  if (!blow) return [];
  const [needed, thrown] = [damageDice(blow), stored?.hp?.dice ?? []];
  const kept = needed.length === thrown.length && thrown.every((face, i) => face <= (needed[i] ?? 0));
  const dice = needed.length && !kept ? await world.rollDice(damageFormula(blow), 0) : undefined;
  if (blow.hp && needed.length) blow.hp.dice = dice?.faces ?? thrown;
  if (dice) await world.showDice(dice, doc.id);
  if (!isEqual({ ...stored, before: 0 }, { ...blow, before: 0 }))
    await requestEdit(world, doc.id, { type: "land", key, blow });
  return changesOfLanded(blow, doc.id);
}

/** While the roller has picks to make, no blow lands, and one that has landed stands. */
function dueOn(world: World, doc: CardDoc<"move">, library: Library): IncomingHarm[] {
  const { card } = doc;
  if (card.undone || readRoll(card).groups.some(({ done, by }) => !done && by !== "gm")) return [];
  const doubt = doubtsOn(world, doc, library);
  return incomingHarmOfCard(card).filter(
    (blow) => isLeftToSystem(world, doc, blow) && !isInStep(world, doc, blow.key, library) && !doubt(blow),
  );
}

async function keepInStep(world: World, id: string): Promise<void> {
  const library = await world.library();
  const doc = snapshotOf(world, id);
  if (!doc) return;
  const agreed: PlannedChange[] = [];
  try {
    const called = incomingHarmOfCard(doc.card).filter(({ spared }) => !spared);
    for (const { key, unasked } of doc.card.undone ? [] : Object.values(doc.card.blows))
      if (unasked && !called.some((blow) => blow.key === key))
        await requestEdit(world, id, { type: "land", key, blow: null });
    for (const { key } of dueOn(world, doc, library)) agreed.push(...(await land(world, doc, key, library)));
  } catch (error) {
    // The card has changed meanwhile, or its author has left. Either brings this client here again.
    if (!(error instanceof Refusal)) throw error;
  }
  const only = ({ actor, lines }: Account): boolean =>
    !!actor && isGmsOwn(world, actor) && lines.some((line) => isOpen(line) && line.key.includes(UNASKED));
  const consent = (account: Account, key: string): boolean =>
    key.includes(UNASKED) &&
    (!account.planned.some((change) => change.key === key) || agreed.some((one) => consentTo(one)(account, key)));
  await settleCard(world, doc, { only, consent });
}

/** Lands, revises or takes back the card's blows at NPCs, if that falls to this client. */
export async function landUnasked(world: World, doc: CardDoc): Promise<void> {
  if (landsUnasked(world, doc) && world.me().activeGm) await world.inTurn("unasked", () => keepInStep(world, doc.id));
}
