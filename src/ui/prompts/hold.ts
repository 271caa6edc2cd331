import { loadLibrary } from "../../library/library.ts";
import type { GameActor } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { maySpend, purseOf, setHold, spendHold } from "../../play/rolls/hold.ts";
import { Refusal, wholeNumber } from "../../util/refusal.ts";
import { typedNumber } from "../kit/act.ts";
import { poolName } from "../views/words.ts";
import { prompt } from "./prompt.ts";

/** No option's id can be this, since it is the position that is sent. */
const BY_HAND = "hand";

export async function promptHold(actor: GameActor, id: string): Promise<void> {
  const purse = purseOf(actor, id, await loadLibrary());
  if (!purse) throw new Refusal("noHold");
  if (!maySpend(purse)) throw new Refusal("gmHolds");
  const { pool, options } = purse;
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
      const chosen = options[Number(answers.text("option"))];
      if (chosen) return spendHold(actor, id, chosen.id);
      return setHold(actor, id, wholeNumber(typedNumber(answers.text("amount") ?? ""), "hold"));
    },
  });
}
