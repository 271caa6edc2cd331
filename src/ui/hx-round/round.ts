import { docOf } from "../../data/read.ts";
import { actorAt, requireActor } from "../../platform/documents.ts";
import { listed, signed, t } from "../../platform/i18n.ts";
import { world } from "../../play/world.ts";
import { statSum } from "../../rules/actors/state.ts";
import {
  closestTo,
  highlighterOf,
  type HxSeat,
  type HxSide,
  keepsHx,
  partnersOf,
  promptsOwed,
  roundHighlights,
  SIDES,
  stageOf,
  told,
  turnOf,
  written,
} from "../../rules/advancement/hx-round.ts";
import { ownStateOf } from "../../rules/engine/actors.ts";
import { hasHighlights } from "../../rules/engine/characters/hx-round.ts";
import { type Stat, STATS } from "../../rules/stats.ts";
import { choicesOf, type ChoiceView, withChosen } from "../kit/choices.ts";
import type { Maybe } from "../kit/templates.ts";

/** One side of a character's turn: what they tell the others, or what they hear. */
interface TurnView {
  side: HxSide;
  label: string;
  owed: Maybe<string>;
  prompts: { place: number; text: string; effect: string; people: ChoiceView[] }[];
  others: string;
}

interface ChoosingView {
  id: string;
  name: string;
  ready: boolean;
  themeless: boolean;
  turns: TurnView[];
  owes: boolean;
  pairs: { name: string; pending: boolean; tells: string; hears: string; writes: string }[];
}

interface HighlightsView {
  id: string;
  name: string;
  /** Several know them equally well, so they choose whom to ask. */
  tie: Maybe<{ people: ChoiceView[]; mine: boolean }>;
  picks: { by: string; label: string; mine: boolean; stats: ChoiceView[] }[];
}

export interface HxRoundView {
  intro: string;
  seats: {
    id: string;
    name: string;
    img: Maybe<string>;
    state: string;
    waiting: boolean;
    open: boolean;
    answerable: boolean;
  }[];
  own: Maybe<ChoosingView>;
  grid: Maybe<{ names: string[]; rows: { id: string; name: string; mine: boolean; values: string[] }[] }>;
  highlights: Maybe<HighlightsView[]>;
  status: string;
  done: boolean;
  isGM: boolean;
}

const isMine = ({ ref }: HxSeat): boolean => actorAt(ref.uuid)?.isOwner ?? false;

/** Those who are `named` for another prompt cannot be chosen again. */
const people = (seats: HxSeat[], chosen?: string, named: string[] = []): ChoiceView[] =>
  seats.map(({ id, ref }) => ({
    value: id,
    label: ref.name,
    chosen: id === chosen,
    disabled: id !== chosen && named.includes(id),
  }));

function turnView(seat: HxSeat, side: HxSide, seats: HxSeat[]): TurnView {
  const { prompts, others, text } = turnOf(seat, side);
  const [partners, owed] = [partnersOf(seat, seats), promptsOwed(seat, side, seats)];
  return {
    side,
    label: t(`HxRound.${side}`),
    owed: owed > 0 && t("HxRound.owed", { count: owed }),
    prompts: (partners.length ? prompts : []).map((prompt, i) => ({
      place: i,
      text: prompt.text,
      effect: t(`Theme.hx.${side}.${prompt.mode}`, { text: "", value: signed(prompt.value) }).trim(),
      people: [
        { value: "", label: t("HxRound.nobody"), chosen: !partners.some(({ id }) => id === seat.answers[side][i]) },
        ...people(partners, seat.answers[side][i], Object.values(seat.answers[side])),
      ],
    })),
    others: t(others || side === "tell" ? `Theme.hx.${side}.others` : "HxRound.asTold", {
      text,
      value: signed(others),
    }),
  };
}

function choosingView(seat: HxSeat, seats: HxSeat[]): ChoosingView {
  return {
    id: seat.id,
    name: seat.ref.name,
    ready: seat.answers.ready,
    themeless: !seat.hx,
    turns: SIDES.map((side) => turnView(seat, side, seats)),
    owes: SIDES.some((side) => promptsOwed(seat, side, seats) > 0),
    pairs: partnersOf(seat, seats).map((other) => ({
      name: other.ref.name,
      pending: !other.answers.ready,
      tells: signed(told(seat, other)),
      hears: signed(told(other, seat)),
      writes: keepsHx(seat, other)
        ? t("HxRound.kept", { value: signed(written(seat, other)) })
        : signed(written(seat, other)),
    })),
  };
}

function highlightsView(seat: HxSeat, seats: HxSeat[]): HighlightsView {
  const [closest, by] = [closestTo(seat, seats), highlighterOf(seat, seats)];
  const { friend: player, gm } = roundHighlights(seat, seats);
  const state = ownStateOf(docOf(requireActor(seat.ref.uuid)));
  const choices = choicesOf(STATS, (stat) => `${t(`RollStat.${stat}`)} ${signed(statSum(state, stat).value)}`);
  const stats = (chosen: Stat | null, taken: Stat | null): ChoiceView[] =>
    withChosen(choices, chosen).map((choice) => ({ ...choice, disabled: choice.value === taken }));
  const details = { name: seat.ref.name, by: by?.ref.name ?? "" };
  return {
    id: seat.id,
    name: seat.ref.name,
    tie: closest.length > 1 && { people: people(closest, seat.answers.asks), mine: isMine(seat) },
    picks: [
      ...(by
        ? [{ by: by.id, label: t("HxRound.highlightBy", details), mine: isMine(by), stats: stats(player, gm) }]
        : []),
      { by: "", label: t("HxRound.highlightByGm", details), mine: game.user.isGM, stats: stats(gm, player) },
    ],
  };
}

/** The names of those on whom the round waits. */
function awaited(seats: HxSeat[]): string[] {
  const choosing = seats.filter(({ answers }) => !answers.ready);
  if (choosing.length || !hasHighlights(world)) return choosing.map(({ ref }) => ref.name);
  const newcomers = seats.filter(({ newcomer }) => newcomer);
  const owing = newcomers
    .filter((seat) => !roundHighlights(seat, seats).friend)
    .map((seat) => highlighterOf(seat, seats) ?? seat);
  const names = seats.filter((seat) => owing.includes(seat)).map(({ ref }) => ref.name);
  return newcomers.some((seat) => !roundHighlights(seat, seats).gm) ? [...names, t("HxRound.theGm")] : names;
}

export function hxRoundView(seats: HxSeat[], shown: string): HxRoundView {
  const [stage, waiting] = [stageOf(seats, hasHighlights(world)), awaited(seats)];
  const mine = seats.filter(isMine);
  const own = mine.find(({ id }) => id === shown) ?? mine.find(({ id }) => id === game.user.character?.id) ?? mine[0];
  const choosing = stage === "choosing";
  return {
    intro: t(`HxRound.intro.${choosing ? "choosing" : hasHighlights(world) ? "highlights" : "done"}`),
    seats: seats.map((seat) => ({
      id: seat.id,
      name: seat.ref.name,
      img: actorAt(seat.ref.uuid)?.img,
      state: t(waiting.includes(seat.ref.name) ? "HxRound.choosing" : "HxRound.ready"),
      waiting: waiting.includes(seat.ref.name),
      open: choosing && seat === own,
      answerable: choosing && mine.length > 1 && isMine(seat),
    })),
    own: choosing && own && choosingView(own, seats),
    grid: !choosing && {
      names: seats.map(({ ref }) => ref.name),
      rows: seats.map((seat) => ({
        id: seat.id,
        name: seat.ref.name,
        mine: isMine(seat),
        values: seats.map((other) => (other === seat ? "" : signed(written(seat, other)))),
      })),
    },
    highlights:
      !choosing && hasHighlights(world) && seats.filter((s) => s.newcomer).map((seat) => highlightsView(seat, seats)),
    status: waiting.length ? t("HxRound.waiting", { names: listed(waiting) }) : t("HxRound.complete"),
    done: stage === "done",
    isGM: game.user.isGM,
  };
}
