import { npcOf } from "../../data/read.ts";
import { t } from "../../platform/i18n.ts";
import { acceptBlows, dueBlows, type Exchange, exchangesOn, redraft } from "../../play/blows.ts";
import { editCard } from "../../play/cards.ts";
import { isExposed } from "../../play/sight.ts";
import { mayAccept } from "../../rules/cards/rights.ts";
import { isShare } from "../../rules/cards/wants.ts";
import { casualties } from "../../rules/followings/casualties.ts";
import type { Blow } from "../../rules/harm/blow.ts";
import { type Wound, woundOf } from "../../rules/harm/resolve.ts";
import { npcState, solState } from "../../rules/harm/sol.ts";
import { isCounter } from "../../rules/harm/threats.ts";
import { effectsOn } from "../../rules/moves/read.ts";
import { LARGEST_AMOUNT, wholeNumber } from "../../rules/refusal.ts";
import { DEBILITIES, isOneOf, SIZES } from "../../rules/stats.ts";
import { total } from "../../rules/sum.ts";
import { dataOf, typedNumber } from "../act.ts";
import { prompt } from "../prompts/prompt.ts";
import { resultView } from "../views/result.ts";
import { solView } from "../views/sol.ts";
import { tagViews } from "../views/tags.ts";
import { amountText, armName, debilityName, nameOf } from "../views/words.ts";
import { passagesView } from "./picks.ts";
import type { CardHandlers, Viewing } from "./viewing.ts";

export function casualtyText(harm: number): string {
  const { wounded, dead, holds } = casualties(harm);
  return [t(`Casualties.wounded.${wounded}`), t(`Casualties.dead.${dead}`), t(`Casualties.holds.${holds}`)].join(" ");
}

/** What the blow leaves of its victim. */
function aftermath({ blow, victim }: Exchange, { after, stuns, segments }: Wound): string {
  if (stuns) return t("Harm.stuns");
  if (!victim) return "";
  if (blow.to.kind === "following") return casualtyText(after);
  if (!segments) return "";
  const state = blow.to.kind === "pc" ? solState(after, false) : npcState(after, npcOf(victim)?.frail ?? false);
  return t("Harm.leaves", { amount: after, state: t(`Health.${state}`) });
}

function draftView({ blow, draft, arms, victim }: Exchange): object {
  return {
    ...draft,
    statesHarm: isCounter(blow) && !arms.length,
    arms: arms.length > 1 && arms.map((arm) => ({ id: arm.id, name: armName(arm), chosen: arm.id === draft.arm })),
    invented: !victim && SIZES.map((size) => ({ size, name: t(`Size.${size}`), chosen: size === draft.size })),
    share: isShare(blow),
  };
}

function blowView(exchange: Exchange, viewing: Viewing): object {
  const { blow, accepted, victim, missing, outdated, unstated } = exchange;
  const wound = woundOf(blow);
  const mine = !viewing.card.undone && mayAccept(blow.to, viewing.card, viewing.viewer);
  // Of a blow at someone whose armor and wounds are the GM's secret, players see only what was dealt.
  const exposed = victim ? isExposed(victim) : !missing || blow.to.kind === "pc" || game.user.isGM;
  const dealt = Math.max(0, total(blow.harm));
  const spared = !accepted && blow.spared;

  return {
    key: blow.key,
    heading: blow.from ? t("Harm.fromTo", { from: nameOf(blow.from), to: nameOf(blow.to) }) : nameOf(blow.to),
    amount: unstated ? "?" : wound.stuns ? "s" : exposed ? wound.sum.value : dealt,
    sum: unstated ? t("Harm.unstated") : amountText(exposed ? wound.sum.parts : blow.harm),
    armor:
      exposed &&
      !unstated &&
      blow.armor.some(({ term }) => term !== "armor") &&
      t("Harm.armorIs", { sum: amountText(blow.armor) }),
    tags: tagViews(blow.tags),
    aftermath: exposed && !spared && !unstated && aftermath(exchange, wound),
    sol: accepted && blow.to.kind === "pc" && solView(wound.after),
    result: accepted && wound.suffer && resultView(wound.suffer),
    sufferName: wound.suffer?.roll.move.name,
    passages: accepted && wound.suffer && passagesView(wound.suffer, viewing),
    draft: mine && !accepted && !missing && !spared && (victim || viewing.viewer.gm) && draftView(exchange),
    debilities:
      mine &&
      accepted &&
      wound.debilities.map((stat) => ({
        stat,
        name: debilityName(stat),
        hint: t(`Addend.${stat}`),
        chosen: stat === wound.debility,
      })),
    mayConfirmDeath: mine && accepted && wound.kills && !blow.deathConfirmed,
    outdated: outdated && !viewing.card.undone,
    accepted,
    spared,
    missing,
    mine,
  };
}

export function blowsView(viewing: Viewing): { blows: object[]; land: string } {
  const { card, message, shelves } = viewing;
  const exchanges = exchangesOn(card, shelves).filter(({ accepted }) => accepted || !card.undone);
  const due = dueBlows(message, card, exchanges);
  const announcing = due.every(({ victim }) => !victim);
  const key = announcing ? "announce" : due.length === 1 ? "landOne" : due.length === 2 ? "landBoth" : "landAll";
  return { blows: exchanges.map((exchange) => blowView(exchange, viewing)), land: due.length ? t(`Harm.${key}`) : "" };
}

/** Some moves hold a grudge against whoever is blamed for a debility. */
function askBlame(blow: Blow): Promise<string | null> {
  const { suffer } = woundOf(blow);
  const grudge = suffer && effectsOn(suffer, "react").find(({ effect }) => effect.event === "debility");
  if (!grudge) return Promise.resolve("");
  return prompt({
    title: grudge.source,
    confirm: t("Prompt.choose"),
    fields: () => [{ type: "text", name: "blame", label: t("Harm.blame"), value: blow.blame || blow.from?.name }],
    submit: (answers) => answers.text("blame") ?? "",
  });
}

const keyOf = (control: HTMLElement): string => dataOf(control, "blow");
const valueOf = (control: HTMLElement): string => (control as HTMLInputElement).value;
const numberIn = (control: HTMLElement, what: string, min = 0): number =>
  wholeNumber(typedNumber(valueOf(control) || "0"), what, min);

export const BLOW_HANDLERS: CardHandlers = {
  land: ({ message }, control) => acceptBlows(message, keyOf(control) || undefined),
  retract: ({ message }, control) => editCard(message, { type: "retract", blow: keyOf(control) }),
  spare: ({ message }, control) => redraft(message, keyOf(control), { spared: control.dataset.value === "true" }),
  foeHarm: ({ message }, control) =>
    redraft(message, keyOf(control), { harm: valueOf(control) ? numberIn(control, "harm") : null }),
  foeArm: ({ message }, control) => redraft(message, keyOf(control), { arm: valueOf(control) }),
  foeArmor: ({ message }, control) => redraft(message, keyOf(control), { armor: numberIn(control, "armor") }),
  foeSize: ({ message }, control) =>
    redraft(message, keyOf(control), { size: SIZES.find((s) => s === valueOf(control)) ?? "lone" }),
  adjustHarm: ({ message }, control) =>
    redraft(message, keyOf(control), { adjust: numberIn(control, "adjustment", -LARGEST_AMOUNT) }),
  confirmDeath: ({ message }, control) => editCard(message, { type: "death", blow: keyOf(control) }),
  debility: async ({ message, card }, control) => {
    const blow = card.blows[keyOf(control)];
    const { value } = control.dataset;
    const debility = isOneOf(DEBILITIES, value) ? value : null;
    const blame = blow && debility ? await askBlame(blow) : "";
    if (blame !== null) await editCard(message, { type: "debility", blow: keyOf(control), debility, blame });
  },
};
