import { actorAt, editSystem, newId } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import type { Following, Member } from "../../rules/followings/following.ts";
import type { FollowingProfile } from "../../rules/followings/profile.ts";
import { Refusal } from "../../util/refusal.ts";
import { dataOf } from "../kit/act.ts";
import type { ActorSheet } from "../sheets/actor.ts";
import type { Handlers } from "../kit/window.ts";

/** Someone whose sheet is gone, or hidden from this user, is only the name that was written down. */
function memberView(id: string, member: Member): object {
  const actor = actorAt(member.uuid);
  const sheet = actor?.visible && { uuid: actor.uuid, name: actor.name, img: actor.img };
  return { ...member, id, sheet, name: sheet ? sheet.name : member.name };
}

/** The charter's roles, then everyone else. */
export function peopleView({ roles }: FollowingProfile, { members }: Following): object[] {
  const all = Object.entries(members);
  const roleOf = ({ role }: Member): string => (roles.some(({ id }) => id === role) ? role : "");
  const others = { id: "", label: t(roles.length ? "Following.others" : "Following.named"), count: 0 };
  return [...roles, others].map(({ id, label, count }) => {
    const rows = all.filter(([, member]) => roleOf(member) === id).map(([key, member]) => memberView(key, member));
    return { id, label, rows, tally: count > 0 && t("Following.namedTally", { named: rows.length, count }) };
  });
}

const typed = (control: HTMLElement): string => (control as HTMLInputElement).value.trim();

const editMembers = ({ document }: ActorSheet, edit: (members: Following["members"]) => void): Promise<void> =>
  editSystem<Following>(document, ({ members }) => edit(members));

export const PEOPLE_HANDLERS: Handlers<ActorSheet> = {
  addMember: (sheet, control) =>
    editMembers(sheet, (members) => {
      if (typed(control))
        members[newId()] = { name: typed(control), uuid: "", role: dataOf(control, "role"), note: "" };
    }),
  editMember: (sheet, control) =>
    editMembers(sheet, (members) => {
      const [member, field] = [
        members[dataOf(control, "key")],
        control.dataset.value === "name" ? "name" : "note",
      ] as const;
      if (field === "name" && !typed(control)) throw new Refusal("needsName");
      if (member) member[field] = typed(control);
    }),
  removeMember: (sheet, control) =>
    editMembers(sheet, (members) => {
      delete members[dataOf(control, "key")];
    }),
};
