import { docOf } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import type { GameActor } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { world } from "../../play/world.ts";
import { holdOf, maySpend, setHold, spendHold } from "../../rules/engine/rolls/hold.ts";
import { must, Refusal } from "../../util/refusal.ts";
import { prompt } from "../kit/prompt.ts";
import { poolName } from "../views/words.ts";

/** The other choices' values are indexes, so none can clash with this. */
const BY_HAND = "hand";

export async function promptHold(actor: GameActor, id: string): Promise<void> {
  const hold = must(holdOf(world, docOf(actor), id, await loadLibrary()), "noHold");
  if (!maySpend(world, hold)) throw new Refusal("gmHolds");
  const { pool, options } = hold;
  const choices = [
    ...options.map(({ text }, i) => ({ value: `${i}`, label: text })),
    { value: BY_HAND, label: t("Hold.byHand") },
  ];

  await prompt({
    title: poolName(pool),
    text: t(pool.forward ? "Hold.leftWithForward" : "Hold.left", { amount: pool.amount, forward: pool.forward }),
    confirm: t("Hold.spend"),
    fields: (answers) => [
      { type: "radios", name: "option", label: t("Hold.spendOn"), value: "0", choices },
      {
        type: "number",
        name: "amount",
        label: t("Hold.amount"),
        value: pool.amount,
        hidden: answers.text("option") !== BY_HAND,
      },
    ],
    submit: (answers): Promise<unknown> => {
      const chosen = options[Number(answers.given("option"))];
      if (chosen) return spendHold(world, actor.uuid, id, chosen.id);
      return setHold(world, actor.uuid, id, answers.number("amount", "hold"));
    },
  });
}
