import { t } from "../../../platform/i18n.ts";
import type { Handlers } from "../../kit/window.ts";
import { type ActorSheet, ROW_HANDLERS } from "../actor.ts";
import { CHIPS } from "./chips.ts";
import { FOLLOWING } from "./following.ts";
import { GEAR } from "./gear.ts";
import { GUIDE } from "./guide.ts";
import { HEADER } from "./header.ts";
import { HX } from "./hx.ts";
import { IMPROVEMENT } from "./improvement.ts";
import { MOVES } from "./moves.ts";
import type { SheetPart } from "./tab.ts";

const NOTES: SheetPart = {
  id: "notes",
  context: async ({ sheet, character }) => ({
    description: await sheet.prose("description", character.description),
    notes: await sheet.prose("notes", character.notes),
  }),
  handlers: {},
};

const TABS = [MOVES, GEAR, HX, FOLLOWING, IMPROVEMENT, NOTES];

const NAV: SheetPart = {
  id: "nav",
  context: (reading) => ({
    tabs: TABS.filter(({ shown, id }) => id === reading.sheet.tabGroups.primary || (shown?.(reading) ?? true)).map(
      ({ id, beckons }) => ({
        id,
        label: t(`Tab.${id}`),
        active: id === reading.sheet.tabGroups.primary,
        beckons: beckons?.(reading),
      }),
    ),
  }),
  handlers: {},
};

export const PARTS = [HEADER, GUIDE, CHIPS, NAV, ...TABS];
export const HANDLERS: Handlers<ActorSheet> = { ...ROW_HANDLERS };
for (const { handlers } of PARTS) Object.assign(HANDLERS, handlers);
