import { docOf } from "../../data/read.ts";
import { editSystem, type GameActor, update } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { isExposed } from "../../play/sight.ts";
import { world } from "../../play/world.ts";
import type { FollowingActor } from "../../rules/actors/following.ts";
import type { Library } from "../../rules/content/library.ts";
import { fullStateOf, requireFollowing } from "../../rules/engine/actors.ts";
import { spendSurplus, unlinkFollowing } from "../../rules/engine/followings/lead.ts";
import { completeRitual, markCondition, ritualAt } from "../../rules/engine/followings/ritual.ts";
import { GANG_HARM_MAX } from "../../rules/followings/casualties.ts";
import type { Fortune } from "../../rules/followings/following.ts";
import type { FollowingProfile } from "../../rules/followings/profile.ts";
import { type Ritual, ritualState } from "../../rules/followings/rituals.ts";
import { armorSum } from "../../rules/harm/armor.ts";
import { markSegment } from "../../rules/sol.ts";
import { casualtyText } from "../cards/blows.ts";
import { dataOf } from "../kit/act.ts";
import type { Handlers } from "../kit/window.ts";
import { promptAttack, promptHarm, promptHealing } from "../prompts/harm.ts";
import { confirm } from "../prompts/prompt.ts";
import { promptConditions } from "../prompts/ritual.ts";
import { requireActor } from "../prompts/whom.ts";
import type { ActorSheet } from "../sheets/actor.ts";
import { pips } from "../views/sol.ts";
import { tagViews } from "../views/tags.ts";

const TONES = { surplus: "full", mixed: "partial", want: "miss" };

function fortuneView({ state, surplus, wants, boons, barter }: Fortune): object {
  const lists = [
    { label: t("Fortune.surplus"), tags: tagViews(surplus, "Surplus") },
    { label: t("Fortune.wants"), tags: tagViews(wants, "Want") },
    { label: t("Fortune.boons"), tags: tagViews(boons, "Boon") },
  ];
  return {
    label: t(`Change.fortune-${state}`),
    tone: TONES[state],
    barter,
    lists: lists.filter(({ tags }) => tags.length),
  };
}

function ritualView(id: string, ritual: Ritual, mine: boolean): object {
  const state = ritualState(ritual);
  const open = mine && state !== "done";
  return {
    ...ritual,
    id,
    mine,
    open,
    state: t(`Ritual.state.${state}`),
    tone: { asked: "", working: "partial", ready: "full", done: "full" }[state],
    conditions: ritual.conditions.map((one, i) => ({ ...one, join: i > 0 && t(one.or ? "Ritual.or" : "Ritual.and") })),
    maySet: open && game.user.isGM && t(state === "asked" ? "Ritual.setConditions" : "Ritual.changeConditions"),
    mayComplete: open && (state === "ready" || game.user.isGM),
    ready: state === "ready",
  };
}

/** The profile, with the armor that its leader's moves add. */
export const armoredProfile = (actor: GameActor, profile: FollowingProfile, library: Library): FollowingProfile => ({
  ...profile,
  armor: armorSum(fullStateOf(world, docOf(actor), library)),
});

/** What a following's sheet and its leader's both show: its wounds, its fortune and its rituals. */
export function summaryOf(actor: GameActor, profile: FollowingProfile, editable: boolean): object {
  const { harm, fortune, defendingTemple, rituals } = requireFollowing(docOf(actor));
  const mine = editable && actor.isOwner;
  const broken = harm.value >= GANG_HARM_MAX;
  return {
    uuid: actor.uuid,
    mine,
    wounds: profile.fights &&
      isExposed(actor) && {
        pips: pips(harm.value, GANG_HARM_MAX, "Sheet.harmMark"),
        casualties: harm.value ? casualtyText(harm.value) : t("Casualties.wounded.none"),
        broken,
        temple: profile.templeArmor.value > 0 && t("Following.defending", { amount: profile.templeArmor.value }),
        defendingTemple,
      },
    fortune: fortune && fortuneView(fortune),
    awaitsFortune: !fortune && !!profile.terms,
    rituals: Object.entries(rituals)
      .sort(([, a], [, b]) => Number(a.done) - Number(b.done))
      .map(([id, ritual]) => ritualView(id, ritual, mine)),
  };
}

function at({ document }: ActorSheet, control: HTMLElement): GameActor {
  const uuid = dataOf(control, "following");
  return uuid === document.uuid ? document : requireActor(uuid);
}

const isTicked = (control: HTMLElement): boolean => (control as HTMLInputElement).checked;

/** Each acts on the following named by `data-following` around its control. */
export const SUMMARY_HANDLERS: Handlers<ActorSheet> = {
  markCasualties: (sheet, control) => {
    const { harm } = requireFollowing(docOf(at(sheet, control)));
    return update(at(sheet, control), { "system.harm.value": markSegment(harm.value, Number(control.dataset.value)) });
  },
  harmFollowing: (sheet, control) => promptHarm([at(sheet, control)]),
  healFollowing: (sheet, control) => promptHealing([at(sheet, control)]),
  sendToAttack: (sheet, control) => promptAttack(at(sheet, control)),
  defendTemple: (sheet, control) => update(at(sheet, control), { "system.defendingTemple": isTicked(control) }),
  spendSurplus: (sheet, control) => spendSurplus(world, at(sheet, control).uuid),
  endFortune: async (sheet, control) => {
    const actor = at(sheet, control);
    if (await confirm(actor.name, t("Following.endFortuneText"), t("Following.endFortune")))
      await update(actor, { "system.fortune": null });
  },
  unlink: async (sheet, control) => {
    const actor = at(sheet, control);
    if (await confirm(actor.name, t("Following.unlinkText", { name: actor.name }), t("Following.unlink")))
      await unlinkFollowing(world, actor.uuid);
  },
  setConditions: (sheet, control) => promptConditions(at(sheet, control), dataOf(control, "ritual")),
  markCondition: (sheet, control) =>
    markCondition(
      world,
      at(sheet, control).uuid,
      dataOf(control, "ritual"),
      Number(control.dataset.value),
      isTicked(control),
    ),
  completeRitual: (sheet, control) => completeRitual(world, at(sheet, control).uuid, dataOf(control, "ritual")),
  removeRitual: async (sheet, control) => {
    const [place, id] = [at(sheet, control), dataOf(control, "ritual")];
    const { aim, label } = ritualAt(docOf(place), id);
    if (!(await confirm(label, t("Ritual.removeText", { aim }), t("Sheet.remove")))) return;
    await editSystem<FollowingActor>(place, ({ rituals }) => {
      delete rituals[id];
    });
  },
};
