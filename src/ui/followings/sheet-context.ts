import { docOf, itemsOf, leaderOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { editSystem, type GameActor } from "../../platform/documents.ts";
import { t, typeName } from "../../platform/i18n.ts";
import { isExposed } from "../../play/sight.ts";
import { world } from "../../play/world.ts";
import { HEADCOUNTS } from "../../rules/content/charter.ts";
import { type ItemState, ofType } from "../../rules/content/items.ts";
import type { Library } from "../../rules/content/library.ts";
import { asLedFollowing, repertoireOf, requireFollowing } from "../../rules/engine/actors.ts";
import { equip } from "../../rules/engine/equip.ts";
import { attemptWith, beginsRitual } from "../../rules/engine/rolls/attempt.ts";
import type { Following } from "../../rules/followings/following.ts";
import { ritualState } from "../../rules/followings/rituals.ts";
import { dataOf } from "../kit/act.ts";
import { enrich } from "../kit/templates.ts";
import type { Handlers } from "../kit/window.ts";
import { promptAdjustment, promptCharter, promptLeader } from "../prompts/following.ts";
import { useMove } from "../prompts/roll.ts";
import { type ActorSheet, ROW_HANDLERS } from "../sheets/actor.ts";
import { applyCharterPick, charterPicksView } from "./charter-picks.ts";
import { PEOPLE_HANDLERS, peopleView } from "./people.ts";
import { profileView } from "./profile.ts";
import { armoredProfile, SUMMARY_HANDLERS, summaryOf } from "./summary.ts";
import { profileLine } from "./words.ts";

const charterOf = (actor: GameActor): ItemState<"charter"> | undefined => ofType(itemsOf(actor), "charter")[0];

/** The leader's moves that begin a ritual here. */
function ritualMoves(actor: GameActor, library: Library): ItemState<"move">[] {
  const leader = leaderOf(actor);
  if (!leader) return [];
  const known = repertoireOf(world, docOf(leader), library);
  return known.moves.flatMap(({ move }) => {
    const attempted = attemptWith(world, docOf(leader), move, library, known);
    return beginsRitual(attempted) && attempted.followings.some(({ ref }) => ref.uuid === actor.uuid) ? move : [];
  });
}

export async function sheetContext(sheet: ActorSheet): Promise<object> {
  const [actor, library] = [sheet.document, await loadLibrary()];
  const [following, led] = [requireFollowing(docOf(actor)), asLedFollowing(docOf(actor))];
  if (!led) return {};
  const [charter, leader, exposed] = [charterOf(actor), leaderOf(actor), isExposed(actor)];
  const profile = armoredProfile(actor, led.profile, library);
  const [rituals, begun] = [ritualMoves(actor, library), Object.values(following.rituals)];
  const { isGM } = game.user;

  const tabs = [
    { id: "profile", shown: true },
    // Its picks would give its armor away.
    { id: "charter", shown: exposed && (!!charter || sheet.isEditable), beckons: profile.warnings.length > 0 },
    { id: "people", shown: true },
    {
      id: "rituals",
      shown: rituals.length + begun.length > 0,
      beckons: begun.some((ritual) => ritualState(ritual) === (isGM ? "asked" : "ready")),
    },
    { id: "notes", shown: true },
  ].filter(({ shown }) => shown);
  if (!tabs.some(({ id }) => id === sheet.tabGroups.primary)) sheet.tabGroups.primary = "profile";

  return {
    ...summaryOf(actor, profile, sheet.isEditable),
    ...profileView(profile, following, charter, exposed),
    tabs: tabs.map((tab) => ({ ...tab, label: t(`Tab.${tab.id}`), active: tab.id === sheet.tabGroups.primary })),
    kind: charter?.name ?? typeName("Actor", actor.type),
    leader: leader && { uuid: leader.uuid, name: leader.name },
    headcount: HEADCOUNTS.filter((of) => profile.headcount[of])
      .map((of) => t(`Following.headcount.${of}`, { count: profile.headcount[of] }))
      .join(" · "),
    charter: exposed && charter && { id: charter.id },
    picks: exposed && charter && { ...charterPicksView(charter, following), line: profileLine(profile) },
    lore: await enrich(charter?.description ?? ""),
    roles: peopleView(profile, following),
    ritualMoves: leader?.isOwner && sheet.isEditable && rituals.map(({ slug, name }) => ({ slug, name })),
    description: await sheet.prose("description", following.description),
    notes: actor.isOwner && (await sheet.prose("notes", following.notes)),
    mayAdjust: isGM && sheet.isEditable,
    shown: following.shown,
  };
}

export const SHEET_HANDLERS: Handlers<ActorSheet> = {
  ...ROW_HANDLERS,
  ...SUMMARY_HANDLERS,
  ...PEOPLE_HANDLERS,
  charterPick: ({ document: actor }, control) => {
    const charter = charterOf(actor);
    return (
      charter && editSystem<Following>(actor, (now) => Object.assign(now, applyCharterPick(charter, now, control)))
    );
  },
  chooseCharter: async ({ document: actor }) => {
    const charter = await promptCharter(actor.name, actor.type);
    if (charter) await equip(world, actor.uuid, [charter]);
  },
  chooseLeader: (sheet) => promptLeader(sheet.document),
  adjust: (sheet, control) => promptAdjustment(sheet.document, dataOf(control, "value")),
  removeAdjustment: (sheet, control) =>
    editSystem<Following>(sheet.document, ({ adjustments }) => {
      delete adjustments[dataOf(control, "key")];
    }),
  beginRitual: ({ document: actor }, control) => {
    const leader = leaderOf(actor);
    return leader && useMove(leader.uuid, dataOf(control, "value"), { following: actor.uuid });
  },
};
