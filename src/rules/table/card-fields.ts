import { cardFields } from "../cards/fields.ts";

export const TABLE_CARD_FIELDS = {
  /** The start or the end of a game session. */
  session: { ...cardFields },
  /** The GM asks some characters for a roll. */
  request: { ...cardFields },
};
