import { t, typeName } from "../../platform/i18n.ts";
import { icon } from "../../platform/system.ts";
import { titleOf } from "../../rules/cards/card.ts";
import { ITEM_FIELDS } from "../../rules/content/fields.ts";
import { itemState } from "../../rules/content/items.ts";
import { parse, record } from "../../util/shape.ts";
import { dataOf } from "../kit/act.ts";
import { itemText, openLinked } from "../views/item.ts";
import { BLOW_HANDLERS } from "./blow-handlers.ts";
import { blowsView } from "./blows.ts";
import { CHANGE_HANDLERS, changesView } from "./changes.ts";
import { HOLD_HANDLERS } from "./hold.ts";
import { PICK_HANDLERS } from "./picks.ts";
import type { CardView } from "./viewing.ts";

export const HARM_VIEW: CardView<"harm"> = {
  template: "cards/plain",
  context: (viewing) => ({
    name: titleOf(viewing.card, t),
    img: icon("bleeding-wound"),
    ...blowsView(viewing),
    ...changesView(viewing),
  }),
  handlers: { ...PICK_HANDLERS, ...HOLD_HANDLERS, ...BLOW_HANDLERS, ...CHANGE_HANDLERS },
};

export const RECORD_VIEW: CardView<"record"> = {
  template: "cards/plain",
  context: (viewing) => ({ name: titleOf(viewing.card, t), text: viewing.card.text, ...changesView(viewing) }),
  handlers: CHANGE_HANDLERS,
};

export const ITEM_VIEW: CardView<"item"> = {
  template: "cards/item",
  context: async ({ card: { item, description }, library }) => {
    // Read through its shape, so that a card from an earlier release gains the fields added since.
    const shown = itemState({
      ...item,
      system: { ...parse(record(ITEM_FIELDS[item.type]), item.system), description },
    });
    return {
      name: item.name,
      img: item.img,
      subtitle: typeName("Item", item.type),
      text: await itemText(shown, library),
    };
  },
  handlers: { open: (_viewing, control) => openLinked(dataOf(control, "uuid")) },
};
