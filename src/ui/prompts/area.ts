import { refOf } from "../../data/read.ts";
import { t } from "../../platform/i18n.ts";
import { possibleTargets } from "../../play/targets.ts";
import { world } from "../../play/world.ts";
import { editCard } from "../../rules/engine/cards/edit.ts";
import type { CardDoc } from "../../rules/engine/documents.ts";
import { isSame, nameOnlyRef } from "../../rules/ref.ts";
import { recipients } from "../../rules/rolls/recipients.ts";
import { prompt } from "../kit/prompt.ts";
import { nameOf } from "../views/words.ts";

/** The roller says who is near them: of their targets, the party and those in the fight or on the scene, and one more by name. */
export function promptArea({ id, card }: Pick<CardDoc<"move">, "id" | "card">): Promise<unknown> {
  const { party, fight, scene } = possibleTargets(true);
  const within = recipients("area", card);
  const offered = [...recipients("target", card), ...within, ...[...party, ...fight, ...scene].map(refOf)].filter(
    (one, i, all) => one.uuid !== card.roller.uuid && all.findIndex((other) => isSame(other, one)) === i,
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
        value: offered.flatMap((one, i) => (within.some((other) => isSame(other, one)) ? `${i}` : [])),
        choices: offered.map((one, i) => ({ value: `${i}`, label: nameOf(one) })),
      },
      { type: "text", name: "stranger", label: t("Target.stranger") },
    ],
    submit: (answers) => {
      const ticked = offered.filter((_, i) => answers.list("within")?.includes(`${i}`));
      const name = answers.text("stranger");
      return editCard(world, id, { type: "area", within: name ? [...ticked, nameOnlyRef(name)] : ticked });
    },
  });
}
