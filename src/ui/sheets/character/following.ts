import { world } from "../../../play/world.ts";
import { ofType } from "../../../rules/content/items.ts";
import { followingsOf } from "../../../rules/engine/actors.ts";
import { ritualState } from "../../../rules/followings/rituals.ts";
import { jugglingOf } from "../../../rules/rolls/questions.ts";
import type { Handler } from "../../kit/window.ts";
import type { ActorSheet } from "../actor.ts";
import type { Reading, SheetPart } from "./tab.ts";

/** The slug of the theme's charter, while the character has no such following and none is on its way. */
function unfounded({ character, known }: Reading): string {
  const slug = ofType(known.state.items, "theme")[0]?.charter ?? "";
  return [...known.followings, ...Object.values(character.founding)].some(({ charter }) => charter === slug)
    ? ""
    : slug;
}

const awaitsFounding = (reading: Reading): boolean =>
  !!unfounded(reading) || Object.keys(reading.character.founding).length > 0;

function isRelevant(reading: Reading): boolean {
  const { state, followings, moves } = reading.known;
  const running = reading.library.all("charter").flatMap((charter) => charter.moves);
  return (
    followings.length + ofType(state.items, "job").length + jugglingOf(state).value > 0 ||
    awaitsFounding(reading) ||
    moves.some(({ move }) => move.following !== null || running.includes(move.slug))
  );
}

const awaitsGm = ({ actor }: Reading): boolean =>
  followingsOf(world, actor.uuid)
    .flatMap(({ following }) => Object.values(following?.rituals ?? {}))
    .some((ritual) => ritualState(ritual) === "asked");

const run: Handler<ActorSheet> = async (sheet, control, event) => {
  const { TAB_HANDLERS } = await import("../../followings/tab.ts");
  return TAB_HANDLERS[control.dataset.action ?? control.dataset.change ?? ""]?.(sheet, control, event);
};

const CONTROLS = `markCasualties harmFollowing healFollowing sendToAttack defendTemple spendSurplus endFortune unlink
  setConditions markCondition completeRitual removeRitual found retryFounding abandonFounding raiseMob takeMove takeJob
  jobDetail jobJuggling`.split(/\s+/);

/** Most characters lead nobody, so all but the tab's label is loaded on demand. */
export const FOLLOWING: SheetPart = {
  id: "following",
  context: async (reading) =>
    isRelevant(reading) ? (await import("../../followings/tab.ts")).tabContext(reading, unfounded(reading)) : {},
  handlers: Object.fromEntries(CONTROLS.map((name) => [name, run])),
  shown: isRelevant,
  beckons: (reading) => reading.sheet.isEditable && (awaitsFounding(reading) || (game.user.isGM && awaitsGm(reading))),
};
