import { actorAt, type GameActor, newId } from "../../../platform/documents.ts";
import { t } from "../../../platform/i18n.ts";
import { world } from "../../../play/world.ts";
import { editFollowing } from "../../../rules/engine/actors.ts";
import type { Following, Member } from "../../../rules/followings/following.ts";
import type { FollowingProfile } from "../../../rules/followings/profile.ts";
import { must } from "../../../util/refusal.ts";
import type { Handlers } from "../../kit/controls.ts";
import { mergedText } from "../../kit/shared-text.ts";
import type { Maybe } from "../../kit/templates.ts";
import type { DarkSolActorSheet } from "../actor.ts";

type MemberView = Member & { id: string; sheet: Maybe<Pick<GameActor, "uuid" | "name" | "img">> };

export interface RoleView {
  id: string;
  label: string;
  rows: MemberView[];
  tally: Maybe<string>;
}

/** If their actor is deleted or hidden from this user, only the stored name is shown. */
function memberView(id: string, member: Member): MemberView {
  const actor = actorAt(member.uuid);
  const sheet = actor?.visible && { uuid: actor.uuid, name: actor.name, img: actor.img };
  return { ...member, id, sheet, name: sheet ? sheet.name : member.name };
}

/** The charter's roles, then everyone else. */
export function roleViews({ roles }: FollowingProfile, { members }: Following): RoleView[] {
  const all = Object.entries(members);
  const roleOf = ({ role }: Member): string => (roles.some(({ id }) => id === role) ? role : "");
  const others = { id: "", label: t(roles.length ? "Following.others" : "Following.named"), count: 0 };
  return [...roles, others].map(({ id, label, count }) => {
    const rows = all.filter(([, member]) => roleOf(member) === id).map(([key, member]) => memberView(key, member));
    return { id, label, rows, tally: count > 0 && t("Following.namedTally", { named: rows.length, count }) };
  });
}

export const PEOPLE_HANDLERS: Handlers<DarkSolActorSheet> = {
  addMember: (sheet, control) =>
    editFollowing(world, sheet.document.uuid, ({ members }) => {
      const name = control.value.trim();
      if (name) members[newId()] = { name, uuid: "", role: control.data("role"), note: "" };
    }),
  editMember: (sheet, control) => {
    const edit = ({ members }: Following): void => {
      const member = must(members[control.data("key")], "entryGone");
      if (control.data("value") === "name") member.name = must(control.value.trim(), "needsName");
      else member.note = mergedText(control, member.note);
    };
    return editFollowing(world, sheet.document.uuid, edit);
  },
  removeMember: (sheet, control) =>
    editFollowing(world, sheet.document.uuid, ({ members }) => delete members[control.data("key")]),
};
