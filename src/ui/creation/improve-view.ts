import { docOf } from "../../data/read.ts";
import { listed, t } from "../../platform/i18n.ts";
import { world } from "../../play/world.ts";
import { noChoices } from "../../rules/advancement/asks.ts";
import { planImprovement } from "../../rules/advancement/improve.ts";
import {
  improvementCost,
  type ImprovementOffer,
  improvementOffers,
  isAtLastLevel,
  LAST_LEVEL,
  LATER_AFTER,
  takenBy,
} from "../../rules/advancement/improvements.ts";
import { advancementContext } from "../../rules/engine/characters/context.ts";
import { offerText, unsavedImprovement } from "../../rules/engine/characters/improve.ts";
import { isOneOf, STATS } from "../../rules/stats.ts";
import { woundRules } from "../../rules/wounds/wounds.ts";
import type { Reading } from "../sheets/character/tab.ts";

/** The Improvement tab. `ready` is whether one can be taken now. */
export function improvementView({ actor, character, library }: Reading, ready: boolean): object {
  const context = advancementContext(world, docOf(actor), library);
  const { house } = context;
  const [levels, last] = [woundRules(house).levels, isAtLastLevel(character, house)];
  const row = (offer: ImprovementOffer): object => {
    const { key, locked, improvement } = offer;
    const futile = !locked && planImprovement(improvement, context, noChoices()).futile;
    const why = futile ? (improvement.type === "stat" ? "capped" : "futile") : locked !== "later" && locked;
    const note = why && t(`Improve.closed.${why}`, { level: LAST_LEVEL });
    return { key, text: offerText(world, offer), note, shut: futile || !!locked, open: ready && !futile && !locked };
  };
  const offers = improvementOffers(context).filter(({ taken }) => !taken);
  const [own, later] = [offers.filter(({ theme }) => theme), offers.filter(({ theme }) => !theme)];
  const state =
    levels && character.mentor ? "mentor" : last ? "last" : `${levels ? "level" : "sol"}${ready ? "Ready" : ""}`;
  const { xp, level } = character;
  return {
    ready,
    state: t(`Improve.state.${state}`, {
      xp: xp.value,
      cost: improvementCost(character, house),
      level,
      next: level + 1,
    }),
    verb: t(levels && !last ? "Improve.levelUp" : "Improve.take"),
    unsaved: !!unsavedImprovement(world, actor.uuid),
    lists: [
      { label: t("Theme.improvements"), rows: own.map(row) },
      {
        label: t(last ? "Improve.endings" : "Improve.laterOptions"),
        hint: later.some(({ locked }) => locked === "later") && t("Improve.closed.later", { count: LATER_AFTER }),
        rows: later.map(row),
      },
    ].filter(({ rows }) => rows.length),
    taken: takenBy(character).map(({ card, text, chosen }) => ({
      card,
      text,
      chosen: listed(chosen.map((name) => (isOneOf(STATS, name) ? t(`Stat.${name}.name`) : name))),
    })),
  };
}
