import { npcOf } from "../../data/read.ts";
import { listed, t } from "../../platform/i18n.ts";
import { houseRules } from "../../platform/settings.ts";
import { dueBlows, type Exchange, exchangesOn } from "../../play/harm/blows.ts";
import { isExposed } from "../../play/sight.ts";
import { mayAccept } from "../../rules/cards/rights.ts";
import { isShare } from "../../rules/cards/changes.ts";
import { casualties } from "../../rules/followings/casualties.ts";
import { gauge } from "../../rules/harm/hit-points.ts";
import { type Wound, woundOf } from "../../rules/harm/resolve.ts";
import { npcState, solState } from "../../rules/harm/sol.ts";
import { afterArmor, damageDice, damageFormula, force } from "../../rules/harm/sum.ts";
import { isCounter } from "../../rules/harm/incoming.ts";
import { SIZES } from "../../rules/stats.ts";

import { unique } from "../../rules/sum.ts";
import { advantageChoices } from "../prompts/advantage.ts";
import { resultView } from "../views/result.ts";
import { solView } from "../views/sol.ts";
import { tagViews } from "../views/tags.ts";
import { amountText, armName, debilityName, nameOf, sumText } from "../views/words.ts";
import { guardsView } from "./hold.ts";
import { passagesView } from "./picks.ts";
import type { Viewing } from "./viewing.ts";

export function casualtyText(harm: number): string {
  const { wounded, dead, holds } = casualties(harm);
  return [t(`Casualties.wounded.${wounded}`), t(`Casualties.dead.${dead}`), t(`Casualties.holds.${holds}`)].join(" ");
}

/** What the blow leaves of its victim. */
function aftermath({ blow, victim, accepted }: Exchange, { after, stuns, segments }: Wound): string {
  if (stuns) return t("Harm.stuns");
  if (!victim) return "";
  if (blow.to.kind === "following") return casualtyText(after);
  if (!segments) return "";
  if (blow.hp && !accepted) return "";
  if (blow.hp)
    return t(after < blow.hp.max ? "Harm.hpLeft" : "Harm.hpOut", { left: blow.hp.max - after, max: blow.hp.max });
  const state = blow.to.kind === "pc" ? solState(after, false) : npcState(after, npcOf(victim)?.frail ?? false);
  return t("Harm.leaves", { amount: after, state: t(`Health.${state}`) });
}

const isExpedition = (): boolean => houseRules().expedition || houseRules().wounds === "hp";

/** What the attacker's side adds under the expedition rules. */
function backingView({ blow, draft, accepted, missing }: Exchange, { viewer, card }: Viewing): object | false {
  const mine = !!blow.from && (viewer.gm || viewer.owns(blow.from.uuid));
  if (!isExpedition() || !mine || accepted || missing || blow.spared || card.undone) return false;
  const edges = advantageChoices().map((choice) => ({ ...choice, chosen: choice.value === `${draft.advantage}` }));
  return { assistants: draft.assistants, edges };
}

/** The big number and the sum under it. Under hit points, the dice stand in for it until they are thrown. */
function figuresOf(
  { blow, accepted, unstated }: Exchange,
  wound: Wound,
  exposed: boolean,
): { amount: string | number; sum: string } {
  if (unstated) return { amount: "?", sum: t("Harm.unstated") };
  // Of a blow at someone whose armor and wounds are the GM's secret, players see only what was dealt.
  const bare = { ...blow, armor: [], adjust: 0, immune: "", victimSize: blow.size ?? blow.victimSize };
  const { value, parts } = exposed ? wound.sum : afterArmor(blow.hp ? { ...bare, victimSize: blow.victimSize } : bare);
  const [die] = damageDice(blow);
  if (!die) return { amount: wound.stuns ? "s" : value, sum: amountText(parts) };
  const from = t("Harm.dieFrom", { sum: amountText(exposed ? force(blow) : blow.harm), dice: damageFormula(blow) });
  if (accepted) return { amount: value, sum: `${from}. ${amountText(parts)}` };
  const rest = parts.filter(({ term }) => !["die", "floor", "halved"].includes(term));
  return {
    amount: `d${die}`,
    sum: [from, sumText(rest), blow.halvedBy && t("Part.halved", { name: blow.halvedBy })].filter(Boolean).join(" · "),
  };
}

function draftView({ blow, draft, arms, victim }: Exchange): object {
  return {
    ...draft,
    statesHarm: isCounter(blow) && !arms.length,
    arms: arms.length > 1 && arms.map((arm) => ({ id: arm.id, name: armName(arm), chosen: arm.id === draft.arm })),
    invented: !victim && SIZES.map((size) => ({ size, name: t(`Size.${size}`), chosen: size === draft.size })),
    share: isShare(blow),
    covers:
      isExpedition() &&
      [0, 1, 2].map((value) => ({ value, name: t(`Harm.cover.${value}`), chosen: value === draft.cover })),
  };
}

function blowView(exchange: Exchange, viewing: Viewing): object {
  const { blow, accepted, victim, missing, outdated, unstated } = exchange;
  const wound = woundOf(blow);
  const mine = !viewing.card.undone && mayAccept(blow.to, viewing.card, viewing.viewer);
  const exposed = victim ? isExposed(victim) : !missing || blow.to.kind === "pc" || game.user.isGM;

  const spared = !accepted && blow.spared;

  return {
    key: blow.key,
    heading: blow.from ? t("Harm.fromTo", { from: nameOf(blow.from), to: nameOf(blow.to) }) : nameOf(blow.to),
    ...figuresOf(exchange, wound, exposed),
    backing: backingView(exchange, viewing),
    guards: guardsView(exchange, viewing),
    armor:
      exposed &&
      !unstated &&
      blow.armor.some(({ term }) => term !== "armor") &&
      t("Harm.armorIs", { sum: amountText(blow.armor) }),
    tags: tagViews(blow.tags),
    aftermath: exposed && !spared && !unstated && aftermath(exchange, wound),
    sol:
      accepted &&
      blow.to.kind === "pc" &&
      solView(blow.hp ? gauge({ max: blow.hp.max, damage: wound.after }) : wound.after),
    result: accepted && wound.suffer && resultView(wound.suffer),
    sufferName: wound.suffer?.roll.move.name,
    passages: accepted && wound.suffer && passagesView(wound.suffer, viewing),
    draft:
      mine && !wound.stuns && !accepted && !missing && !spared && (victim || viewing.viewer.gm) && draftView(exchange),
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

const MOST_IN_VIEW = 4;

/** A spell that strikes everyone would bury its card, so the blows that wait on bystanders are folded away. */
function crowdIn(exchanges: Exchange[], { card, viewer }: Viewing): Exchange[] {
  if (exchanges.length <= MOST_IN_VIEW) return [];
  const isMine = ({ blow }: Exchange): boolean => !viewer.gm && viewer.owns(blow.to.uuid);
  const waiting = exchanges.filter((exchange) => !exchange.accepted && !isMine(exchange));
  return card.type === "move" ? waiting.filter(({ blow }) => blow.key.startsWith("harm~")) : [];
}

export function blowsView(viewing: Viewing): { blows: object[]; crowd: object | false; land: string } {
  const { card, message, library } = viewing;
  const exchanges = exchangesOn(card, library).filter(({ accepted }) => accepted || !card.undone);
  const due = dueBlows(message, card, exchanges);
  const announcing = due.every(({ victim }) => !victim);
  const key = announcing ? "announce" : due.length === 1 ? "landOne" : due.length === 2 ? "landBoth" : "landAll";
  const crowd = crowdIn(exchanges, viewing);
  return {
    blows: exchanges.filter((exchange) => !crowd.includes(exchange)).map((exchange) => blowView(exchange, viewing)),
    crowd: crowd.length > 0 && {
      label: t("Harm.crowd", { count: crowd.length, names: listed(unique(crowd.map(({ blow }) => nameOf(blow.to)))) }),
      open: crowd.some(({ blow }) => blow.key in card.drafts),
      blows: crowd.map((exchange) => blowView(exchange, viewing)),
    },
    land: due.length ? t(`Harm.${key}`) : "",
  };
}
