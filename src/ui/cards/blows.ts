import { listed, t } from "../../platform/i18n.ts";
import { houseRules } from "../../platform/settings.ts";
import { isExposed } from "../../play/sight.ts";
import { world } from "../../play/world.ts";
import { rollOf } from "../../rules/cards/card.ts";
import { mayAccept } from "../../rules/cards/rights.ts";
import { blowsOn, type BlowState, dueBlows } from "../../rules/engine/harm/blows.ts";
import { casualties } from "../../rules/followings/casualties.ts";
import { resolveBlow, type ResolvedBlow } from "../../rules/harm/resolve.ts";
import { afterArmor, attackParts, damageDice, damageFormula } from "../../rules/harm/sum.ts";
import { SIZES } from "../../rules/stats.ts";
import { isCounter, isShare } from "../../rules/wounds/incoming.ts";
import { woundRules } from "../../rules/wounds/wounds.ts";
import { unique } from "../../util/lists.ts";
import { advantageChoices } from "../prompts/advantage.ts";
import { requireActor } from "../prompts/whom.ts";
import { resultView } from "../views/result.ts";
import { solView } from "../views/sol.ts";
import { tagViews } from "../views/tags.ts";
import { amountText, armName, debilityName, nameOf, sumText } from "../views/words.ts";
import { WOUND_VIEWS } from "../views/wounds.ts";
import { guardsView } from "./hold.ts";
import { passagesView } from "./picks.ts";
import type { Viewing } from "./viewing.ts";

export function casualtyText(harm: number): string {
  const { wounded, dead, holds } = casualties(harm);
  return [t(`Casualties.wounded.${wounded}`), t(`Casualties.dead.${dead}`), t(`Casualties.holds.${holds}`)].join(" ");
}

/** What the blow leaves of its victim. */
function aftermath({ blow, victim, accepted }: BlowState, { track, after, stuns, marked }: ResolvedBlow): string {
  if (stuns) return t("Harm.stuns");
  if (!victim) return "";
  if (blow.to.kind === "following") return casualtyText(after);
  const health = track.health(after, { frail: victim.npc?.frail });
  return marked ? WOUND_VIEWS[track.kind].aftermath({ track, value: after }, health, accepted) : "";
}

const isExpedition = (): boolean => houseRules().expedition || woundRules(houseRules()).tactics;

/** What the attacker's side adds under the expedition rules. */
function backingView({ blow, draft, accepted, missing }: BlowState, { viewer, card }: Viewing): object | false {
  const mine = !!blow.from && (viewer.gm || viewer.owns(blow.from.uuid));
  if (!isExpedition() || !mine || accepted || missing || blow.spared || card.undone) return false;
  const edges = advantageChoices().map((choice) => ({ ...choice, chosen: choice.value === `${draft.advantage}` }));
  return { assistants: draft.assistants, edges };
}

/** The big number and the sum under it. Under hit points, the dice stand in for it until they are thrown. */
function figuresOf(
  { blow, accepted, unstated }: BlowState,
  wound: ResolvedBlow,
  exposed: boolean,
): { amount: string | number; sum: string } {
  if (unstated) return { amount: "?", sum: t("Harm.unstated") };
  // Of a blow at someone whose armor and wounds are the GM's secret, players see only what was dealt.
  // Size still sets a damage die, so that the die shown is the one that was rolled.
  const victimSize = wound.track.maxHp !== null ? blow.victimSize : (blow.size ?? blow.victimSize);
  const { value, parts } = exposed ? wound.sum : afterArmor({ ...blow, armor: [], adjust: 0, immune: "", victimSize });
  const [die] = damageDice(blow);
  if (!die) return { amount: wound.stuns ? "s" : value, sum: amountText(parts) };
  const from = t("Harm.dieFrom", {
    sum: amountText(exposed ? attackParts(blow) : blow.harm),
    dice: damageFormula(blow),
  });
  if (accepted) return { amount: value, sum: `${from}. ${amountText(parts)}` };
  const rest = parts.filter(({ term }) => !["die", "floor", "halved"].includes(term));
  return {
    amount: `d${die}`,
    sum: [from, sumText(rest), blow.halvedBy && t("Part.halved", { name: blow.halvedBy })].filter(Boolean).join(" · "),
  };
}

function draftView({ blow, draft, attacks, victim }: BlowState): object {
  return {
    ...draft,
    statesHarm: isCounter(blow) && !attacks.length,
    arms:
      attacks.length > 1 && attacks.map((arm) => ({ id: arm.id, name: armName(arm), chosen: arm.id === draft.arm })),
    invented: !victim && SIZES.map((size) => ({ size, name: t(`Size.${size}`), chosen: size === draft.size })),
    share: isShare(blow),
    covers:
      isExpedition() &&
      [0, 1, 2].map((value) => ({ value, name: t(`Harm.cover.${value}`), chosen: value === draft.cover })),
  };
}

function blowView(exchange: BlowState, viewing: Viewing): object {
  const { blow, accepted, victim, missing, outdated, unstated } = exchange;
  const wound = resolveBlow(blow);
  const mine = !viewing.card.undone && mayAccept(blow.to, viewing.card, viewing.viewer);
  const exposed = victim ? isExposed(requireActor(victim.uuid)) : !missing || blow.to.kind === "pc" || game.user.isGM;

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
    sol: accepted && blow.to.kind === "pc" && solView(wound.track.segmentsAt(wound.after)),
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
function crowdIn(exchanges: BlowState[], { card, viewer }: Viewing): BlowState[] {
  if (exchanges.length <= MOST_IN_VIEW) return [];
  const isMine = ({ blow }: BlowState): boolean => !viewer.gm && viewer.owns(blow.to.uuid);
  const waiting = exchanges.filter((exchange) => !exchange.accepted && !isMine(exchange));
  return rollOf(card) ? waiting.filter(({ blow }) => blow.key.startsWith("harm~")) : [];
}

export function blowsView(viewing: Viewing): { blows: object[]; crowd: object | false; land: string } {
  const { card, library } = viewing;
  const exchanges = blowsOn(world, card, library).filter(({ accepted }) => accepted || !card.undone);
  const due = dueBlows(world, viewing, exchanges);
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
