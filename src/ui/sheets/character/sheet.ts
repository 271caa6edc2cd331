import { belongingOf, characterOf } from "../../../data/read.ts";
import { library } from "../../../library/shelves.ts";
import type { GameItem } from "../../../platform/documents.ts";
import { t } from "../../../platform/i18n.ts";
import { template } from "../../../platform/system.ts";
import { repertoire, requireCharacter } from "../../../play/actors.ts";
import { give } from "../../../play/gear.ts";
import { CARRIED, type ItemType, ofType } from "../../../rules/actors/belonging.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { Handlers } from "../../window.ts";
import { ActorSheet, ROW_HANDLERS } from "../actor.ts";
import { CHIPS } from "./chips.ts";
import { FOLLOWING } from "./following.ts";
import { GUIDE } from "./guide.ts";
import { IMPROVEMENT } from "./improvement.ts";
import { GEAR } from "./gear.ts";
import { HEADER } from "./header.ts";
import { HX } from "./hx.ts";
import { MOVES } from "./moves.ts";
import type { Reading, SheetPart } from "./tab.ts";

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

const PARTS = [HEADER, GUIDE, CHIPS, NAV, ...TABS];
const HANDLERS: Handlers<ActorSheet> = { ...ROW_HANDLERS };
for (const { handlers } of PARTS) Object.assign(HANDLERS, handlers);

export class CharacterSheet extends ActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["ds-character"], position: { width: 780, height: 840 } };
  static override PARTS = Object.fromEntries(
    PARTS.map(({ id }) => [id, { template: template(`sheets/character/${id}`), scrollable: [""] }]),
  );

  override tabGroups = { primary: MOVES.id };

  protected override get accepts(): readonly ItemType[] {
    return ["race", "theme", "move", "job", ...CARRIED];
  }

  protected override get handlers(): Handlers<never> {
    return HANDLERS;
  }

  protected override async _prepareContext(): Promise<Reading> {
    const [actor, shelves] = [this.document, await library()];
    return { sheet: this, actor, shelves, character: requireCharacter(actor), known: repertoire(actor, shelves) };
  }

  protected override async partContext(id: string, reading: Reading): Promise<object> {
    const own = await PARTS.find((part) => part.id === id)?.context(reading);
    return { character: reading.character, active: id === this.tabGroups.primary, ...own };
  }

  /** Gear dragged over from another character's sheet is handed over, and not copied. */
  protected override async receive(items: GameItem[]): Promise<void> {
    const [item] = items;
    const [carried] = item ? ofType([belongingOf(item)], ...CARRIED) : [];
    if (carried && item?.actor?.isOwner && !item.pack && characterOf(item.actor)) {
      await give(item.actor, this.document, { items: [{ item: carried, quantity: carried.quantity }], barter: 0 });
      return;
    }
    const { common } = await library();
    const added = items.filter(({ uuid }) => !common.some((move) => move.uuid === uuid));
    if (!added.length) throw new Refusal("commonMove");
    await super.receive(added);
  }
}
