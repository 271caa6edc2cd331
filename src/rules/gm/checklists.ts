import type { Checklists } from "../cards/checklist.ts";
import { SESSION_CHECKLIST } from "./session.ts";

export const TABLE_CHECKLISTS: Checklists = { session: SESSION_CHECKLIST };
