import { CAMP } from "../expedition/camp.ts";
import { JOURNEY } from "../expedition/journey.ts";
import { TABLE_CHECKLISTS } from "../gm/checklists.ts";
import type { Card, CardType } from "./card.ts";
import type { Checklist, Checklists } from "./checklist.ts";

const CHECKLISTS: Checklists = { ...TABLE_CHECKLISTS, journey: JOURNEY, camp: CAMP };

export const checklistOf = <T extends CardType>(card: Card<T>): Checklist<T> | undefined => CHECKLISTS[card.type];
