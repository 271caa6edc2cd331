import { t } from "../../platform/i18n.ts";
import { drawFrom } from "../../play/tables.ts";
import { happeningsOf, type Reading } from "../../rules/moves/read.ts";
import { unique } from "../../rules/sum.ts";
import { dataOf } from "../act.ts";
import type { CardHandlers } from "./viewing.ts";

/** The roll tables that a result lets the GM draw from. */
export function drawsView(reading: Reading): object[] {
  const tables = game.user.isGM ? happeningsOf(reading, "draw").map(({ consequence }) => consequence.table) : [];
  return unique(tables).map((table) => ({ table, label: t("Card.draw", { table }) }));
}

export const DRAW_HANDLERS: CardHandlers = { draw: (_viewing, control) => drawFrom(dataOf(control, "value")) };
