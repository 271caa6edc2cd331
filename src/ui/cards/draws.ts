import { t } from "../../platform/i18n.ts";
import { drawFrom } from "../../play/roll-tables.ts";
import { consequencesOf, type RollResult } from "../../rules/rolls/result.ts";
import { unique } from "../../util/lists.ts";
import { dataOf } from "../kit/act.ts";
import type { CardHandlers } from "./viewing.ts";

/** The roll tables that a result lets the GM draw from. */
export function drawsView(result: RollResult): object[] {
  const tables = game.user.isGM ? consequencesOf(result, "draw").map(({ consequence }) => consequence.table) : [];
  return unique(tables).map((table) => ({ table, label: t("Card.draw", { table }) }));
}

export const DRAW_HANDLERS: CardHandlers = { draw: (_viewing, control) => drawFrom(dataOf(control, "value")) };
