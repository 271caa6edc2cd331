import type { Checklist } from "../cards/checklist.ts";
import { assign } from "./tasks.ts";

/** A journey changes nothing itself: the rolls of its scout and navigator do. */
export const JOURNEY: Checklist<"journey"> = { wants: () => [], enter: assign };
