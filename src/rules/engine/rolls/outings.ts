import { best } from "../../../util/lists.ts";
import { statSum } from "../../actors/state.ts";
import type { OutingType } from "../../cards/kinds/outing.ts";
import type { Move } from "../../content/move.ts";
import { pitchCamp } from "../../expedition/camp.ts";
import type { Stat } from "../../stats.ts";
import { linkedActor, ownStateOf, readActor, theParty } from "../actors.ts";
import { editCard } from "../cards/edit.ts";
import { postCard } from "../cards/post.ts";
import type { World } from "../world.ts";

/** The card that a move posts in place of a roll, if it begins a journey or a camp. */
export const outingFor = ({ occasion }: Move): OutingType | undefined =>
  occasion === "journey" || occasion === "camp" ? occasion : undefined;

/** With no companions named, the whole party goes. */
export async function startOuting(
  world: World,
  callerUuid: string,
  { name, trigger, img }: Move & { img: string },
  type: OutingType,
  companions: { uuid: string }[] = [],
): Promise<string> {
  const caller = readActor(world, callerUuid);
  const others = companions.length ? companions.flatMap(({ uuid }) => linkedActor(world, uuid) ?? []) : theParty(world);
  const members = [caller, ...others]
    .filter(({ uuid }, i, all) => all.findIndex((other) => other.uuid === uuid) === i)
    .map((actor) => ownStateOf(actor));
  // The tasks start with whoever is best at them, and the party can change that on the card.
  const bestAt = (stat: Stat, busy = ""): string =>
    best(members, (state) => statSum(state, stat).value - (state.ref.uuid === busy ? 9 : 0))?.ref.uuid ?? "";

  const fields = { name, img, text: trigger, caller: caller.ref };
  const wisest = bestAt("wis");
  if (type === "camp") {
    const tasks = { provisions: wisest, camp: caller.uuid };
    return postCard(world, "camp", { ...fields, campers: pitchCamp(members), tasks }, { mode: "public" });
  }
  const tasks = { scout: wisest, navigate: bestAt("int", wisest) };
  return postCard(world, "journey", { ...fields, party: members.map(({ ref }) => ref), tasks }, { mode: "public" });
}

/** Enters the morning on a camp's card, which spends the rations and heals those who ate and slept. */
export const wake = (world: World, cardId: string): Promise<void> =>
  editCard(world, cardId, { type: "enter", key: "morning", value: {} });
