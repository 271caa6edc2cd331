import { refOf } from "../../data/read.ts";
import { t } from "../../platform/i18n.ts";
import { possibleTargets } from "../../play/targets.ts";
import { world } from "../../play/world.ts";
import { editCard } from "../../rules/engine/cards/edit.ts";
import { cardAt } from "../../rules/engine/cards/log.ts";
import { isAbsent } from "../../rules/engine/cards/presence.ts";
import type { CardDoc } from "../../rules/engine/documents.ts";
import { type ActorRef, isSame, nameOnlyRef } from "../../rules/ref.ts";
import { recipients } from "../../rules/rolls/recipients.ts";
import { must } from "../../util/refusal.ts";
import { prompt } from "../kit/prompt.ts";
import { nameOf } from "../views/words.ts";

const isAmong = (refs: ActorRef[], one: ActorRef): boolean => refs.some((other) => isSame(other, one));

/** A roll with no target is aimed at a nameless foe, who only stands in until someone is named. */
const isSomeone = ({ uuid, name }: ActorRef): boolean => !!(uuid || name);

/** The roller says who is near them: of the party, those in the fight or on the scene and their targets, and one more by name. */
export function promptArea({ id, card }: Pick<CardDoc<"move">, "id" | "card">): Promise<unknown> {
  const { party, fight, scene } = possibleTargets(true);
  const within = recipients("area", card);
  const offered = [...[...party, ...fight, ...scene].map(refOf), ...recipients("target", card), ...within].filter(
    (one, i, all) => isSomeone(one) && one.uuid !== card.roller.uuid && !isAmong(all.slice(0, i), one),
  );
  return prompt({
    title: t("Card.area"),
    confirm: t("Prompt.save"),
    fields: () => [
      {
        type: "checks",
        name: "within",
        label: t("Card.inArea"),
        hidden: !offered.length,
        value: offered.flatMap((one, i) => (isAmong(within, one) ? `${i}` : [])),
        choices: offered.map((one, i) => ({
          value: `${i}`,
          label: nameOf(one),
          hint: isAbsent(world, one) ? t("Roll.absent") : "",
        })),
      },
      { type: "text", name: "stranger", label: t("Target.stranger") },
    ],
    submit: (answers) => {
      const ticked = offered.filter((_, i) => answers.list("within")?.includes(`${i}`));
      // Only what this user changed counts, since another may have answered while the prompt was open.
      const now = recipients("area", must(cardAt(world, id, "move"), "cardGone").card);
      const kept = now.filter((one) => isAmong(ticked, one) || !isAmong(within, one));
      const added = [...ticked.filter((one) => !isAmong(within, one)), nameOnlyRef(answers.text("stranger"))];
      return editCard(world, id, { type: "area", within: [...kept, ...added].filter(isSomeone) });
    },
  });
}
