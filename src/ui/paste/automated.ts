import { signed, t } from "../../platform/i18n.ts";
import type { Consequence } from "../../rules/content/consequence.ts";
import type { Effect } from "../../rules/content/effect.ts";
import type { Move } from "../../rules/content/move.ts";
import { unique } from "../../rules/sum.ts";

function wordsFor(part: Consequence | Effect): string | undefined {
  switch (part.type) {
    case "modifier":
      return t(`Paste.does.${part.kind}`, { amount: signed(part.amount) });
    case "experience":
    case "harm":
      return t(`Paste.does.${part.type}`, { amount: part.amount });
    case "armor":
      return t("Paste.does.armor", { amount: signed(part.amount) });
    case "stat":
      return `${signed(part.amount)} ${t(`Addend.${part.stat}`)}`;
    case "swap":
      return t("Paste.does.swap", { stat: t(`Addend.${part.stat}`) });
    case "results":
      return t("Paste.does.results");
    default:
      return undefined;
  }
}

/** What a pasted move will do by itself, where its text would look the same if it did not. */
export function automated({ outcomes, lists, effects }: Move): string[] {
  const causes = [...outcomes, ...lists.flatMap(({ options }) => options)];
  return unique(
    [...effects, ...causes.flatMap(({ consequences }) => consequences)].flatMap((part) => wordsFor(part) ?? []),
  );
}
