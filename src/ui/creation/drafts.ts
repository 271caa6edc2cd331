import { SYSTEM_ID } from "../../platform/system.ts";

const KEY = "drafts";

interface Settings {
  register(id: string, key: string, options: object): void;
  get(id: string, key: string): Record<string, unknown>;
  set(id: string, key: string, value: object): Promise<unknown>;
}
const settings = (): Settings => game.settings as unknown as Settings;

/** Drafts stay in this browser. They change with every click, so unlike our other settings they redraw nothing. */
export function registerDrafts(): void {
  settings().register(SYSTEM_ID, KEY, { scope: "client", config: false, type: Object, default: {} });
}

/** Several users may share a browser. */
const slot = (actorId: string): string => `${game.user.id}~${actorId}`;

export const storedDraft = (actorId: string): unknown => settings().get(SYSTEM_ID, KEY)[slot(actorId)];

/** With no draft, it forgets the one that was kept. */
export async function storeDraft(actorId: string, draft?: object): Promise<void> {
  await settings().set(SYSTEM_ID, KEY, { ...settings().get(SYSTEM_ID, KEY), [slot(actorId)]: draft });
}
