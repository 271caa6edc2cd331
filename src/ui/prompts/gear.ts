import { characterOf, itemsOf } from "../../data/read.ts";
import { editSystem, type GameActor, newId } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { partyActors } from "../../play/actors.ts";
import { world } from "../../play/world.ts";
import type { Character } from "../../rules/actors/character.ts";
import { CARRIED, ofType } from "../../rules/content/items.ts";
import { give } from "../../rules/engine/characters/gear.ts";
import { LARGEST_AMOUNT, Refusal, wholeNumber } from "../../util/refusal.ts";
import { typedNumber } from "../kit/act.ts";
import { prompt } from "./prompt.ts";
import { actorChoice, requireActor } from "./whom.ts";

/** `ticked` is the ids of the items that start out ticked. */
export async function promptGift(giver: GameActor, ticked: string[] = []): Promise<void> {
  const others = partyActors().filter((other) => other !== giver);
  if (!others.length) throw new Refusal("nobodyElse");
  const carried = (): ReturnType<typeof ofType<(typeof CARRIED)[number]>> =>
    ofType(itemsOf(giver), ...CARRIED).filter(({ quantity }) => quantity > 0);
  const hold = characterOf(giver)?.barter ?? 0;

  await prompt({
    title: t("Gift.title"),
    confirm: t("Gift.give"),
    fields: (answers) => [
      { type: "select", name: "whom", label: t("Gift.to"), choices: others.map(actorChoice) },
      {
        type: "checks",
        name: "items",
        label: t("Gift.what"),
        value: ticked,
        hidden: !carried().length,
        choices: carried().map(({ id, name }) => ({ value: id, label: name })),
      },
      ...carried()
        .filter(({ id, quantity }) => quantity > 1 && (answers.list("items") ?? ticked).includes(id))
        .map(
          ({ id, name, quantity }) =>
            ({ type: "number", name: id, label: t("Gift.howMany", { name }), value: quantity }) as const,
        ),
      { type: "number", name: "barter", label: t("Gift.barter", { held: hold }), value: 0, hidden: !hold },
    ],
    submit: (answers) => {
      const items = carried()
        .filter(({ id }) => answers.list("items")?.includes(id))
        .map((item) => ({
          item,
          quantity: wholeNumber(typedNumber(answers.text(item.id) ?? "1"), "quantity", 1, item.quantity),
        }));
      const barter = wholeNumber(typedNumber(answers.text("barter") || "0"), "barter", 0, hold);
      return give(world, giver.uuid, requireActor(answers.text("whom") ?? "").uuid, { items, barter });
    },
  });
}

export async function promptArmorAdjustment(actor: GameActor): Promise<void> {
  await prompt({
    title: t("Gear.adjustArmor"),
    confirm: t("Prompt.add"),
    fields: () => [
      { type: "number", name: "amount", label: t("Modifier.amount"), value: 1 },
      { type: "text", name: "note", label: t("Gear.adjustmentNote") },
    ],
    submit: (answers) => {
      const amount = wholeNumber(typedNumber(answers.text("amount") ?? ""), "armor", -LARGEST_AMOUNT);
      return editSystem<Character>(actor, ({ armor }) => {
        armor.adjustments[newId()] = { amount, note: answers.text("note") ?? "" };
      });
    },
  });
}
