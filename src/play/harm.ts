import { partyOf } from "../data/read.ts";
import { library } from "../library/shelves.ts";
import type { GameActor, Message } from "../platform/documents.ts";
import { t } from "../platform/i18n.ts";
import { sizeOf } from "../rules/actors/figure.ts";
import type { Threat } from "../rules/harm/blow.ts";
import { armsOf, struckWith } from "../rules/harm/meet.ts";
import { wantDeath } from "../rules/harm/resolve.ts";
import { blowKey, threat } from "../rules/harm/threats.ts";
import { Refusal, wholeNumber } from "../rules/refusal.ts";
import { part, phrase } from "../rules/sum.ts";
import { requireCharacter, requireOwner, wholeFigure } from "./actors.ts";
import { acceptBlows } from "./blows.ts";
import { postCard } from "./cards.ts";
import { announced } from "./hooks.ts";
import { postRecord } from "./record.ts";

export interface Harm {
  amount: number;
  tags?: string[];
  source?: GameActor;
  /** False skips Suffer Harm. */
  roll?: boolean;
  /** What to call it on the card, such as "A long fall". */
  cause?: string;
}

function postThreats(threats: Threat[]): Promise<Message> {
  if (!threats.length) throw new Refusal("needsTarget");
  return postCard("harm", { threats }, { title: t("Harm.title") });
}

/** Lands at once on those whom this user owns, and is offered to the owners of the rest. */
export async function dealHarm(targets: GameActor[], harm: Harm): Promise<Message | null> {
  wholeNumber(harm.amount, "harm");
  const shelves = await library();
  return announced("harm", [targets, harm], async () => {
    const { tags = [], source, roll = true, cause = "" } = harm;
    const amount = wholeNumber(harm.amount, "harm");
    const attacker = source && wholeFigure(source, shelves);
    const terms = {
      cause,
      tags,
      harm: [cause ? part(cause, amount) : phrase("stated", amount)],
      rolled: roll,
      from: attacker?.party ?? null,
      size: attacker ? sizeOf(attacker) : null,
    };
    const message = await postThreats(
      targets.map(partyOf).map((to) => threat({ ...terms, key: blowKey("harm", to), to })),
    );
    await acceptBlows(message);
    return message;
  });
}

/** An NPC or a gang attacks. The card waits, so that the victims can answer before it lands. */
export async function attack(attacker: GameActor, armId: string | undefined, targets: GameActor[]): Promise<Message> {
  requireOwner(attacker);
  const figure = wholeFigure(attacker, await library());
  const arms = armsOf(figure);
  const arm = arms.find(({ id }) => id === armId) ?? arms[0];
  const aimed = targets.map(partyOf).map((to) => threat({ key: blowKey("harm", to), from: figure.party, to }));
  return postThreats(arm ? aimed.map((blow) => struckWith(blow, figure, arm)) : []);
}

export function confirmDeath(actor: GameActor): Promise<Message> {
  requireOwner(actor);
  requireCharacter(actor);
  return postRecord(actor, phrase("death", 0, actor.name), [wantDeath(partyOf(actor))]);
}
