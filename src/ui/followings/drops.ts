import { characterOf, docOf, followingOf, itemStateOf, leaderOf, npcOf } from "../../data/read.ts";
import { actorAt, editSystem, type GameActor, type GameItem, newId } from "../../platform/documents.ts";
import { t, typeName } from "../../platform/i18n.ts";
import { world } from "../../play/world.ts";
import { asLedFollowing, ownActor } from "../../rules/engine/actors.ts";
import { foundFollowing } from "../../rules/engine/followings/found.ts";
import { linkFollowing, takeJob } from "../../rules/engine/followings/lead.ts";
import type { Following } from "../../rules/followings/following.ts";
import { Refusal } from "../../util/refusal.ts";
import { notify } from "../kit/act.ts";
import { confirm } from "../prompts/prompt.ts";

interface Tabbed {
  rendered: boolean;
  tabGroups: Record<string, string>;
  render(options: object): Promise<unknown>;
}

export async function openTab(actor: GameActor, tab: string): Promise<void> {
  const sheet = actor.sheet as unknown as Tabbed;
  sheet.tabGroups.primary = tab;
  await sheet.render({ force: true });
}

/** Opens a new following on its charter, so that its picks can be made, or says why there is none yet. */
export async function showFounded(uuid: string | null, tab = "charter"): Promise<void> {
  const following = actorAt(uuid ?? "");
  if (following) await openTab(following, tab);
  else notify("warn", t("Following.awaitsGm"));
}

async function link(following: GameActor, leader: GameActor): Promise<void> {
  const old = leaderOf(following);
  if (old && old !== leader && following.isOwner) {
    const details = { name: following.name, old: old.name, leader: leader.name };
    if (!(await confirm(following.name, t("Following.relink", details), t("Following.link")))) return;
  }
  await linkFollowing(world, following.uuid, leader.uuid);
}

/** A following is linked, a charter founds one, and a job is taken on. */
export async function dropOnCharacter(actor: GameActor, dropped: unknown): Promise<void> {
  const item = dropped instanceof Item ? itemStateOf(dropped as GameItem) : undefined;
  if (dropped instanceof Actor) await link(dropped as GameActor, actor);
  if (item?.type === "job" && (await takeJob(world, actor.uuid, item)).held.length) {
    notify("info", t("Sheet.alreadyHas", { name: actor.name, items: item.name }));
  }
  const founded = item?.type === "charter" ? await foundFollowing(world, actor.uuid, item) : undefined;
  await openTab(actor, "following");
  if (founded !== undefined) await showFounded(founded);
}

function vacantRole(following: GameActor): string {
  const members = Object.values(followingOf(following)?.members ?? {});
  const roles = asLedFollowing(docOf(following))?.profile.roles ?? [];
  return roles.find(({ id, count }) => members.filter(({ role }) => role === id).length < count)?.id ?? "";
}

/** A character becomes its leader, unless dropped among its people. An NPC joins them. */
export async function dropOnFollowing(following: GameActor, actor: GameActor, place: Element): Promise<void> {
  ownActor(world, following.uuid);
  const aimed = place.closest<HTMLElement>("[data-role]")?.dataset.role;
  if (characterOf(actor) && aimed === undefined) return link(following, actor);
  if (!characterOf(actor) && !npcOf(actor)) {
    throw new Refusal("noUseFor", { name: following.name, type: typeName("Actor", actor.type).toLowerCase() });
  }
  const role = aimed ?? vacantRole(following);
  await editSystem<Following>(following, ({ members }) => {
    const listed = Object.values(members).find(({ uuid }) => uuid === actor.uuid);
    if (listed) listed.role = aimed ?? listed.role;
    else members[newId()] = { name: actor.name, uuid: actor.uuid, role, note: "" };
  });
  await openTab(following, "people");
}
