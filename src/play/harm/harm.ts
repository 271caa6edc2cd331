import { refOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import type { GameActor, Message } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { sizeOf } from "../../rules/actors/state.ts";
import type { IncomingHarm } from "../../rules/harm/blow.ts";
import { attacksOf, struckWith } from "../../rules/harm/meet.ts";
import { planDeath } from "../../rules/harm/resolve.ts";
import { blowKey, incomingHarm } from "../../rules/harm/incoming.ts";
import { Refusal, wholeNumber } from "../../util/refusal.ts";
import { part, phrase } from "../../rules/sum.ts";
import { requireCharacter, requireOwner, fullStateOf } from "../actors.ts";
import { acceptBlows } from "./blows.ts";
import { postCard } from "../cards/cards.ts";
import { withHooks } from "../hooks.ts";
import { postRecord } from "../cards/record.ts";

export interface Harm {
  amount: number;
  tags?: string[];
  source?: GameActor;
  /** False skips Suffer Harm. */
  roll?: boolean;
  /** What to call it on the card, such as "A long fall". */
  cause?: string;
}

function postThreats(threats: IncomingHarm[]): Promise<Message> {
  if (!threats.length) throw new Refusal("needsTarget");
  return postCard("harm", { threats }, { title: t("Harm.title") });
}

/** Lands at once on those whom this user owns, and is offered to the owners of the rest. */
export async function dealHarm(targets: GameActor[], harm: Harm): Promise<Message | null> {
  wholeNumber(harm.amount, "harm");
  const library = await loadLibrary();
  return withHooks("harm", [targets, harm], async () => {
    const { tags = [], source, roll = true, cause = "" } = harm;
    const amount = wholeNumber(harm.amount, "harm");
    const attacker = source && fullStateOf(source, library);
    const terms = {
      cause,
      tags,
      harm: [cause ? part(cause, amount) : phrase("stated", amount)],
      rolled: roll,
      from: attacker?.party ?? null,
      size: attacker ? sizeOf(attacker) : null,
    };
    const message = await postThreats(
      targets.map(refOf).map((to) => incomingHarm({ ...terms, key: blowKey("harm", to), to })),
    );
    await acceptBlows(message);
    return message;
  });
}

/** An NPC or a gang attacks. The card waits, so that the victims can answer before it lands. */
export async function attack(attacker: GameActor, armId: string | undefined, targets: GameActor[]): Promise<Message> {
  requireOwner(attacker);
  const actorState = fullStateOf(attacker, await loadLibrary());
  const arms = attacksOf(actorState);
  const arm = arms.find(({ id }) => id === armId) ?? arms[0];
  const aimed = targets.map(refOf).map((to) => incomingHarm({ key: blowKey("harm", to), from: actorState.party, to }));
  return postThreats(arm ? aimed.map((blow) => struckWith(blow, actorState, arm)) : []);
}

export function confirmDeath(actor: GameActor): Promise<Message> {
  requireOwner(actor);
  requireCharacter(actor);
  return postRecord(actor, phrase("death", 0, actor.name), [planDeath(refOf(actor))]);
}
