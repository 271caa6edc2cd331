import { ofType } from "../../../src/rules/actors/items.ts";
import { sizeOf } from "../../../src/rules/actors/state.ts";
import type { ActorRef } from "../../../src/rules/actors/ref.ts";
import { amend } from "../../../src/rules/cards/amend.ts";
import { type Card, CARD_FIELDS, type CardType } from "../../../src/rules/cards/card.ts";
import { intentShape, type Sender } from "../../../src/rules/cards/intent.ts";
import { incomingHarmOfCard, changesOfCard } from "../../../src/rules/cards/changes.ts";
import type { Move } from "../../../src/rules/content/move.ts";
import { workedJob } from "../../../src/rules/followings/jobs.ts";
import { type Blow, type BlowEdits, blowEditsShape, type IncomingHarm } from "../../../src/rules/harm/blow.ts";
import { hitPointsOf } from "../../../src/rules/harm/hit-points.ts";
import { attacksOf, meet, struckWith } from "../../../src/rules/harm/meet.ts";
import { damageDice } from "../../../src/rules/harm/sum.ts";
import { blowKey, isCounter, incomingHarm } from "../../../src/rules/harm/incoming.ts";
import type { PlannedChange } from "../../../src/rules/ledger/change.ts";
import type { Data } from "../../../src/util/paths.ts";
import { isClosed, settle, pendingChanges, withDependents, withReceipt } from "../../../src/rules/ledger/settle.ts";
import { compose } from "../../../src/rules/rolls/compose.ts";
import { spendCost, spendingMove, spendOptions, planHoldSpend } from "../../../src/rules/rolls/hold.ts";
import { type RollChoices, planRoll } from "../../../src/rules/rolls/plan.ts";
import { attacksFor, followingsFor, worksJobs } from "../../../src/rules/rolls/questions.ts";
import { readRoll } from "../../../src/rules/rolls/read.ts";
import { parse, record } from "../../../src/util/shape.ts";
import { phrase, total, unique } from "../../../src/rules/sum.ts";
import { shelf } from "./shelf.ts";
import { type Actor, type Pc, World } from "./world.ts";

export interface Message<T extends CardType = CardType> {
  id: string;
  at: number;
  card: Card<T>;
}

export interface Decisions extends Omit<RollChoices, "targets" | "arm"> {
  targets?: (Actor | ActorRef)[];
  arm?: string;
  following?: Actor;
  /** The faces thrown, or the total that they should come to. */
  dice?: number[];
  total?: number;
  revises?: Message;
  guarding?: string;
  costs?: PlannedChange[];
  /** The card is posted, but nothing is written yet. */
  unsettled?: boolean;
}

export const GM: Sender = { gm: true, author: false, owns: () => true };
export const playerOf = (actor: Actor): Sender => ({ gm: false, author: false, owns: (uuid) => uuid === actor.uuid });
export const read = ({ card }: Message<"move">) => readRoll(card);

const facesFor = (sum: number) => [Math.floor(sum / 2), Math.ceil(sum / 2)];

/** Drives the rules as the system does, and holds none of its own. */
export class Table extends World {
  messages: Message[] = [];

  post<T extends CardType>(type: T, fields: object, unsettled = false): Message<T> {
    const at = this.messages.length + 1;
    const message = { id: `card${at}`, at, card: { ...parse(record(CARD_FIELDS[type]), fields), type } } as Message;
    this.messages.push(message);
    if (!unsettled) this.apply(message);
    return message as Message<T>;
  }

  /** How the card stands with each document that it touches. */
  accounts({ id, at, card }: Message) {
    const docAt = (uuid: string) => this.docs.find((doc) => doc.uuid === uuid);
    const entriesOf = (uuid: string) => docAt(uuid)?.ledger.receipts[id]?.entries ?? [];
    const stated = changesOfCard(card, id);
    const wants = withDependents(stated, entriesOf);
    return unique([...stated.map(({ uuid }) => uuid), ...card.involved]).flatMap((uuid) => {
      const [doc, entries] = [docAt(uuid), entriesOf(uuid)];
      if (!doc) return [];
      const own = wants.filter((want) => want.uuid === uuid);
      return { doc, entries, steps: isClosed(doc.ledger, id, at) ? [] : pendingChanges(own, entries) };
    });
  }

  apply(message: Message): void {
    for (let writes = 0, due; (due = this.accounts(message).find(({ steps }) => steps.length)); writes++) {
      if (writes > 20) throw new Error("The card never settles");
      const { doc } = due;
      const { data, entries } = settle(doc.system as Data, due.entries, due.steps);
      doc.system = doc.fields ? parse(record(doc.fields), data) : data;
      doc.ledger = JSON.parse(JSON.stringify(withReceipt(doc.ledger, message.id, { at: message.at, entries })));
    }
    const { card } = message;
    const revised = card.type === "move" && this.messages.find(({ id }) => id === card.revises);
    if (revised) this.edit(revised, { type: "revise", from: message.id }, GM, card);
  }

  edit(message: Message, intent: object, sender = GM, reviser?: Card): void {
    message.card = amend(message.card, { cardId: message.id, intent: parse(intentShape, intent), sender, reviser });
    this.apply(message);
  }

  undo(message: Message): void {
    this.edit(message, { type: "undo" });
  }

  #find(actor: Actor, slug: string): Move | undefined {
    return this.repertoire(actor).moves.find(({ move }) => move.slug === slug)?.move;
  }

  #compose(actor: Actor, move: Move) {
    return compose(move, (slug) => this.#find(actor, slug) ?? shelf.findMove(slug));
  }

  plan(actor: Actor, made: string | Move, decisions: Decisions = {}) {
    const found = typeof made === "string" ? this.#find(actor, made) : made;
    if (!found) throw new Error(`${actor.name} lacks ${JSON.stringify(made)}`);
    const [known, move] = [this.repertoire(actor), this.#compose(actor, found)];
    const [arms, commands] = [attacksFor(known, move), followingsFor(known, move)];
    const arm = arms.find(({ id }) => id === (decisions.arm ?? attacksOf(known.actorState)[0]?.id));
    const leading = known.commands.find(({ party }) => party.uuid === arm?.wielder?.uuid);
    return planRoll(known.actorState, move, {
      ...decisions,
      arm,
      targets: decisions.targets?.map((target) => ("party" in target ? this.actorState(target) : target)),
      command: commands.find(({ party }) => party.uuid === decisions.following?.uuid) ?? commands[0] ?? leading,
      jobs: worksJobs(move) ? ofType(known.actorState.ownedItems, "job").map((job) => workedJob(job.id, job)) : [],
      companions: this.actors.map(({ party }) => party).filter(({ kind }) => kind === "pc"),
    });
  }

  roll(actor: Actor, move: string | Move, decisions: Decisions = {}): Message<"move"> {
    const { roll, costs } = this.plan(actor, move, decisions);
    const dice = roll.addend ? (decisions.dice ?? facesFor((decisions.total ?? 8) - total(roll.modifiers))) : [];
    const wants = [...costs, ...(decisions.costs ?? [])];
    const counted = this.house.wounds === "hp" ? this.actors : [];
    const hitPoints = counted.map((one) => ({ uuid: one.uuid, max: hitPointsOf(this.actorState(one))?.max }));
    const { revises, guarding, unsettled } = decisions;
    return this.post("move", { ...roll, dice, wants, hitPoints, revises: revises?.id, guarding }, unsettled);
  }

  /** Adds each option to the picks of the group that offers it. */
  pick(message: Message<"move">, ...ids: string[]): void {
    for (const id of ids) {
      const group = read(message).groups.find(({ options }) => options.some((option) => option.id === id));
      if (!group) throw new Error(`The card does not offer "${id}"`);
      if (!group.automatic) this.edit(message, { type: "pick", group: group.key, options: [...group.chosen, id] });
    }
  }

  meddle(actor: Pc, revises: Message<"move">, approach: string, decisions: Decisions = {}): Message<"move"> {
    const targets = [this.at(revises.card.roller.uuid)!];
    return this.roll(actor, "help-or-interfere", { total: 10, ...decisions, approach, targets, revises });
  }

  /** The ways in which the actor's pools of hold could be spent. */
  spends(actor: Pc) {
    return Object.entries(actor.system.hold).flatMap(([id, pool]) => {
      const move = this.#find(actor, pool.move) ?? shelf.findMove(pool.move)!;
      return spendOptions(move, pool).map((option) => ({ id, pool, move, option }));
    });
  }

  spend(actor: Pc, optionId: string, revises?: Message, blow?: IncomingHarm): Message<"move"> {
    const found = this.spends(actor).find(({ option }) => option.id === optionId);
    if (!found) throw new Error(`No hold can be spent on "${optionId}"`);
    const { id, pool, move, option } = found;
    const costs = [
      planHoldSpend(actor.party, id, pool, spendCost(option, pool), move.spendsDiffer ? option.id : undefined),
    ];
    const other = blow?.from ?? pool.over;
    const targets = other ? [this.at(other.uuid) ?? other] : [];
    return this.roll(actor, spendingMove(move, option, pool), { targets, costs, revises, guarding: blow?.key });
  }

  /** The blow as it would fall now, with dice for Suffer Harm. */
  foresee({ card }: Message, called: IncomingHarm, dice = [1, 1]): Blow {
    const draft: BlowEdits = card.drafts[called.key] ?? parse(blowEditsShape);
    const attacker = isCounter(called) ? this.at(called.from?.uuid) : undefined;
    const foe = attacker && this.actorState(attacker);
    const victim = this.at(called.to.uuid);
    const sufferHarm = victim && this.#compose(victim, shelf.findMove("suffer-harm")!);
    const struck = foe ? struckWith(called, foe, attacksOf(foe)[0]!) : called;
    const blow = meet(struck, { victim: victim && this.actorState(victim), draft, sufferHarm, house: this.house });
    if (blow.hp) blow.hp.dice = dice.slice(0, damageDice(blow).length);
    if (blow.suffer?.addend) blow.suffer.dice = draft.dice.length ? draft.dice : dice;
    return blow;
  }

  /** Lands every blow that is due, each after the one before it. */
  land(message: Message, dice?: number[]): Blow[] {
    const next = () => incomingHarmOfCard(message.card).find(({ key, spared }) => !spared && !message.card.blows[key]);
    for (let due; (due = next());) this.edit(message, { type: "accept", blow: this.foresee(message, due, dice) });
    return Object.values(message.card.blows);
  }

  harm(victim: Actor, amount: number, terms: { tags?: string[]; source?: Actor; dice?: number[] } = {}) {
    const { tags = [], source, dice } = terms;
    const from = source && { from: source.party, size: sizeOf(this.actorState(source)) };
    const to = victim.party;
    const threats = [incomingHarm({ key: blowKey("harm", to), to, harm: [phrase("stated", amount)], tags, ...from })];
    const message = this.post("harm", { threats });
    return { message, blow: this.land(message, dice)[0]! };
  }

  record(...wants: PlannedChange[]): Message<"record"> {
    return this.post("record", { wants });
  }
}
