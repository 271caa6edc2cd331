import { cardOf } from "../../data/read.ts";
import { type GameActor, type Message, newId } from "../../platform/documents.ts";
import { listed, t } from "../../platform/i18n.ts";
import { myCharacters, fullStateOf } from "../../play/actors.ts";
import { editCard } from "../../play/cards/cards.ts";
import { attemptHelp, helpOrInterfere, type HelpKind, helpCardId } from "../../play/rolls/help.ts";

import { isOpenToHelp } from "../../rules/cards/amend.ts";
import type { Card } from "../../rules/cards/card.ts";
import { mayUndo } from "../../rules/cards/rights.ts";
import { revisionBy } from "../../rules/cards/changes.ts";
import { asTarget } from "../../rules/rolls/plan.ts";
import { effectsOn, readRoll } from "../../rules/rolls/read.ts";
import { LARGEST_AMOUNT, Refusal, wholeNumber } from "../../util/refusal.ts";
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
import { OFFER_HANDLERS, offersView } from "./offers.ts";
import { passagesView, PICK_HANDLERS } from "./picks.ts";
import type { CardKind, Viewing } from "./viewing.ts";

function rollOn({ card }: Viewing): Card<"move"> {
  if (card.type !== "move") throw new Refusal("notARoll");
  return card;
}

/** This user's characters who have not yet had their go at this roll. */
function meddlers(message: Message, card: Card<"move">): GameActor[] {
  if (card.undone || !isOpenToHelp(card) || card.revises) return [];
  return myCharacters().filter(
    (actor) => actor.uuid !== card.roller.uuid && !game.messages.has(helpCardId(actor, message)),
  );
}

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
  const { card, message, viewer } = viewing;
  const reading = readRoll(card);
  const live = !card.undone;
  return {
    ...card.move,
    subtitle: subtitle(card),
    trigger: !reading.tier && card.move.trigger,
    result: resultView(reading, viewer.gm && live),
    warnings: [
      ...card.warnings.map(warningText),
      ...card.targets
        .filter(({ immune }) => immune)
        .map((target) => t("Warning.immune", { name: nameOf(target), ward: target.immune })),
    ],
    notes: effectsOn(reading, "note").map(({ source, effect }) => ({ source, text: effect.text })),
    passages: passagesView(reading, viewing),
    gmMoves: gmMovesView(viewing, reading),
    fortunes: fortuneView(reading),
    jobs: jobsView(reading),
    revision: revisionText(card),
    pools: holdView(viewing),
    offers: live && offersView(message, viewing),
    draws: live && drawsView(reading),
    mayMeddle: meddlers(message, card).length > 0,
    mayModify: viewer.gm && live && card.dice.length > 0,
    mayAim: live && card.move.foes && mayUndo(card, viewer),
    ...blowsView(viewing),
    ...changesView(viewing),
  };
}

async function meddleWith(viewing: Viewing, how: HelpKind, event: Event): Promise<void> {
  const { message } = viewing;
  const card = rollOn(viewing);
  const actor = await chooseOne(t(`Card.${how}`), t("Card.who"), meddlers(message, card));
  if (!actor) return;
  const stated = { approach: how, targets: [requireActor(card.roller.uuid)] };
  await promptRoll(await attemptHelp(actor), stated, {
    ask: (event as MouseEvent).shiftKey,
    roll: (decisions) => helpOrInterfere(actor, message, how, decisions),
  });
}

/** Keeps the ticked foes, and may add one more. */
async function aim(viewing: Viewing): Promise<void> {
  const card = rollOn(viewing);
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
      const whom = whomIn(answers);
      const tags = [...(card.situation.tag ?? []), ...(card.arm?.tags ?? [])];
      const added = asTarget(whom instanceof Actor ? fullStateOf(whom, viewing.library) : whom, card.roller, tags);
      const kept = named.filter(
        ({ uuid }, i) => answers.list("kept")?.includes(`${i}`) && (!uuid || uuid !== added.uuid),
      );
      return editCard(viewing.message, { type: "aim", targets: added.name || !kept.length ? [...kept, added] : kept });
    },
  });
}

export const MOVE_CARD: CardKind<"move"> = {
  template: "cards/move",
  context,
  handlers: {
    ...PICK_HANDLERS,
    ...HOLD_HANDLERS,
    ...BLOW_HANDLERS,
    ...CHANGE_HANDLERS,
    ...DRAW_HANDLERS,
    ...OFFER_HANDLERS,
    aim,
    help: (viewing, _control, event) => meddleWith(viewing, "help", event),
    interfere: (viewing, _control, event) => meddleWith(viewing, "interfere", event),
    strike: ({ message }, control) =>
      editCard(message, { type: "strike", line: dataOf(control, "value"), struck: control.ariaPressed !== "true" }),
    modify: ({ message }) => {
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
          return editCard(message, { type: "modify", id, amount, label: answers.text("label") ?? "" });
        },
      });
    },
  },
};
