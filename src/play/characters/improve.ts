import { cardOf, actorStateOf } from "../../data/read.ts";
import { copyOf } from "../../library/copies.ts";
import { loadLibrary, type Library } from "../../library/library.ts";
import { actorAt, type GameActor, type Message, newId, storedSystem, update } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { queue } from "../../util/queue.ts";
import { houseRules } from "../../platform/settings.ts";
import type { ItemState } from "../../rules/actors/items.ts";
import { subjectOf } from "../../rules/cards/card.ts";
import { type Choices, pickedIn } from "../../rules/advancement/asks.ts";
import type { Taken } from "../../rules/advancement/fields.ts";
import { gapsIn } from "../../rules/advancement/gaps.ts";
import { type Growth, growthOf } from "../../rules/advancement/growth.ts";
import {
  builtOn,
  isAtLastLevel,
  type ImprovementOffer,
  offersFor,
  type AdvancementContext,
  takenBy,
} from "../../rules/advancement/improvements.ts";
import { reversalOf } from "../../rules/advancement/reversal.ts";
import { type HouseRules, improvementCost, mayImprove } from "../../rules/house.ts";
import { type ItemData, planChange, type PlannedChange, planSet } from "../../rules/ledger/change.ts";
import type { Data } from "../../util/paths.ts";
import { Refusal } from "../../util/refusal.ts";
import { stableId } from "../../util/slug.ts";
import { phrase } from "../../rules/sum.ts";
import { requireCharacter, requireOwner } from "../actors.ts";
import { applyCard, undo } from "../cards/cards.ts";
import { actorMaker } from "./create-actor.ts";
import { ownedCopies } from "./equip.ts";
import { abandonFounding, foundWith } from "../followings/found.ts";
import { withHooks } from "../hooks.ts";
import { postRecord } from "../cards/record.ts";
import { accountsOf } from "../cards/settle.ts";
import { catalogOf, ledBy } from "./workshop.ts";

export const advancementContext = (actor: GameActor, library: Library): AdvancementContext => ({
  actorState: actorStateOf(actor),
  led: ledBy(actor),
  catalog: catalogOf(library),
  house: houseRules(),
});

export function offerText(
  { improvement: { id, type, text }, theme }: ImprovementOffer,
  { wounds, expedition }: HouseRules,
): string {
  if (theme) return text;
  if (type === "secondCharacter" && wounds === "hp") return t("Improve.later.mentor");
  return t(`Improve.later.${type === "secondCharacter" && expedition ? "apprentice" : id}`);
}

export interface Taking {
  /** The id of its card. */
  id: string;
  offer: ImprovementOffer;
  text: string;
  growth: Growth;
  /** The changes that give the character their new followings. */
  links: PlannedChange[];
  stored: (uuid: string) => Data;
}

/** All that an improvement changes. Followings come first and experience last, so that a failure costs none. */
export function improvementWants({ actorState, house: rules }: AdvancementContext, taking: Taking): PlannedChange[] {
  const { id, offer, text, growth, links, stored } = taking;
  const { party, sheet, ownedItems } = actorState;
  const { plan, lost } = growth;
  const cost = improvementCost(sheet, rules);
  const item = (itemId: string, data: ItemData, owned: boolean): PlannedChange =>
    planChange(
      party,
      `item~${itemId}`,
      { type: "item", id: itemId, data, owned },
      phrase(owned ? "gains" : "loses", 0, data.name),
    );
  const count = (path: string, amount: number, term: string): PlannedChange =>
    planChange(party, path, { type: "count", path, amount, floor: path === "level" ? 1 : 0 }, phrase(term, amount));

  const changes = [
    ...links,
    ...growth.wants,
    ...lost.map((gone) => item(gone.id, copyOf(gone), false)),
    ...ownedCopies(plan.items, ownedItems).map((data, i) => item(stableId(id, `${i}`), data as ItemData, true)),
    ...(rules.wounds === "hp" && !isAtLastLevel(sheet, rules) ? [count("level", 1, "levelUp")] : []),
    count("xp.value", -cost, "improvementCost"),
  ];
  const picked = plan.asks.filter(({ kind }) => kind !== "keep").flatMap((ask) => pickedIn(ask, plan.choices));
  const taken: Taken = {
    id: offer.improvement.id,
    theme: offer.theme,
    text,
    chosen: [...picked.map(({ name }) => name), ...links.map(({ say }) => say.label)],
    order: (takenBy(sheet).at(-1)?.order ?? 0) + 1,
    cost,
    reversal: reversalOf(changes, stored),
  };
  return [...changes, planSet(party, `improvements.${id}`, taken, phrase(""))];
}

/** A following is made without a leader and the card gives it one, so that undoing the card takes it away. */
async function link(
  actor: GameActor,
  charter: ItemState<"charter">,
  choices: Choices,
  id: string,
): Promise<PlannedChange> {
  const { party } = actorStateOf(actor);
  const { name = "", ...picks } = choices.followings[charter.slug] ?? {};
  const title = name.trim() || t("Following.defaultName", { leader: actor.name, charter: charter.name });
  const say = phrase("leads", 0, title);
  const made =
    actorMaker() &&
    (await foundWith(actor, charter, { ...picks, name }, id).catch(async (error: unknown) => {
      await abandonFounding(actor, id);
      throw error;
    }));
  if (!made) return planSet(party, `founding.${id}`, { charter: charter.slug, name: title, choices: picks }, say);
  await update(made, { system: { leader: "" } });
  return planSet({ uuid: made.uuid, name: made.name, kind: "following" }, "leader", actor.uuid, say);
}

const RECENT_CARDS = 50;

/** The card of an improvement that was posted, but not saved to the end. */
export function unsavedImprovement(actor: GameActor): Message | undefined {
  return game.messages.contents.slice(-RECENT_CARDS).findLast((message) => {
    const card = cardOf(message, "record");
    if (!card || card.undone || card.title.term !== "improvement" || subjectOf(card) !== actor.uuid) return false;
    return accountsOf(message).some(({ uuid, steps }) => uuid === actor.uuid && steps.length > 0);
  });
}

function requireOpen(actor: GameActor, pupil: AdvancementContext, key: string): ImprovementOffer {
  const { sheet } = pupil.actorState;
  const offer = offersFor(pupil).find((known) => known.key === key);
  const details = { name: actor.name, cost: improvementCost(sheet, pupil.house) };
  if (!offer || offer.taken || offer.locked) throw new Refusal("improvementClosed", details);
  if (sheet.mentor && pupil.house.wounds === "hp") throw new Refusal("noMoreLevels", details);
  if (!mayImprove(sheet, pupil.house)) throw new Refusal("tooLittleExperience", details);
  return offer;
}

const inTurn = queue();

/** Takes an improvement, as one card. To repeat it with the same id only finishes what was begun. */
export function improve(actor: GameActor, key: string, choices: Choices, id = newId()): Promise<Message | null> {
  requireCharacter(actor);
  requireOwner(actor);
  return withHooks("improve", [actor, key, choices], () =>
    inTurn(async () => {
      const begun = game.messages.get(id);
      if (begun) return applyCard(begun).then(() => begun);
      if (unsavedImprovement(actor)) throw new Refusal("improvementUnsaved");
      const pupil = advancementContext(actor, await loadLibrary());
      const offer = requireOpen(actor, pupil, key);
      const growth = growthOf(offer.improvement, pupil, choices);
      if (growth.futile) throw new Refusal("improvementFutile");
      if (gapsIn(growth.plan).length) throw new Refusal("draftUnfinished");

      const links: PlannedChange[] = [];
      for (const charter of growth.plan.charters)
        links.push(await link(actor, charter, choices, stableId(id, charter.slug)));
      const stored = (uuid: string): Data => storedSystem(actorAt(uuid) ?? actor);
      const text = offerText(offer, pupil.house);
      const wants = improvementWants(pupil, { id, offer, text, growth, links, stored });
      return postRecord(actor, phrase("improvement"), wants, { id, text });
    }),
  );
}

/** A following that had to wait for a GM has been made since, and its card knows nothing of it. */
function lateFollowings(actor: GameActor, { reversal }: Taken): GameActor[] {
  const ids = reversal.flatMap(
    ({ change }) => (change.type === "set" && /^founding\.(.+)/.exec(change.path)?.[1]) || [],
  );
  return ledBy(actor).flatMap(({ party }) => (ids.some((id) => party.uuid.endsWith(id)) && actorAt(party.uuid)) || []);
}

/** By its own card while that can still be undone, and otherwise by a new one. */
export function undoImprovement(actor: GameActor, id: string): Promise<void> {
  requireOwner(actor);
  return inTurn(async () => {
    const character = requireCharacter(actor);
    const taken = character.improvements[id];
    if (!taken) return;
    const later = builtOn(taken, character);
    if (later) throw new Refusal("undoLaterFirst", { text: later.text });

    const message = game.messages.get(id);
    // A copy of a character has the original's improvements, but not their cards.
    const own = message && cardOf(message, "record")?.actor?.uuid === actor.uuid;
    if (own && !accountsOf(message).some(({ closed }) => closed)) {
      await (cardOf(message)?.undone ? applyCard(message) : undo(message));
    } else {
      const { party } = actorStateOf(actor);
      const first = taken.reversal.at(-1)?.uuid;
      const wants = taken.reversal
        .map((step) => (step.uuid === first ? { ...step, uuid: party.uuid, who: party.name } : step))
        .filter(({ uuid }) => uuid === party.uuid || ledBy(actor).some((led) => led.party.uuid === uuid));
      wants.push(planSet(party, `improvements.${id}`, undefined, phrase("")));
      await postRecord(actor, phrase("improvementUndone"), wants, { text: taken.text });
    }
    if (requireCharacter(actor).improvements[id]) return;
    for (const following of lateFollowings(actor, taken)) await update(following, { system: { leader: "" } });
  });
}
