import { TABLE_CHECKLISTS } from "../table/checklists.ts";
import type { Card, CardType } from "./card.ts";
import type { Checklist, Checklists } from "./checklist.ts";

const CHECKLISTS: Checklists = { ...TABLE_CHECKLISTS };

export const checklistOf = <T extends CardType>(card: Card<T>): Checklist<T> | undefined => CHECKLISTS[card.type];
