/** All that Foundry 13 and 14 spell differently. The typings know only 13, hence the casts. */

const is14 = (): boolean => game.release.generation >= 14;

/** The entry of an update that removes a key. */
export function deletion(key: string): Record<string, unknown> {
  return is14() ? { [key]: (globalThis as unknown as { _del: unknown })._del } : { [`-=${key}`]: null };
}

interface Modes {
  applyMode(data: object, mode: string): void;
  applyRollMode(data: object, mode: string): void;
}

const MODES_OF_13 = { public: "publicroll", gm: "gmroll" };

/** Whispers or blinds a new message as the user has chosen, or as the caller says. */
export function applyVisibility(data: object, mode?: keyof typeof MODES_OF_13): void {
  const messages = ChatMessage.implementation as unknown as Modes;
  const chosen = (key: string): string => game.settings.get("core", key as "rollMode") as string;
  if (is14()) messages.applyMode(data, mode ?? chosen("messageMode"));
  else messages.applyRollMode(data, mode ? MODES_OF_13[mode] : chosen("rollMode"));
}
