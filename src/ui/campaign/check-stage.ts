import type { GameActor, GameItem, Message } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { type Data, valueAt } from "../../util/paths.ts";
import { Refusal } from "../../util/refusal.ts";

interface Made {
  Actor: GameActor;
  Item: GameItem;
  Scene: Scene.Implementation;
}

/** The mark holds the user's id, so that one GM's check never clears away another's. */
const MARK = `flags.${SYSTEM_ID}.selfCheck`;

const isMine = ({ _source }: { _source: object }): boolean => valueAt(_source as Data, MARK) === game.user.id;

/** A document that says by its name what it is, and that no player can see. */
export async function makeTemporary<K extends keyof Made>(kind: K, label: string, data: Data): Promise<Made[K]> {
  const maker = getDocumentClass(kind) as unknown as { create(data: Data): Promise<Made[K] | undefined> };
  const flags = { [SYSTEM_ID]: { selfCheck: game.user.id } };
  const made = await maker.create({
    ...data,
    name: t("SelfCheck.temporary", { label }),
    ownership: { default: 0 },
    flags,
  });
  if (!made) throw new Refusal("notSaved");
  return made;
}

/** Whispers and marks each card about a temporary document, whatever the roll mode. Gives the way to stop. */
export function whisperCards(): () => void {
  const hook = Hooks.on("preCreateChatMessage", (message) => {
    const stored = JSON.stringify((message as Message)._source.system);
    const temporary = [...game.actors, ...game.scenes].filter(isMine);
    if (!temporary.some(({ uuid }) => stored.includes(uuid))) return;
    message.updateSource({ whisper: [game.user.id], blind: false, sound: null, [MARK]: game.user.id } as never);
  });
  return () => Hooks.off("preCreateChatMessage", hook);
}

interface Temporary {
  _source: object;
  uuid: string;
  delete(): Promise<unknown>;
}

const leftOver = (): Temporary[] => [...game.messages, ...game.scenes, ...game.items, ...game.actors].filter(isMine);

/** It goes by the mark, so it also finds what a check left when its page was closed. */
export async function clearStage(): Promise<void> {
  // One that cannot be deleted must not save the others. It is named below.
  for (const document of leftOver()) await document.delete().catch(() => undefined);
  const left = leftOver().map(({ uuid }) => uuid);
  if (left.length) throw new Refusal("checkLeftOver", { names: left.join(", ") });
}
