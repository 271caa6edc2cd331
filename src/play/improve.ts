import { cardOf, figureOf } from "../data/read.ts";
import { copyOf } from "../library/copies.ts";
import { library, type Shelves } from "../library/shelves.ts";
import { actorAt, type GameActor, type Message, newId, storedSystem, update } from "../platform/documents.ts";
import { t } from "../platform/i18n.ts";
import { queue } from "../platform/queue.ts";
import { house } from "../platform/settings.ts";
import type { Belonging } from "../rules/actors/belonging.ts";
import { subjectOf } from "../rules/cards/card.ts";
import { type Choices, pickedIn } from "../rules/growth/asks.ts";
import type { Taken } from "../rules/growth/fields.ts";
import { gapsIn } from "../rules/growth/gaps.ts";
import { type Growth, growthOf } from "../rules/growth/growth.ts";
import { builtOn, isAtLastLevel, type Offer, offersFor, type Pupil, takenBy } from "../rules/growth/improvements.ts";
import { reversalOf } from "../rules/growth/reversal.ts";
import { type House, improvementCost, mayImprove } from "../rules/house.ts";
import { type ItemData, want, type Want, wantSet } from "../rules/ledger/change.ts";
import type { Data } from "../rules/ledger/paths.ts";
import { Refusal } from "../rules/refusal.ts";
import { stableId } from "../rules/slug.ts";
import { phrase } from "../rules/sum.ts";
import { requireCharacter, requireOwner } from "./actors.ts";
import { applyCard, undo } from "./cards.ts";
import { actorMaker } from "./create-actor.ts";
import { ownedCopies } from "./equip.ts";
import { abandonFounding, foundWith } from "./found.ts";
import { announced } from "./hooks.ts";
import { postRecord } from "./record.ts";
import { accountsOf } from "./settle.ts";
import { catalogOf, ledBy } from "./workshop.ts";

export const pupilOf = (actor: GameActor, shelves: Shelves): Pupil => ({
  figure: figureOf(actor),
  led: ledBy(actor),
  catalog: catalogOf(shelves),
  house: house(),
});

export function offerText({ improvement: { id, type, text }, theme }: Offer, { wounds, expedition }: House): string {
  if (theme) return text;
  if (type === "secondCharacter" && wounds === "hp") return t("Improve.later.mentor");
  return t(`Improve.later.${type === "secondCharacter" && expedition ? "apprentice" : id}`);
}

export interface Taking {
  /** The id of its card. */
  id: string;
  offer: Offer;
  text: string;
  growth: Growth;
  /** The changes that give the character their new followings. */
  links: Want[];
  stored: (uuid: string) => Data;
}

/** All that an improvement changes. Followings come first and experience last, so that a failure costs none. */
export function improvementWants({ figure, house: rules }: Pupil, taking: Taking): Want[] {
  const { id, offer, text, growth, links, stored } = taking;
  const { party, sheet, belongings } = figure;
  const { plan, lost } = growth;
  const cost = improvementCost(sheet, rules);
  const item = (itemId: string, data: ItemData, owned: boolean): Want =>
    want(
      party,
      `item~${itemId}`,
      { type: "item", id: itemId, data, owned },
      phrase(owned ? "gains" : "loses", 0, data.name),
    );
  const count = (path: string, amount: number, term: string): Want =>
    want(party, path, { type: "count", path, amount, floor: path === "level" ? 1 : 0 }, phrase(term, amount));

  const changes = [
    ...links,
    ...growth.wants,
    ...lost.map((gone) => item(gone.id, copyOf(gone), false)),
    ...ownedCopies(plan.items, belongings).map((data, i) => item(stableId(id, `${i}`), data as ItemData, true)),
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
  return [...changes, wantSet(party, `improvements.${id}`, taken, phrase(""))];
}

/** A following is made without a leader and the card gives it one, so that undoing the card takes it away. */
async function link(actor: GameActor, charter: Belonging<"charter">, choices: Choices, id: string): Promise<Want> {
  const { party } = figureOf(actor);
  const { name = "", ...picks } = choices.followings[charter.slug] ?? {};
  const title = name.trim() || t("Following.defaultName", { leader: actor.name, charter: charter.name });
  const say = phrase("leads", 0, title);
  const made =
    actorMaker() &&
    (await foundWith(actor, charter, { ...picks, name }, id).catch(async (error: unknown) => {
      await abandonFounding(actor, id);
      throw error;
    }));
  if (!made) return wantSet(party, `founding.${id}`, { charter: charter.slug, name: title, choices: picks }, say);
  await update(made, { system: { leader: "" } });
  return wantSet({ uuid: made.uuid, name: made.name, kind: "following" }, "leader", actor.uuid, say);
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

function requireOpen(actor: GameActor, pupil: Pupil, key: string): Offer {
  const { sheet } = pupil.figure;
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
  return announced("improve", [actor, key, choices], () =>
    inTurn(async () => {
      const begun = game.messages.get(id);
      if (begun) return applyCard(begun).then(() => begun);
      if (unsavedImprovement(actor)) throw new Refusal("improvementUnsaved");
      const pupil = pupilOf(actor, await library());
      const offer = requireOpen(actor, pupil, key);
      const growth = growthOf(offer.improvement, pupil, choices);
      if (growth.futile) throw new Refusal("improvementFutile");
      if (gapsIn(growth.plan).length) throw new Refusal("draftUnfinished");

      const links: Want[] = [];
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
      const { party } = figureOf(actor);
      const first = taken.reversal.at(-1)?.uuid;
      const wants = taken.reversal
        .map((step) => (step.uuid === first ? { ...step, uuid: party.uuid, who: party.name } : step))
        .filter(({ uuid }) => uuid === party.uuid || ledBy(actor).some((led) => led.party.uuid === uuid));
      wants.push(wantSet(party, `improvements.${id}`, undefined, phrase("")));
      await postRecord(actor, phrase("improvementUndone"), wants, { text: taken.text });
    }
    if (requireCharacter(actor).improvements[id]) return;
    for (const following of lateFollowings(actor, taken)) await update(following, { system: { leader: "" } });
  });
}
