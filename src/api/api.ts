import { worded } from "./arguments.ts";
import { creationCalls } from "./creation.ts";
import { pasteCalls } from "./paste.ts";
import type * as Play from "./play.ts";
import { sessionCalls } from "./session.ts";
import { sharingCalls } from "./sharing.ts";

/** A call whose code is fetched when it is first made. */
function played<K extends keyof typeof Play>(name: K): (typeof Play)[K] {
  return worded(async (...args: unknown[]) => {
    const call = (await import("./play.ts"))[name] as (...args: unknown[]) => unknown;
    return call(...args);
  }) as (typeof Play)[K];
}

/** `game.system.api`. A call that a hook cancels resolves to null. */
export const api = {
  find: played("find"),
  roll: played("roll"),
  use: played("use"),
  help: played("help"),
  interfere: played("interfere"),
  harm: played("harm"),
  heal: played("heal"),
  changeHx: played("changeHx"),
  undo: played("undo"),
  ...creationCalls,
  ...sessionCalls,
  ...pasteCalls,
  ...sharingCalls,
};

export type DarkSolApi = typeof api;
