import type { Checklists } from "../cards/checklist.ts";

export const TABLE_CHECKLISTS: Checklists = {};
