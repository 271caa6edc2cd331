import { docOf, threatOf } from "../../data/read.ts";
import type { GameActor } from "../../platform/documents.ts";
import { listed, t } from "../../platform/i18n.ts";
import { threatActors } from "../../play/actors.ts";
import { world } from "../../play/world.ts";
import { titleOf } from "../../rules/cards/card.ts";
import type { Library } from "../../rules/content/library.ts";
import type { Option } from "../../rules/content/move.ts";
import { requireCharacter } from "../../rules/engine/actors.ts";
import { accountsOf, isOpen } from "../../rules/engine/cards/accounts.ts";
import { termsOf } from "../../rules/engine/cards/consent.ts";
import { needsApproval } from "../../rules/engine/cards/edit.ts";
import type { CardDoc } from "../../rules/engine/documents.ts";
import { type Wait, waitingCards } from "../../rules/engine/gm/waiting.ts";
import { holdOf } from "../../rules/engine/rolls/hold.ts";
import { GM_MOVES } from "../../rules/gm/gm-moves.ts";
import { woundRules } from "../../rules/wounds/wounds.ts";
import { lineViews } from "../views/changes.ts";
import { goodsTexts } from "../views/gear.ts";
import { type CountdownView, countdownView } from "../views/sol.ts";
import { gmMoveView, poolName } from "../views/words.ts";

/** The lists beside the party. */
export interface ScreenListsView {
  waiting: { id: string; title: string; lines: string[]; mayApply: boolean; terms: string }[];
  /** The hold that the GM has. */
  hold: {
    id: string;
    uuid: string;
    who: string;
    amount: number;
    name: string;
    options?: (Option & { disabled: boolean })[];
  }[];
  threats: { uuid: string; name: string; shown: boolean; sol: CountdownView; next?: string }[];
}

/** Apply is offered here only beside all that it would agree to. Unusual help is shown on its card alone. */
function waitingView(doc: CardDoc & { waits: Wait[] }): ScreenListsView["waiting"][number] {
  const { id, card, waits } = doc;
  const proposals = accountsOf(world, doc).flatMap((account) =>
    lineViews({ ...account, lines: account.lines.filter((line) => isOpen(line) && account.isProposal(line.key)) }),
  );
  const goods = card.type === "gift" ? goodsTexts(card.goods) : [];
  const waiting = waits.map(({ kind, names }) =>
    t(`Screen.wait.${kind}`, { names: listed(names.map((name) => name || t("Target.foe"))) }),
  );
  return {
    id,
    title: titleOf(card, t),
    lines: [
      ...waiting,
      ...goods,
      ...proposals.map(({ text, state, note }) => (state === "reversing" ? t("Screen.noted", { text, note }) : text)),
    ],
    mayApply: waits.some(({ kind }) => kind === "apply") && !needsApproval(world, doc),
    terms: termsOf(world, doc),
  };
}

export const screenListsView = (party: GameActor[], library: Library): ScreenListsView => ({
  waiting: waitingCards(world, library).map(waitingView),
  hold: party.flatMap((actor) =>
    Object.entries(requireCharacter(docOf(actor)).hold)
      .filter(([, { holder }]) => holder === "gm")
      .map(([id, pool]) => ({
        id,
        uuid: actor.uuid,
        who: actor.name,
        amount: pool.amount,
        name: poolName(pool),
        options: holdOf(world, docOf(actor), id, library)?.options.map((option) => ({
          ...option,
          disabled: option.cost > pool.amount,
        })),
      })),
  ),
  threats: threatActors().map((actor) => {
    const { value = 0, steps = [] } = threatOf(actor)?.countdown ?? {};
    const { uuid, name, observed } = docOf(actor);
    return { uuid, name, shown: observed, sol: countdownView(value), next: steps[value] };
  }),
});

export interface ReferenceView {
  families: { label: string; moves: { name: string; text: string }[] }[];
  threatMoves: { name: string; moves: string[] }[];
  scale: { amount: number; text: string }[];
  limits: string[];
}

const HARM_SCALE = [0, 1, 2, 3, 4, 5];

export const referenceView = (): ReferenceView => ({
  families: Object.entries<readonly string[]>(GM_MOVES).map(([family, moves]) => ({
    label: t(`GmMove.family.${family}`),
    moves: moves.map(gmMoveView),
  })),
  threatMoves: threatActors()
    .map((actor) => ({ name: actor.name, moves: threatOf(actor)?.moves ?? [] }))
    .filter(({ moves }) => moves.length),
  scale: HARM_SCALE.map((amount) => ({ amount, text: t(`HarmScale.h${amount}`) })),
  limits: woundRules(world.house()).hitPoints
    ? [t("HarmScale.dice"), t("HarmScale.hpLimits")]
    : [t("HarmScale.limits")],
});
