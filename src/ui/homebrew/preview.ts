import type { Library } from "../../library/library.ts";
import { t } from "../../platform/i18n.ts";
import type { ItemState } from "../../rules/actors/items.ts";
import { blankSheet, characterState } from "../../rules/actors/state.ts";
import type { ActorRef } from "../../rules/actors/ref.ts";
import { CARD_FIELDS } from "../../rules/cards/card.ts";
import { conditionsMet, wordsOn } from "../../rules/conditions.ts";
import { followingFields } from "../../rules/followings/following.ts";
import { followingProfile } from "../../rules/followings/profile.ts";
import { compose, type Composed } from "../../rules/rolls/compose.ts";
import { planRoll } from "../../rules/rolls/plan.ts";
import { isPlayable } from "../../rules/rolls/questions.ts";
import { effectsOn, consequencesOf, type RollResult, readRoll } from "../../rules/rolls/read.ts";
import { parse, record } from "../../util/shape.ts";
import { unique } from "../../rules/sum.ts";
import { passagesView } from "../cards/picks.ts";
import type { Viewing } from "../cards/viewing.ts";
import { profileLine } from "../followings/words.ts";
import { render } from "../kit/templates.ts";
import { itemText } from "../views/item.ts";
import { resultView } from "../views/result.ts";
import { consequenceText } from "../views/sentences.ts";
import { capitalized, type Subject } from "./words.ts";

/** What the preview is showing: a result or, if none, the item's text. */
export interface Trial {
  shown: string;
  /** Which of the switches are on. */
  situation: Record<string, boolean>;
  picks: Record<string, string[]>;
}

const DICE: Record<string, number[]> = { full: [6, 4], partial: [5, 3], miss: [3, 2], advanced: [6, 6] };
const PLENTY = 9;

function resultsOf(move: Composed): string[] {
  const named = move.sections.flatMap(({ outcomes }) => outcomes).flatMap(({ results }) => results);
  if (move.fixed) return [move.fixed];
  if (!move.rolls.length && !named.length) return isPlayable(move) ? ["used"] : [];
  return Object.keys(DICE).filter((result) => result !== "advanced" || named.includes(result));
}

/** The things that change what this move's card says, other than its result. */
function switchesOf(move: Composed): { id: string; label: string }[] {
  const when = [...move.sections.flatMap((s) => s.outcomes), ...move.lists.flatMap((l) => l.options)].flatMap(
    (part) => [...part.when, ...part.consequences.flatMap((consequence) => consequence.when)],
  );
  return [
    ...(wordsOn("target", when).length ? [{ id: "pc", label: t("Editor.preview.pc") }] : []),
    ...move.approaches.slice(1).map(({ id, label }) => ({ id: `approach ${id}`, label })),
    ...unique(wordsOn("fact", when)).map((fact) => ({ id: `fact ${fact}`, label: capitalized(fact) })),
  ];
}

/** The move as someone with nothing else would roll it. */
function trialRoll(item: ItemState<"move">, move: Composed, { shown, situation, picks }: Trial): RollResult {
  const on = (subject: string): string[] =>
    Object.keys(situation).flatMap((id) => (situation[id] && id.startsWith(subject) ? id.slice(subject.length) : []));
  const someone = (kind: ActorRef["kind"]): ActorRef => ({ uuid: "", name: "", kind });
  const actorState = characterState(someone("pc"), blankSheet(), [item]);
  const choices = { approach: on("approach ")[0], facts: on("fact "), targets: [someone(situation.pc ? "pc" : "npc")] };
  const { roll } = planRoll(actorState, move, choices);
  return readRoll({
    ...roll,
    move: { ...roll.move, advanced: shown === "advanced" },
    modifiers: roll.modifiers.slice(0, 1).map((stat) => ({ ...stat, amount: 0 })),
    purse: { ...roll.purse, barter: PLENTY, flesh: PLENTY, stock: PLENTY },
    dice: move.fixed ? [] : (DICE[shown] ?? []),
    picks,
  });
}

async function cardView(item: ItemState<"move">, move: Composed, trial: Trial, library: Library): Promise<object> {
  const reading = trialRoll(item, move, trial);
  const viewer = { gm: true, author: true, owns: (): boolean => true };
  // Picks are drawn from the card and its viewer alone, so they do without a message.
  const viewing = {
    card: { ...parse(record(CARD_FIELDS.move), reading.roll), type: "move" },
    viewer,
    library,
  } as unknown as Viewing;
  const options = move.lists.filter(({ id }) => move.spends.includes(id)).flatMap((list) => list.options);
  const card = await render("cards/move", {
    name: item.name,
    img: item.img,
    trigger: !reading.tier && move.trigger,
    result: resultView(reading),
    notes: effectsOn(reading, "note").map(({ source, effect }) => ({ source, text: effect.text })),
    passages: passagesView(reading, viewing),
    pools: consequencesOf(reading, "hold").map(({ consequence: { holder, amount } }) => ({
      heading: t(holder === "gm" ? "Hold.gmChip" : "Hold.chip", { amount }),
      name: item.name,
      options: options.filter(({ when }) => conditionsMet(when, reading.situation)),
    })),
  });
  const happens = reading.happenings.map(({ consequence }) =>
    consequenceText({ ...consequence, when: [] }, { library, move }),
  );
  return { card, happens };
}

/** The context of the template "homebrew/preview". */
export async function previewView({ item, library }: Subject, trial: Trial): Promise<object> {
  const move = item.type === "move" ? compose(item, library.findMove) : undefined;
  const results = move ? resultsOf(move) : [];
  const shown = results.includes(trial.shown) ? trial.shown : "";
  const label = (id: string): string => t(id in DICE ? `Result.${id}.range` : `Editor.preview.${id || "text"}`);
  const views = results.length > 0 && ["", ...results].map((id) => ({ id, label: label(id), on: id === shown }));
  if (!shown || !move || item.type !== "move") {
    const blank = parse(record(followingFields));
    const profile = item.type === "charter" && profileLine(followingProfile(item, blank));
    return { views, profile, text: await itemText(item, library) };
  }
  const switches = switchesOf(move).map((toggle) => ({ ...toggle, on: trial.situation[toggle.id] === true }));
  return { views, switches, ...(await cardView(item, move, trial, library)) };
}
