import { docOf } from "../../../data/read.ts";
import { listed, signed, t } from "../../../platform/i18n.ts";
import { houseRules } from "../../../platform/settings.ts";
import { world } from "../../../play/world.ts";
import type { KnownMove } from "../../../rules/actors/repertoire.ts";
import { baseSituation } from "../../../rules/actors/state.ts";
import type { Effect } from "../../../rules/content/effect.ts";
import { type ItemState, ofType } from "../../../rules/content/items.ts";
import { conditionsMet } from "../../../rules/content/situation.ts";
import { attemptWith, planOf } from "../../../rules/engine/rolls/attempt.ts";
import { outingFor } from "../../../rules/engine/rolls/outings.ts";
import { isInUse } from "../../../rules/gear/gear.ts";
import { isPlayable } from "../../../rules/rolls/questions.ts";
import { isSpent } from "../../../rules/rolls/stat.ts";
import { isOneOf, STATS } from "../../../rules/stats.ts";
import { woundRules } from "../../../rules/wounds/wounds.ts";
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
  const attempted = attemptWith(world, docOf(actor), move, library, known);
  if (!isPlayable(attempted.move)) return undefined;
  if (outingFor(move)) return { label: t("Roll.use"), why: "" };
  // Companions have no bearing on the stat, and finding them means a search of every actor.
  const { roll, candidates } = planOf(world, attempted, {}, []);
  const [first] = roll.modifiers;
  if (!roll.addend || !first) return { label: t(roll.fixed ? `Result.${roll.fixed}.range` : "Roll.use"), why: "" };

  const stat = t(`Addend.${roll.addend}`);
  const usual = t(`Addend.${candidates[0]?.stat}`);
  const hasValue = roll.addend !== "hx" && roll.addend !== "nothing" && !isSpent(roll.addend);
  return {
    label: hasValue ? `${stat} ${signed(first.amount)}` : roll.addend === "nothing" ? t("Roll.flat") : stat,
    why: first.label ? t("Move.swapped", { name: first.label, stat, usual }) : "",
  };
}

/** Swaps that wait on something, such as a fact or the target, so that the sheet can say what would bring them. */
function swapsInWaiting(move: ItemState<"move">, { known, library }: Reading): string[] {
  return known.state.sources.flatMap(({ name, effects }) =>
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

export async function moveRow({ move, how, lender }: KnownMove, reading: Reading): Promise<object> {
  const { sheet, known, library } = reading;
  const button = buttonFor(move, reading);
  const situation = baseSituation(known.state);
  const unmet = move.needs.length > 0 && !known.moves.some((other) => move.needs.includes(other.move.slug));
  const weapons = move.choice?.kind === "weapon" && ofType(known.state.items, "weapon");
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

function headingOf({ move, how }: KnownMove, { known }: Reading): string {
  if (how === "common") return t(`Category.${move.category}`);
  if (how === "lent") return t("Move.lentHeading");
  const type = move.category === "racial" ? "race" : "theme";
  return ofType(known.state.items, type)[0]?.name ?? t(`Category.${type === "race" ? "racial" : "theme"}`);
}

async function column(moves: KnownMove[], reading: Reading): Promise<object[]> {
  const groups = new Map<string, KnownMove[]>();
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
    const rank = ({ move, how }: KnownMove): number => (how === "lent" ? 2 : move.category === "racial" ? 1 : 0);
    const own = moves.filter(({ how }) => how !== "common").sort((a, b) => rank(a) - rank(b));
    const rollsHarm = houseRules().sufferHarm && woundRules(houseRules()).sufferHarm;
    const weapons = ofType(reading.known.state.items, "weapon").filter(isInUse);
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
