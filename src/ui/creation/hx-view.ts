import { actorStateOf } from "../../data/read.ts";
import { actorAt } from "../../platform/documents.ts";
import { listed, signed, t } from "../../platform/i18n.ts";
import { hasHighlights } from "../../play/characters/hx-round.ts";
import { statSum } from "../../rules/actors/state.ts";
import {
  closestTo,
  highlighterOf,
  highlightsOf,
  partnersOf,
  promptsOwed,
  type Seat,
  type Side,
  SIDES,
  stageOf,
  told,
  turnOf,
  written,
} from "../../rules/advancement/hx-round.ts";
import { type Stat, STATS } from "../../rules/stats.ts";
import { requireActor } from "../prompts/whom.ts";

export const isMine = ({ party }: Seat): boolean => actorAt(party.uuid)?.isOwner ?? false;

const people = (seats: Seat[], chosen?: string, named: string[] = []): object[] =>
  seats.map(({ id, party }) => ({
    id,
    name: party.name,
    chosen: id === chosen,
    barred: id !== chosen && named.includes(id),
  }));

function turnView(seat: Seat, side: Side, seats: Seat[]): object {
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
        { id: "", name: t("HxRound.nobody"), chosen: !partners.some(({ id }) => id === seat.answers[side][i]) },
        ...people(partners, seat.answers[side][i], Object.values(seat.answers[side])),
      ],
    })),
    others: t(others || side === "tell" ? `Theme.hx.${side}.others` : "HxRound.asTold", {
      text,
      value: signed(others),
    }),
  };
}

function choosingView(seat: Seat, seats: Seat[]): object {
  return {
    id: seat.id,
    name: seat.party.name,
    ready: seat.answers.ready,
    themeless: !seat.hx,
    turns: SIDES.map((side) => turnView(seat, side, seats)),
    owes: SIDES.some((side) => promptsOwed(seat, side, seats) > 0),
    pairs: partnersOf(seat, seats).map((other) => ({
      name: other.party.name,
      pending: !other.answers.ready,
      tells: signed(told(seat, other)),
      hears: signed(told(other, seat)),
      writes: signed(written(seat, other)),
    })),
  };
}

function highlightView(seat: Seat, seats: Seat[]): object {
  const [closest, by, { player, gm }] = [closestTo(seat, seats), highlighterOf(seat, seats), highlightsOf(seat, seats)];
  const actorState = actorStateOf(requireActor(seat.party.uuid));
  const stats = (chosen?: Stat, barred?: Stat): object[] =>
    STATS.map((stat) => ({
      stat,
      label: `${t(`Addend.${stat}`)} ${signed(statSum(actorState, stat).value)}`,
      chosen: stat === chosen,
      barred: stat === barred,
    }));
  const details = { name: seat.party.name, by: by?.party.name ?? "" };
  return {
    id: seat.id,
    name: seat.party.name,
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
function awaited(seats: Seat[]): string[] {
  const choosing = seats.filter(({ answers }) => !answers.ready);
  if (choosing.length || !hasHighlights()) return choosing.map(({ party }) => party.name);
  const newcomers = seats.filter(({ newcomer }) => newcomer);
  const owing = newcomers
    .filter((seat) => !highlightsOf(seat, seats).player)
    .map((seat) => highlighterOf(seat, seats) ?? seat);
  const names = seats.filter((seat) => owing.includes(seat)).map(({ party }) => party.name);
  return newcomers.some((seat) => !highlightsOf(seat, seats).gm) ? [...names, t("HxRound.theGm")] : names;
}

/** `shown` is the id of the seat whose prompts are open, for a user who may answer for several. */
export function roundView(seats: Seat[], shown: string): object {
  const [stage, waiting] = [stageOf(seats, hasHighlights()), awaited(seats)];
  const mine = seats.filter(isMine);
  const own = mine.find(({ id }) => id === shown) ?? mine.find(({ id }) => id === game.user.character?.id) ?? mine[0];
  const choosing = stage === "choosing";
  return {
    intro: t(`HxRound.intro.${choosing ? "choosing" : hasHighlights() ? "highlights" : "done"}`),
    seats: seats.map((seat) => ({
      id: seat.id,
      name: seat.party.name,
      img: actorAt(seat.party.uuid)?.img,
      state: t(waiting.includes(seat.party.name) ? "HxRound.choosing" : "HxRound.ready"),
      waiting: waiting.includes(seat.party.name),
      open: choosing && seat === own,
      answerable: choosing && mine.length > 1 && isMine(seat),
    })),
    own: choosing && own && choosingView(own, seats),
    grid: !choosing && {
      names: seats.map(({ party }) => party.name),
      rows: seats.map((seat) => ({
        id: seat.id,
        name: seat.party.name,
        mine: isMine(seat),
        values: seats.map((other) => (other === seat ? "" : signed(written(seat, other)))),
      })),
    },
    highlights:
      !choosing && hasHighlights() && seats.filter((s) => s.newcomer).map((seat) => highlightView(seat, seats)),
    status: waiting.length ? t("HxRound.waiting", { names: listed(waiting) }) : t("HxRound.complete"),
    done: stage === "done",
  };
}
