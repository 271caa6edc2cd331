import { cardOf, refOf } from "../../data/read.ts";
import { type GameActor, newId } from "../../platform/documents.ts";
import { listed, t } from "../../platform/i18n.ts";
import { myCharacters } from "../../play/actors.ts";
import { world } from "../../play/world.ts";
import type { Card } from "../../rules/cards/card.ts";
import { revisionBy } from "../../rules/cards/kinds/move.ts";
import { mayUndo } from "../../rules/cards/rights.ts";
import { readRoll } from "../../rules/consequences/read.ts";
import { editCard } from "../../rules/engine/cards/edit.ts";
import { cardAt } from "../../rules/engine/cards/log.ts";
import type { CardDoc } from "../../rules/engine/documents.ts";
import { approachFor, attemptHelp, type HelpKind, helpOrInterfere, mayHelp } from "../../rules/engine/rolls/help.ts";
import { aimRoll } from "../../rules/engine/rolls/roll.ts";
import { effectsOn } from "../../rules/rolls/result.ts";
import { LARGEST_AMOUNT, must, wholeNumber } from "../../util/refusal.ts";
import { dataOf, typedNumber } from "../kit/act.ts";
import { chooseOne, prompt } from "../prompts/prompt.ts";
import { promptRoll } from "../prompts/roll.ts";
import { requireActor, whomFields, whomIn } from "../prompts/whom.ts";
import { gmMovesView } from "../table/miss.ts";
import { resultView, warningText } from "../views/result.ts";
import { armName, changeText, nameOf } from "../views/words.ts";
import { BLOW_HANDLERS } from "./blow-handlers.ts";
import { blowsView } from "./blows.ts";
import { CHANGE_HANDLERS, changesView } from "./changes.ts";
import { DRAW_HANDLERS, drawsView } from "./draws.ts";
import { fortuneView, jobsView } from "./fortunes.ts";
import { HOLD_HANDLERS, holdView } from "./hold.ts";
import { passagesView, PICK_HANDLERS } from "./picks.ts";
import { offersView, TASK_HANDLERS } from "./tasks.ts";
import type { CardView, Viewing } from "./viewing.ts";

const rollOn = ({ id }: Viewing): CardDoc<"move"> => must(cardAt(world, id, "move"), "notARoll");

/** This user's characters who have not yet had their go at this roll. */
const helpersFor = (doc: CardDoc<"move">): GameActor[] =>
  myCharacters().filter(({ uuid }) => mayHelp(world, uuid, doc));

function subtitle({ targets, arm, following }: Card<"move">): string {
  const named = targets.filter(({ name }) => name).map(nameOf);
  const means = arm ? armName(arm) : following?.name;
  return [means, named.length > 0 && t(arm ? "Card.against" : "Card.at", { names: listed(named) })]
    .filter(Boolean)
    .join(" · ");
}

function revisionText(card: Card<"move">): string {
  const revision = revisionBy(card);
  const message = game.messages.get(card.revises);
  if (!revision?.amount || !message) return "";
  const label = message.isContentVisible ? (cardOf(message, "move")?.move.name ?? "") : "";
  return changeText({ term: "revised", label, amount: revision.amount });
}

function context(viewing: Viewing<"move">): object {
  const { card, viewer } = viewing;
  const result = readRoll(card);
  const live = !card.undone;
  return {
    ...card.move,
    subtitle: subtitle(card),
    trigger: !result.tier && card.move.trigger,
    result: resultView(result, viewer.gm && live),
    warnings: [
      ...card.warnings.map(warningText),
      ...card.targets
        .filter(({ immune }) => immune)
        .map((target) => t("Warning.immune", { name: nameOf(target), ward: target.immune })),
    ],
    notes: effectsOn(result, "note").map(({ source, effect }) => ({ source, text: effect.text })),
    passages: passagesView(result, viewing),
    gmMoves: gmMovesView(viewing, result),
    fortunes: fortuneView(result),
    jobs: jobsView(result),
    revision: revisionText(card),
    pools: holdView(viewing),
    offers: live && offersView(viewing, viewing),
    draws: live && drawsView(result),
    mayHelp: helpersFor(viewing).length > 0,
    mayModify: viewer.gm && live && card.dice.length > 0,
    mayAim: live && card.move.foes && mayUndo(card, viewer),
    ...blowsView(viewing),
    ...changesView(viewing),
  };
}

async function promptHelp(viewing: Viewing, how: HelpKind, event: Event): Promise<void> {
  const doc = rollOn(viewing);
  const actor = await chooseOne(t(`Card.${how}`), t("Card.who"), helpersFor(doc));
  if (!actor) return;
  const targets = [refOf(requireActor(doc.card.roller.uuid))];
  const attempted = await attemptHelp(world, actor.uuid);
  await promptRoll(
    attempted,
    { approach: approachFor(attempted, how), targets },
    {
      ask: (event as MouseEvent).shiftKey,
      roll: (decisions) => helpOrInterfere(world, actor.uuid, doc.id, how, decisions),
    },
  );
}

/** Keeps the ticked foes, and may add one more. */
async function aim(viewing: Viewing): Promise<void> {
  const { card } = rollOn(viewing);
  const named = card.targets.filter(({ name }) => name);
  await prompt({
    title: t("Card.aim"),
    confirm: t("Prompt.save"),
    fields: (answers) => [
      {
        type: "checks",
        name: "kept",
        label: t("Card.foes"),
        hidden: !named.length,
        value: named.map((_, i) => `${i}`),
        choices: named.map((target, i) => ({ value: `${i}`, label: nameOf(target) })),
      },
      ...whomFields(answers, t(named.length ? "Card.anotherFoe" : "Roll.target"), {
        except: requireActor(card.roller.uuid),
      }),
    ],
    submit: (answers) => {
      const kept = named.filter((_, i) => answers.list("kept")?.includes(`${i}`));
      return aimRoll(world, viewing.id, kept, whomIn(answers));
    },
  });
}

export const MOVE_VIEW: CardView<"move"> = {
  template: "cards/move",
  context,
  handlers: {
    ...PICK_HANDLERS,
    ...HOLD_HANDLERS,
    ...BLOW_HANDLERS,
    ...CHANGE_HANDLERS,
    ...DRAW_HANDLERS,
    ...TASK_HANDLERS,
    aim,
    help: (viewing, _control, event) => promptHelp(viewing, "help", event),
    interfere: (viewing, _control, event) => promptHelp(viewing, "interfere", event),
    strike: ({ id }, control) =>
      editCard(world, id, { type: "strike", line: dataOf(control, "value"), struck: control.ariaPressed !== "true" }),
    modify: (viewing) => {
      const id = newId();
      return prompt({
        title: t("Card.modify"),
        confirm: t("Prompt.add"),
        fields: () => [
          { type: "number", name: "amount", label: t("Modifier.amount"), value: 1 },
          { type: "text", name: "label", label: t("Modifier.label") },
        ],
        submit: (answers) => {
          const amount = wholeNumber(typedNumber(answers.text("amount") ?? ""), "modifier", -LARGEST_AMOUNT);
          return editCard(world, viewing.id, { type: "modify", id, amount, label: answers.text("label") ?? "" });
        },
      });
    },
  },
};
