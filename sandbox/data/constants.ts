import { generation } from "./generation.ts";
import { type Data, mapValues } from "./objects.ts";
import { strict } from "./strict.ts";

export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;

export function constants(): Data {
  const groups: Record<string, object> = {
    DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
    USER_ROLES: ROLES,
    CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
    MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
    JOURNAL_ENTRY_PAGE_FORMATS: { HTML: 1, MARKDOWN: 2 },
    TABLE_RESULT_TYPES: { TEXT: "text", DOCUMENT: "document" },
  };
  if (generation() === 13) {
    groups.DICE_ROLL_MODES = { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" };
  } else groups.ACTIVE_EFFECT_SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };
  const named = mapValues(groups, (group, name) => strict(`CONST.${name}`, group));
  return strict("CONST", { ...named, SORT_INTEGER_DENSITY: 100_000, DEFAULT_TOKEN: "icons/svg/mystery-man.svg" });
}
