import { listed, signed, t } from "../../../platform/i18n.ts";
import { houseRules } from "../../../platform/settings.ts";
import { outingFor } from "../../../play/rolls/outings.ts";
import { attemptWith, planOf } from "../../../play/rolls/roll.ts";
import { type ItemState, ofType } from "../../../rules/actors/items.ts";
import { baseSituation } from "../../../rules/actors/state.ts";
import { conditionsMet } from "../../../rules/conditions.ts";
import type { Effect } from "../../../rules/content/effect.ts";
import { isInUse } from "../../../rules/gear/gear.ts";
import { isSpent } from "../../../rules/rolls/stat.ts";
import { isPlayable } from "../../../rules/rolls/questions.ts";
import type { Known } from "../../../rules/rolls/repertoire.ts";
import { isOneOf, STATS } from "../../../rules/stats.ts";
import { conditionText } from "../../views/conditions.ts";
import { updateItem } from "../actor.ts";
import { gearRow } from "../gear.ts";
import { fightButton } from "./gear.ts";
import type { Reading, SheetPart } from "./tab.ts";

/** The stat that a click would roll, and why. */
function buttonFor(
  move: ItemState<"move">,
  { actor, known, library }: Reading,
): { label: string; why: string } | undefined {
  const attempted = attemptWith(actor, move, library, known);
  if (!isPlayable(attempted.move)) return undefined;
  if (outingFor(move)) return { label: t("Roll.use"), why: "" };
  // Companions have no bearing on the stat, and finding them means a search of every actor.
  const { roll, candidates } = planOf(attempted, {}, []);
  const [first] = roll.modifiers;
  if (!roll.addend || !first) return { label: t(roll.fixed ? `Result.${roll.fixed}.range` : "Roll.use"), why: "" };

  const stat = t(`Addend.${roll.addend}`);
  const usual = t(`Addend.${candidates[0]?.addend}`);
  const hasValue = roll.addend !== "hx" && roll.addend !== "nothing" && !isSpent(roll.addend);
  return {
    label: hasValue ? `${stat} ${signed(first.amount)}` : roll.addend === "nothing" ? t("Roll.flat") : stat,
    why: first.label ? t("Move.swapped", { name: first.label, stat, usual }) : "",
  };
}

/** Swaps that wait on something, such as a fact or the target, so that the sheet can say what would bring them. */
function swapsInWaiting(move: ItemState<"move">, { known, library }: Reading): string[] {
  return known.actorState.sources.flatMap(({ name, effects }) =>
    effects.flatMap((effect) => {
      if (
        effect.type !== "swap" ||
        !effect.when.some(({ on, is, not }) => on === "move" && !not && is.includes(move.slug))
      )
        return [];
      const rest = conditionText(
        effect.when.filter(({ on }) => on !== "move"),
        { library, move },
      );
      return rest ? t("Move.swapWaiting", { name, stat: t(`Addend.${effect.stat}`), when: rest }) : [];
    }),
  );
}

function badgeFor(effect: Effect): string {
  if (effect.type === "armor" && effect.who === "self") {
    return t("Gear.armor", { amount: effect.mode === "add" ? signed(effect.amount) : effect.amount });
  }
  if (effect.type === "stat" && isOneOf(STATS, effect.stat))
    return `${signed(effect.amount)} ${t(`Addend.${effect.stat}`)}`;
  return effect.type === "scale" ? t(`Size.${effect.size}`) : "";
}

export async function moveRow({ move, how, lender }: Known, reading: Reading): Promise<object> {
  const { sheet, known, library } = reading;
  const button = buttonFor(move, reading);
  const situation = baseSituation(known.actorState);
  const unmet = move.needs.length > 0 && !known.moves.some((other) => move.needs.includes(other.move.slug));
  const weapons = move.choice?.kind === "weapon" && ofType(known.actorState.ownedItems, "weapon");
  return {
    ...(await sheet.row(move, library)),
    button,
    trigger: how !== "common" && move.trigger,
    notes: button?.why ? [button.why] : swapsInWaiting(move, reading),
    lender: lender && t("Move.lent", { name: lender }),
    badge: move.effects
      .filter(({ when }) => conditionsMet(when, situation))
      .map(badgeFor)
      .find(Boolean),
    warning:
      unmet &&
      t("Move.needs", {
        moves: listed(
          move.needs.map((slug) => library.findMove(slug)?.name ?? slug),
          "disjunction",
        ),
      }),
    choice: move.choice && {
      ...move.choice,
      weapons: weapons && weapons.map(({ name }) => ({ name, chosen: name === move.choice?.value })),
    },
    spent: move.weapon?.spent,
  };
}

function headingOf({ move, how }: Known, { known }: Reading): string {
  if (how === "common") return t(`Category.${move.category}`);
  if (how === "lent") return t("Move.lentHeading");
  const type = move.category === "racial" ? "race" : "theme";
  return ofType(known.actorState.ownedItems, type)[0]?.name ?? t(`Category.${type === "race" ? "racial" : "theme"}`);
}

async function column(moves: Known[], reading: Reading): Promise<object[]> {
  const groups = new Map<string, Known[]>();
  for (const known of moves)
    groups.set(headingOf(known, reading), [...(groups.get(headingOf(known, reading)) ?? []), known]);
  return Promise.all(
    [...groups].map(async ([heading, rows]) => ({
      heading,
      rows: await Promise.all(rows.map((row) => moveRow(row, reading))),
    })),
  );
}

export const MOVES: SheetPart = {
  id: "moves",
  context: async (reading) => {
    const { moves } = reading.known;
    const rank = ({ move, how }: Known): number => (how === "lent" ? 2 : move.category === "racial" ? 1 : 0);
    const own = moves.filter(({ how }) => how !== "common").sort((a, b) => rank(a) - rank(b));
    const rollsHarm = houseRules().sufferHarm && houseRules().wounds === "sol";
    const weapons = ofType(reading.known.actorState.ownedItems, "weapon").filter(isInUse);
    return {
      common: await column(
        moves.filter(({ how, move }) => how === "common" && (move.occasion !== "harm" || rollsHarm)),
        reading,
      ),
      own: await column(own, reading),
      weapons: await Promise.all(
        weapons.map((weapon) => gearRow(reading.sheet, weapon, reading.library, fightButton(reading))),
      ),
    };
  },
  handlers: {
    choice: (sheet, control) => updateItem(sheet, control, { choice: { value: (control as HTMLInputElement).value } }),
    gather: (sheet, control) => updateItem(sheet, control, { weapon: { spent: false } }),
  },
};
