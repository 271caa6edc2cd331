import { improvementWants } from "../../../src/play/characters/improve.ts";
import type { ItemState } from "../../../src/rules/actors/items.ts";
import type { Character } from "../../../src/rules/actors/character.ts";
import { characterState } from "../../../src/rules/actors/state.ts";
import { followingFields } from "../../../src/rules/followings/following.ts";
import { type Choices, fillAsks, noChoices } from "../../../src/rules/advancement/asks.ts";
import { growthOf } from "../../../src/rules/advancement/growth.ts";
import { type Led, offersFor, type AdvancementContext } from "../../../src/rules/advancement/improvements.ts";
import { draftFrom } from "../../../src/rules/advancement/order.ts";
import { BY_THE_BOOK, type HouseRules } from "../../../src/rules/house.ts";
import type { PlannedChange } from "../../../src/rules/ledger/change.ts";
import type { Data } from "../../../src/util/paths.ts";
import { type ReceiptEntry, settle, pendingChanges } from "../../../src/rules/ledger/settle.ts";
import { parse, record } from "../../../src/util/shape.ts";
import { catalog, made, owned, workshop } from "./workshop.ts";

const PARTY = { uuid: "Actor.hero", name: "Hero", kind: "pc" } as const;

/** A new character with experience to spend, whose cards are settled as the system settles them. */
export class Learner {
  sheet: Character;
  items: ItemState[];
  led: Led[];
  house: HouseRules = BY_THE_BOOK;
  readonly #receipts = new Map<string, ReceiptEntry[]>();
  #cards = 0;

  constructor(order: object) {
    const draft = draftFrom({ race: "elf", ...order }, workshop);
    const { sheet, items, plan } = made(draft);
    [this.sheet, this.items] = [{ ...sheet, xp: { value: 90 } }, items];
    this.led = plan.charters.map((charter) => ({
      party: { uuid: `Actor.${charter.slug}`, name: charter.name, kind: "following" },
      charter,
      following: parse(record(followingFields), draft.followings[charter.slug]),
    }));
  }

  get pupil(): AdvancementContext {
    return { actorState: characterState(PARTY, this.sheet, this.items), led: this.led, catalog, house: this.house };
  }

  get open(): string[] {
    return offersFor(this.pupil).flatMap(({ taken, locked, improvement }) => (taken || locked ? [] : improvement.id));
  }

  get state() {
    const items = this.items.map(({ id, slug }) => `${id} ${slug}`).sort();
    return structuredClone({ sheet: this.sheet, items, led: this.led.map(({ following }) => following) });
  }

  growth(id: string, picks: Choices["picks"] = {}) {
    const offer = offersFor(this.pupil).find(({ improvement }) => improvement.id === id)!;
    const grow = (choices: Choices) => growthOf(offer.improvement, this.pupil, choices);
    return { offer, growth: grow(fillAsks({ ...noChoices(), picks }, (choices) => grow(choices).plan.asks)) };
  }

  take(id: string, picks: Choices["picks"] = {}) {
    const card = `card${++this.#cards}`;
    const taking = this.growth(id, picks);
    const stored = (uuid: string): Data => this.led.find(({ party }) => party.uuid === uuid)?.following ?? this.sheet;
    this.settle(card, improvementWants(this.pupil, { ...taking, id: card, text: id, links: [], stored }));
    return { card, ...taking.growth };
  }

  /** With no wants, it undoes the card. */
  settle(card: string, wants: PlannedChange[] = []): void {
    const write = <T extends Data>(uuid: string, source: T): T => {
      const earlier = this.#receipts.get(card + uuid) ?? [];
      const own = wants.filter((want) => want.uuid === uuid);
      const { data, entries, items } = settle(source, earlier, pendingChanges(own, earlier));
      this.#receipts.set(card + uuid, entries);
      for (const change of items) {
        this.items = this.items.filter(({ id }) => id !== change.id);
        if (change.owned) this.items.push(owned(change.data, change.id));
      }
      return data as T;
    };
    for (const led of this.led) led.following = write(led.party.uuid, led.following);
    this.sheet = write(PARTY.uuid, this.sheet);
  }

  /** As when its card is gone. */
  reverse(card: string): void {
    this.settle(`${card}back`, this.sheet.improvements[card].reversal);
    delete this.sheet.improvements[card];
  }
}
