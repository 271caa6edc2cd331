import { cardOf } from "../../data/read.ts";
import { loadLibrary, type Library } from "../../library/library.ts";
import { animate, throwDice } from "../../platform/dice.ts";
import { actorAt, type GameActor, type Message } from "../../platform/documents.ts";
import { houseRules } from "../../platform/settings.ts";
import type { Card } from "../../rules/cards/card.ts";
import { mayAccept } from "../../rules/cards/rights.ts";
import { incomingHarmOfCard } from "../../rules/cards/changes.ts";
import { formulaFor } from "../../rules/dice.ts";
import type { AttackProfile } from "../../rules/gear/attacks.ts";
import { type Blow, type BlowEdits, blowEditsShape, type IncomingHarm } from "../../rules/harm/blow.ts";
import { attacksOf, meet, struckWith } from "../../rules/harm/meet.ts";
import { damageDice, damageFormula } from "../../rules/harm/sum.ts";
import { blowKey, isCounter } from "../../rules/harm/incoming.ts";
import { isEqual } from "../../util/paths.ts";
import { Refusal } from "../../util/refusal.ts";
import { parse } from "../../util/shape.ts";
import { total } from "../../rules/sum.ts";
import { fullStateOf } from "../actors.ts";
import { editCard, senderFor } from "../cards/cards.ts";
import { attemptWith } from "../rolls/roll.ts";

/** A blow on a card, as it was accepted or as it would fall now. */
export interface Exchange {
  blow: Blow;
  draft: BlowEdits;
  accepted: boolean;
  /** It was accepted, and the card has since come to call for something else. */
  outdated: boolean;
  victim: GameActor | undefined;
  /** The victim had a sheet, which has been deleted. */
  missing: boolean;
  /** What the attacker could strike back with. */
  arms: AttackProfile[];
  /** Nobody has yet said how hard it is. */
  unstated: boolean;
}

const draftOn = (card: Card, key: string): BlowEdits => card.drafts[key] ?? parse(blowEditsShape);

function foreseen(card: Card, threat: IncomingHarm, library: Library): Exchange {
  const draft = draftOn(card, threat.key);
  const attacker = isCounter(threat) ? actorAt(threat.from?.uuid ?? "") : undefined;
  const foe = attacker && fullStateOf(attacker, library);
  const arms = foe ? attacksOf(foe) : [];
  const arm = arms.find(({ id }) => id === draft.arm) ?? arms[0];
  let struck = foe && arm ? struckWith(threat, foe, arm) : threat;
  // An invented foe has one size, typed beside their armor.
  if (isCounter(threat) && !foe && threat.from)
    struck = { ...threat, size: draftOn(card, blowKey("strike", threat.from)).size };

  const victim = actorAt(threat.to.uuid);
  const move = library.moveFor("harm");
  const sufferHarm = victim && move && attemptWith(victim, move, library).move;
  const blow = meet(struck, { victim: victim && fullStateOf(victim, library), draft, sufferHarm, house: houseRules() });
  const missing = !victim && threat.to.uuid !== "";
  return { blow, draft, victim, missing, arms, accepted: false, outdated: false, unstated: !blow.harm.length };
}

export function exchangesOn(card: Card, library: Library): Exchange[] {
  const threats = incomingHarmOfCard(card);
  const taken = (blow: Blow): Exchange => {
    const threat = threats.find(({ key }) => key === blow.key);
    const draft = draftOn(card, blow.key);
    const sameHarm = !threat?.harm.length || draft.harm !== null || total(threat.harm) === total(blow.harm);
    const sameTags = !threat || isCounter(threat) || isEqual(threat.tags, blow.tags);
    const victim = actorAt(blow.to.uuid);
    const terms = ({ to, guard, halvedBy, extraDice }: IncomingHarm): unknown[] => [
      to.uuid,
      total(guard),
      halvedBy,
      extraDice,
    ];
    const outdated = !threat || !sameHarm || !sameTags || !isEqual(terms(threat), terms(blow));
    return {
      blow,
      draft,
      victim,
      outdated,
      missing: !victim && blow.to.uuid !== "",
      arms: [],
      accepted: true,
      unstated: false,
    };
  };
  const called = threats.map((threat) => {
    const blow = card.blows[threat.key];
    return blow ? taken(blow) : foreseen(card, threat, library);
  });
  const standing = Object.values(card.blows).filter((blow) => !threats.some(({ key }) => key === blow.key));
  return [...called, ...standing.map(taken)];
}

/** The blows that one click on "apply" would land. */
export function dueBlows(message: Message, card: Card, exchanges: Exchange[]): Exchange[] {
  const sender = senderFor(message);
  return exchanges.filter(
    ({ blow, accepted, missing, unstated }) =>
      !card.undone && !accepted && !missing && !unstated && !blow.spared && mayAccept(blow.to, card, sender),
  );
}

async function land(message: Message, { blow, draft, missing, unstated }: Exchange): Promise<void> {
  if (missing) throw new Refusal("actorGone", { name: blow.to.name });
  if (unstated) throw new Refusal("harmUnstated");
  const { suffer, hp } = blow;
  const needed = suffer?.addend ? [6, 6] : damageDice(blow);
  const kept = needed.length === draft.dice.length && draft.dice.every((face, i) => face <= (needed[i] ?? 0));
  const formula = hp ? damageFormula(blow) : formulaFor(0);
  const thrown = needed.length && !kept ? await throwDice(formula, total(suffer?.modifiers ?? [])) : undefined;
  const rolled = hp ?? suffer;
  if (rolled && needed.length) rolled.dice = thrown?.faces ?? draft.dice;
  await editCard(message, { type: "accept", blow });
  if (thrown) animate(thrown.roll, message);
}

/** Lands the blow with this key, or all that are due. Each is worked out after the one before it has fallen. */
export async function acceptBlows(message: Message, key?: string): Promise<void> {
  const library = await loadLibrary();
  for (const tried = new Set<string>(); ;) {
    const card = cardOf(message);
    if (!card) return;
    const all = exchangesOn(card, library);
    const due = key ? all.filter(({ blow, accepted }) => blow.key === key && !accepted) : dueBlows(message, card, all);
    const next = due.find(({ blow }) => !tried.has(blow.key));
    if (!next) return;
    tried.add(next.blow.key);
    await land(message, next);
  }
}

export function redraft(message: Message, key: string, changes: Partial<BlowEdits>): Promise<void> {
  const card = cardOf(message);
  if (!card) throw new Refusal("cardGone");
  return editCard(message, { type: "draft", blow: key, draft: { ...draftOn(card, key), ...changes } });
}
