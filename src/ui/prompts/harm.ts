import { refOf } from "../../data/read.ts";
import { type GameActor, uuidsOf } from "../../platform/documents.ts";
import { listed, t } from "../../platform/i18n.ts";
import { partyActors } from "../../play/actors.ts";
import { targetedActors } from "../../play/sight.ts";
import { world } from "../../play/world.ts";
import { attackWith, dealHarm } from "../../rules/engine/harm/harm.ts";
import { heal } from "../../rules/engine/harm/heal.ts";
import { wholeNumber } from "../../util/refusal.ts";
import { typedNumber } from "../kit/act.ts";
import { type Answers, choicesOf, prompt } from "./prompt.ts";
import { actorChoice, reachChoices, requireActor } from "./whom.ts";

/** Mishaps from the harm scale. Armor is no help against most. */
const MISHAPS: Record<string, { amount: number; tags: string[] }> = {
  thirst: { amount: 1, tags: ["ap", "hazard"] },
  tumble: { amount: 1, tags: ["ap", "hazard"] },
  fall: { amount: 2, tags: ["ap", "hazard"] },
  longFall: { amount: 3, tags: ["ap", "hazard"] },
  stampede: { amount: 4, tags: ["hazard"] },
  drowning: { amount: 5, tags: ["ap", "hazard"] },
};

const names = (actors: GameActor[]): string => listed(actors.map((actor) => refOf(actor).name));
const amountIn = (answers: Answers, what: string): number =>
  wholeNumber(typedNumber(answers.text("amount") ?? ""), what);
const sourceIn = (answers: Answers): string | undefined => answers.text("source") || undefined;
/** They are looked up again, in case one was deleted while the prompt stood open. */
const stillHere = (actors: GameActor[]): string[] => actors.map(({ uuid }) => requireActor(uuid).uuid);

export async function promptHarm(victims: GameActor[]): Promise<void> {
  await prompt({
    title: t("Harm.promptTitle", { names: names(victims) }),
    confirm: t("Harm.deal"),
    changed: (name, answers) => {
      if (name === "mishap") for (const field of ["cause", "amount", "tags"]) answers.forget(field);
    },
    fields: (answers) => {
      const id = answers.text("mishap") ?? "";
      const mishap = MISHAPS[id];
      const mishaps = choicesOf(Object.keys(MISHAPS), (key) => t(`Harm.mishap.${key}`));
      return [
        { type: "number", name: "amount", label: t("Harm.amount"), value: mishap?.amount ?? 1 },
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
          choices: [{ value: "", label: t("Harm.nobody") }, ...reachChoices()],
        },
        {
          type: "checks",
          name: "tags",
          label: t("Gear.tags"),
          value: mishap?.tags,
          choices: choicesOf(["ap", "hazard", "s-harm"], (tag) => t(`Harm.tag.${tag}`)),
        },
        { type: "check", name: "roll", label: t("Harm.rolled"), value: true },
      ];
    },
    submit: (answers) =>
      dealHarm(world, stillHere(victims), {
        amount: amountIn(answers, "harm"),
        cause: answers.text("cause"),
        tags: answers.list("tags"),
        source: sourceIn(answers),
        roll: answers.flag("roll"),
      }),
  });
}

export async function promptHealing(patients: GameActor[]): Promise<void> {
  await prompt({
    title: t("Heal.promptTitle", { names: names(patients) }),
    confirm: t("Heal.heal"),
    fields: () => [
      { type: "number", name: "amount", label: t("Heal.amount"), value: 1 },
      {
        type: "select",
        name: "source",
        label: t("Heal.source"),
        choices: [{ value: "", label: t("Harm.nobody") }, ...partyActors().map(actorChoice)],
      },
      { type: "check", name: "stabilize", label: t("Heal.stabilize") },
    ],
    submit: (answers) =>
      heal(world, stillHere(patients), {
        amount: amountIn(answers, "healing"),
        source: sourceIn(answers),
        stabilize: answers.flag("stabilize"),
      }),
  });
}

/** Strikes the targeted tokens, or asks whom. */
export async function promptAttack(attacker: GameActor, armId?: string): Promise<void> {
  const targets = targetedActors().filter((target) => target !== attacker);
  if (targets.length) {
    await attackWith(world, attacker.uuid, armId, uuidsOf(targets));
    return;
  }
  await prompt({
    title: t("Harm.attackTitle", { name: refOf(attacker).name }),
    confirm: t("Harm.attack"),
    fields: () => [{ type: "select", name: "whom", label: t("Roll.target"), choices: reachChoices(attacker) }],
    submit: (answers) => attackWith(world, attacker.uuid, armId, [requireActor(answers.text("whom") ?? "").uuid]),
  });
}
