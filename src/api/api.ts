import { endSession, startSession } from "../rules/engine/gm/session.ts";
import { worded } from "./arguments.ts";
import { pasteCalls } from "./paste.ts";
import {
  changeHxBetween,
  find,
  harm,
  healActors,
  help,
  interfere,
  orderCharacter,
  sessionCall,
  undoCard,
} from "./play.ts";
import { roll, use } from "./roll.ts";
import { sharingCalls } from "./sharing.ts";

/** `game.system.api`. A call that a hook cancels resolves to null. */
export const api = {
  find: worded(find),
  roll: worded(roll),
  use: worded(use),
  help: worded(help),
  interfere: worded(interfere),
  harm: worded(harm),
  heal: worded(healActors),
  changeHx: worded(changeHxBetween),
  undo: worded(undoCard),
  createCharacter: worded(orderCharacter),
  startSession: worded(sessionCall(startSession)),
  endSession: worded(sessionCall(endSession)),
  ...pasteCalls,
  ...sharingCalls,
};

export type DarkSolApi = typeof api;
