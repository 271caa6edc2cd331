import { best } from "../../../util/lists.ts";
import { must } from "../../../util/refusal.ts";
import { statSum } from "../../actors/state.ts";
import type { OutingType } from "../../cards/kinds/outing.ts";
import type { Move } from "../../content/move.ts";
import { pitchCamp } from "../../expedition/camp.ts";
import { nameOnlyRef } from "../../ref.ts";
import type { Stat } from "../../stats.ts";
import { linkedActor, ownStateOf, readActor } from "../actors.ts";
import { editCard } from "../cards/edit.ts";
import { postCard } from "../cards/post.ts";
import { thosePresent } from "../cards/presence.ts";
import type { World } from "../world.ts";

/** The card that a move posts in place of a roll, if it begins a journey or a camp. */
export const outingFor = ({ occasion }: Move): OutingType | undefined =>
  occasion === "journey" || occasion === "camp" ? occasion : undefined;

/** With no companions named, all who are present go. With no caller, the card is the GM's own. */
export async function startOuting(
  world: World,
  callerUuid: string | null,
  { name, trigger, img }: Move & { img: string },
  type: OutingType,
  companions: { uuid: string }[] = [],
): Promise<string> {
  const caller = callerUuid === null ? undefined : readActor(world, callerUuid);
  const others = companions.length
    ? companions.flatMap(({ uuid }) => linkedActor(world, uuid) ?? [])
    : thosePresent(world);
  const members = [...(caller ? [caller] : []), ...others]
    .filter(({ uuid }, i, all) => all.findIndex((other) => other.uuid === uuid) === i)
    .map((actor) => ownStateOf(actor));
  // The tasks start with whoever is best at them, and the party can change that on the card.
  const bestAt = (stat: Stat, busy = ""): string =>
    best(members, (state) => statSum(state, stat).value - (state.ref.uuid === busy ? 9 : 0))?.ref.uuid ?? "";

  const fields = { name, img, text: trigger, caller: caller?.ref ?? nameOnlyRef() };
  const wisest = bestAt("wis");
  if (type === "camp") {
    const tasks = { provisions: wisest, camp: must(members[0], "noParty").ref.uuid };
    return postCard(
      world,
      "camp",
      { ...fields, campers: pitchCamp(members.map(({ ref }) => ref)), tasks },
      { mode: "public" },
    );
  }
  const tasks = { scout: wisest, navigate: bestAt("int", wisest) };
  return postCard(world, "journey", { ...fields, party: members.map(({ ref }) => ref), tasks }, { mode: "public" });
}

/** Enters the morning on a camp's card, which spends the food and water, and heals those who had both and slept. */
export const wake = (world: World, cardId: string): Promise<void> =>
  editCard(world, cardId, { type: "enter", key: "morning", value: {} });
