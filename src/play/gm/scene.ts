import { refOf } from "../../data/read.ts";
import type { GameActor, Message } from "../../platform/documents.ts";
import { Refusal } from "../../util/refusal.ts";
import { phrase } from "../../rules/sum.ts";
import { type Passing, wantsOfPassing } from "../../rules/gm/expiry.ts";
import { requireCharacter } from "../actors.ts";
import { requireGm } from "../gm.ts";
import { withHooks } from "../hooks.ts";
import { postRecord } from "../cards/record.ts";

export interface Ending {
  actor: GameActor;
  passing: Passing;
}

const wantsOf = (endings: Ending[]): ReturnType<typeof wantsOfPassing> =>
  endings.flatMap(({ actor, passing }) => wantsOfPassing(refOf(actor), requireCharacter(actor), passing));

export function endScene(endings: Ending[]): Promise<Message | null> {
  requireGm();
  if (!wantsOf(endings).length) throw new Refusal("nothingTicked");
  return withHooks("endScene", [endings], () => postRecord(null, phrase("scene"), wantsOf(endings)));
}
