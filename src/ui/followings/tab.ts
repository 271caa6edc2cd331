import { characterOf, docOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { actorAt } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { template } from "../../platform/system.ts";
import { isExposed } from "../../play/sight.ts";
import { world } from "../../play/world.ts";
import type { LedFollowing } from "../../rules/actors/led.ts";
import type { KnownMove } from "../../rules/actors/repertoire.ts";
import { ofType } from "../../rules/content/items.ts";
import { conditionsPossible } from "../../rules/content/situation.ts";
import { equip } from "../../rules/engine/equip.ts";
import { abandonFounding, foundFollowing, resumeFounding } from "../../rules/engine/followings/found.ts";
import { type Attempt, attemptWith } from "../../rules/engine/rolls/attempt.ts";
import { jugglingOf, worksJobs } from "../../rules/rolls/questions.ts";
import { dataOf } from "../kit/act.ts";
import type { Handlers } from "../kit/window.ts";
import { promptCharter, promptJob, promptMob } from "../prompts/following.ts";
import { confirm } from "../prompts/prompt.ts";
import { type ActorSheet, updateItem } from "../sheets/actor.ts";
import { fightButton } from "../sheets/character/gear.ts";
import { moveRow } from "../sheets/character/moves.ts";
import type { Reading } from "../sheets/character/tab.ts";
import { amountText } from "../views/words.ts";
import { showFounded } from "./drops.ts";
import { armoredProfile, SUMMARY_HANDLERS, summaryOf } from "./summary.ts";
import { barterText, profileLine, warningText } from "./words.ts";

type Usable = KnownMove & { attempted: Attempt };

/** A move belongs with a following that it runs, that lends it, or that it strengthens. */
function belongsWith({ ref, kind, moves, profile }: LedFollowing, { move, attempted }: Usable): boolean {
  if (attempted.move.following) return attempted.followings.some((led) => led.ref.uuid === ref.uuid);
  const shields = move.effects.some(
    (effect) =>
      effect.type === "armor" &&
      effect.who === "following" &&
      conditionsPossible(effect.when, { following: [kind] }, ["following"]),
  );
  const named = [move.slug, ...move.needs].some((slug) => moves.includes(slug));
  return named || profile.lends.moves.includes(move.slug) || (shields && profile.fights);
}

async function followingView(led: LedFollowing, usable: Usable[], reading: Reading): Promise<object> {
  const { sheet, library, known } = reading;
  const actor = actorAt(led.ref.uuid);
  if (!actor) return {};
  const profile = armoredProfile(actor, led.profile, library);
  // Its rows show this following's numbers, and not those of the first of its kind.
  const alone = { ...reading, known: { ...known, commands: [led] } };
  const lacking = led.moves.filter((slug) => !usable.some(({ move }) => move.slug === slug));
  return {
    ...(actor.testUserPermission(game.user, "OBSERVER") && summaryOf(actor, profile, sheet.isEditable)),
    uuid: actor.uuid,
    name: actor.name,
    img: actor.img,
    line: isExposed(actor) && profileLine(profile),
    warnings: actor.isOwner && profile.warnings.map(warningText),
    fight: profile.fights && fightButton(reading),
    rows: await Promise.all(usable.filter((one) => belongsWith(led, one)).map((one) => moveRow(one, alone))),
    lacking: sheet.isEditable && lacking.flatMap((slug) => library.findMove(slug) ?? []),
  };
}

async function workView(usable: Usable[], reading: Reading): Promise<object | undefined> {
  const { sheet, library, known } = reading;
  const jobs = ofType(known.state.items, "job");
  const moves = usable.filter(({ attempted }) => worksJobs(attempted.move));
  if (!jobs.length && !moves.length) return undefined;
  const { value, parts } = jugglingOf(known.state);
  return {
    juggling: t("Following.juggling", { amount: value }),
    sources: amountText(parts),
    rows: await Promise.all(moves.map((move) => moveRow(move, reading))),
    jobs: await Promise.all(
      jobs.map(async (job) => ({
        ...(await sheet.row(job, library)),
        badge: job.kind === "paying" ? barterText(job.barter) : t("Following.jobKind.obligation"),
        detail: job.detail,
        addsJuggling: job.addsJuggling,
      })),
    ),
  };
}

const PARTIALS = ["tab", "wounds", "fortune", "ritual"].map((name) => template(`followings/${name}`));

/** The context for the template followings/tab. `unfounded` is the slug of a charter to offer. */
export async function tabContext(reading: Reading, unfounded: string): Promise<object> {
  const { actor, character, known, library } = reading;
  await foundry.applications.handlebars.loadTemplates(PARTIALS);
  const usable = known.moves.map((one) => ({
    ...one,
    attempted: attemptWith(world, docOf(actor), one.move, library, known),
  }));
  return {
    loaded: true,
    followings: await Promise.all(known.followings.map((led) => followingView(led, usable, reading))),
    waiting: Object.entries(character.founding).map(([id, { name }]) => ({ id, name })),
    offer: library.find("charter", unfounded),
    work: await workView(usable, reading),
  };
}

export const TAB_HANDLERS: Handlers<ActorSheet> = {
  ...SUMMARY_HANDLERS,
  found: async ({ document: actor }, control) => {
    const charter =
      (await loadLibrary()).find("charter", dataOf(control, "value")) ?? (await promptCharter(t("Following.found")));
    if (charter) await showFounded(await foundFollowing(world, actor.uuid, charter));
  },
  retryFounding: async ({ document: actor }, control) => {
    const founded = await resumeFounding(world, actor.uuid, dataOf(control, "key"));
    if (founded !== undefined) await showFounded(founded, "profile");
  },
  abandonFounding: async ({ document: actor }, control) => {
    const id = dataOf(control, "key");
    const name = characterOf(actor)?.founding[id]?.name ?? "";
    if (await confirm(name, t("Following.discardText", { name }), t("Following.discard")))
      await abandonFounding(world, actor.uuid, id);
  },
  raiseMob: (sheet) => promptMob(sheet.document),
  takeMove: async (sheet, control) => {
    const move = (await loadLibrary()).findMove(dataOf(control, "value"));
    if (move) await equip(world, sheet.document.uuid, [move]);
  },
  takeJob: (sheet) => promptJob(sheet.document),
  jobDetail: (sheet, control) => updateItem(sheet, control, { detail: (control as HTMLInputElement).value.trim() }),
  jobJuggling: (sheet, control) => updateItem(sheet, control, { addsJuggling: (control as HTMLInputElement).checked }),
};
