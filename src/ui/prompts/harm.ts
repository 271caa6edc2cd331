import { docOf, refOf } from "../../data/read.ts";
import { type GameActor, requireActor, uuidsOf } from "../../platform/documents.ts";
import { listed, t } from "../../platform/i18n.ts";
import { partyActors } from "../../play/actors.ts";
import { isStanding } from "../../play/targets.ts";
import { targetedActors } from "../../play/visibility.ts";
import { world } from "../../play/world.ts";
import { woundsOfActor } from "../../rules/engine/actors.ts";
import { attackWith, dealHarm } from "../../rules/engine/harm/harm.ts";
import { heal } from "../../rules/engine/harm/heal.ts";
import { woundRules } from "../../rules/wounds/wounds.ts";
import { choicesOf } from "../kit/choices.ts";
import type { Answers } from "../kit/fields.ts";
import { prompt } from "../kit/prompt.ts";
import { nameOf } from "../views/words.ts";
import { actorChoice, targetChoices } from "./targets.ts";

/** Mishaps from the harm scale. Armor is no help against most. */
const MISHAPS: Record<string, { amount: number; tags: string[] }> = {
  thirst: { amount: 1, tags: ["ap", "hazard"] },
  tumble: { amount: 1, tags: ["ap", "hazard"] },
  fall: { amount: 2, tags: ["ap", "hazard"] },
  longFall: { amount: 3, tags: ["ap", "hazard"] },
  stampede: { amount: 4, tags: ["hazard"] },
  drowning: { amount: 5, tags: ["ap", "hazard"] },
};

const names = (actors: GameActor[]): string => listed(actors.map(refOf).map(nameOf));

const sourceIn = (answers: Answers): string | undefined => answers.text("source") || undefined;
/** They are looked up again, in case one was deleted while the prompt was open. */
const stillHere = (actors: GameActor[]): string[] => actors.map(({ uuid }) => requireActor(uuid).uuid);

export async function promptHarm(victims: GameActor[]): Promise<void> {
  const { hitPoints, sufferHarm } = woundRules(world.house());
  await prompt({
    title: t("Harm.promptTitle", { names: names(victims) }),
    confirm: t("Harm.deal"),
    changed: (name, answers) => {
      if (name === "mishap") for (const field of ["cause", "amount", "tags"]) answers.reset(field);
    },
    fields: (answers) => {
      const id = answers.text("mishap");
      const mishap = MISHAPS[id];
      const mishaps = choicesOf(Object.keys(MISHAPS), "Harm.mishap");
      return [
        {
          type: "number",
          name: "amount",
          label: t("Harm.amount"),
          hint: hitPoints ? t("HarmScale.dice") : "",
          value: mishap?.amount ?? 1,
        },
        {
          type: "select",
          name: "mishap",
          label: t("Harm.kind"),
          choices: [{ value: "", label: t("Harm.anything") }, ...mishaps],
        },
        { type: "text", name: "cause", label: t("Harm.cause"), value: mishap ? t(`Harm.mishap.${id}`) : "" },
        {
          type: "select",
          name: "source",
          label: t("Harm.source"),
          choices: [{ value: "", label: t("Harm.nobody") }, ...targetChoices()],
        },
        {
          type: "checks",
          name: "tags",
          label: t("Gear.tags"),
          value: mishap?.tags,
          choices: choicesOf(["ap", "hazard", "s-harm"], "Harm.tag"),
        },
        { type: "check", name: "roll", label: t("Harm.rolled"), value: true, hidden: !sufferHarm },
      ];
    },
    submit: (answers) =>
      dealHarm(world, stillHere(victims), {
        amount: answers.number("amount", "harm"),
        cause: answers.text("cause"),
        tags: answers.list("tags"),
        source: sourceIn(answers),
        roll: answers.flag("roll"),
      }),
  });
}

export async function promptHealing(patients: GameActor[]): Promise<void> {
  const points = patients.some((patient) => woundsOfActor(world, docOf(patient)).track.maxHp !== null);
  await prompt({
    title: t("Heal.promptTitle", { names: names(patients) }),
    confirm: t("Heal.heal"),
    fields: () => [
      { type: "number", name: "amount", label: t(points ? "Heal.points" : "Heal.amount"), value: 1 },
      {
        type: "select",
        name: "source",
        label: t("Heal.source"),
        choices: [{ value: "", label: t("Harm.nobody") }, ...partyActors().map(actorChoice)],
      },
      { type: "check", name: "stabilize", label: t("Heal.stabilize"), hidden: points },
    ],
    submit: (answers) =>
      heal(world, stillHere(patients), {
        amount: answers.number("amount", "healing"),
        points,
        source: sourceIn(answers),
        stabilize: answers.flag("stabilize"),
      }),
  });
}

/** Attacks the targeted tokens. With none standing, it asks for a target. */
export async function promptAttack(attacker: GameActor, attackId?: string): Promise<void> {
  const targets = targetedActors().filter((target) => target !== attacker && isStanding(target));
  if (targets.length) {
    await attackWith(world, attacker.uuid, attackId, uuidsOf(targets));
    return;
  }
  await prompt({
    title: t("Harm.attackTitle", { name: nameOf(refOf(attacker)) }),
    confirm: t("Harm.attack"),
    fields: () => [{ type: "select", name: "target", label: t("Roll.target"), choices: targetChoices(attacker) }],
    submit: (answers) => attackWith(world, attacker.uuid, attackId, [requireActor(answers.text("target")).uuid]),
  });
}
