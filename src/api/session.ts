import type { GameActor, Message } from "../platform/documents.ts";
import { actorsArgument, worded } from "./arguments.ts";

export interface SessionOptions {
  /** The characters whose players are away. */
  absent?: GameActor[];
}

const sessionCall = (name: "startSession" | "endSession"): ((options?: SessionOptions) => Promise<Message | null>) =>
  worded(async (options?: SessionOptions) => {
    const absent = options?.absent === undefined ? undefined : actorsArgument(options.absent, "absent");
    return (await import("../play/gm/session.ts"))[name](absent);
  });

export const sessionCalls = { startSession: sessionCall("startSession"), endSession: sessionCall("endSession") };
