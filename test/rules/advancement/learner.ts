import type { Character } from "../../../src/rules/actors/character.ts";
import { fillAsks, noChoices, type PlanChoices } from "../../../src/rules/advancement/asks.ts";
import { fillFollowings } from "../../../src/rules/advancement/gaps.ts";
import { planImprovement } from "../../../src/rules/advancement/improve.ts";
import {
  type AdvancementContext,
  type CharteredFollowing,
  improvementOffers,
} from "../../../src/rules/advancement/improvements.ts";
import type { ItemState } from "../../../src/rules/content/items.ts";
import { advancementContext, ledBy } from "../../../src/rules/engine/characters/context.ts";
import { createCharacter } from "../../../src/rules/engine/characters/create.ts";
import { improve, undoImprovement } from "../../../src/rules/engine/characters/improve.ts";
import { type Pc, TestGame } from "../support/game.ts";

/** A new character with experience to spend, made and improved through the engine. */
export class Learner {
  readonly game = new TestGame();
  actor: Pc;

  static async from(order: object): Promise<Learner> {
    const hero = new Learner();
    const { uuid } = await createCharacter(hero.game.gm, { race: "elf", ...order });
    hero.actor = hero.game.holderOf(uuid) as Pc;
    hero.sheet.xp.value = 90;
    return hero;
  }

  get context(): AdvancementContext {
    return advancementContext(this.game.gm, this.game.doc(this.actor), this.game.library);
  }

  get sheet(): Character {
    return this.actor.system;
  }

  get items(): ItemState[] {
    return this.game.doc(this.actor).items;
  }

  get led(): CharteredFollowing[] {
    return ledBy(this.game.gm, this.actor.uuid);
  }

  get open(): string[] {
    return improvementOffers(this.context).flatMap(({ taken, locked, improvement }) =>
      taken || locked ? [] : improvement.id,
    );
  }

  get state() {
    const items = this.items.map(({ id, slug }) => `${id} ${slug}`).sort();
    return structuredClone({ sheet: this.sheet, items, led: this.led.map(({ following }) => following) });
  }

  /** Whatever `picks` leaves open takes the first option. */
  plan(id: string, picks: PlanChoices["picks"] = {}) {
    const { context } = this;
    const offer = improvementOffers(context).find(({ improvement }) => improvement.id === id)!;
    const planWith = (choices: PlanChoices) => planImprovement(offer.improvement, context, choices);
    const picked = fillAsks({ ...noChoices(), picks }, (choices) => planWith(choices).plan.asks);
    const choices = { ...picked, followings: fillFollowings(planWith(picked).plan) };
    return { offer, choices, ...planWith(choices) };
  }

  async take(id: string, picks: PlanChoices["picks"] = {}) {
    const planned = this.plan(id, picks);
    return { ...planned, card: await improve(this.game.gm, this.actor.uuid, planned.offer.key, planned.choices) };
  }

  undo(card: string): Promise<void> {
    return undoImprovement(this.game.gm, this.actor.uuid, card);
  }

  async undoWithoutCard(card: string): Promise<void> {
    await this.game.gm.deleteCard(card);
    await this.undo(card);
  }
}
