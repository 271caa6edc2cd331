import { refOf } from "../../data/read.ts";
import { type GameActor, type Message, storedSystem, update } from "../../platform/documents.ts";
import { planChange } from "../../rules/ledger/change.ts";
import { Refusal } from "../../util/refusal.ts";
import { phrase } from "../../rules/sum.ts";
import { COUNTDOWN_STEPS, type ThreatActor } from "../../rules/gm/threat.ts";
import { byName, requireOwner } from "../actors.ts";
import { requireGm } from "../gm.ts";
import { withHooks } from "../hooks.ts";
import { postRecord } from "../cards/record.ts";

export const threatOf = (actor: GameActor): ThreatActor | undefined =>
  (actor.type as string) === "threat" ? (storedSystem(actor) as ThreatActor) : undefined;

export const theThreats = (): GameActor[] => game.actors.filter((actor) => !!threatOf(actor)).sort(byName);

/** The players may watch its countdown. */
export const isShown = (actor: GameActor): boolean =>
  (actor.ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;

export function showThreat(actor: GameActor, shown: boolean): Promise<void> {
  requireGm();
  const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return update(actor, { "ownership.default": shown ? OBSERVER : NONE });
}

/** The next step comes to pass. Its card is whispered, unless the threat has been shown. */
export function advanceThreat(actor: GameActor): Promise<Message | null> {
  requireOwner(actor);
  const { value = 0, steps = [] } = threatOf(actor)?.countdown ?? {};
  if (value >= COUNTDOWN_STEPS) throw new Refusal("countdownOver", { name: actor.name });
  const change = { type: "count", path: "countdown.value", amount: 1, max: COUNTDOWN_STEPS } as const;
  const wants = [planChange(refOf(actor), "countdown", change, phrase("countdown", value + 1))];
  const how = { text: steps[value], mode: isShown(actor) ? "public" : "gm" } as const;
  return withHooks("advanceThreat", [actor], () => postRecord(actor, phrase("countdown", 0, actor.name), wants, how));
}
