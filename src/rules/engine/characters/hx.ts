import { LARGEST_AMOUNT, must, wholeNumber } from "../../../util/refusal.ts";
import { ofType } from "../../content/items.ts";
import { HX_MAX, HX_MIN } from "../../hx.ts";
import { planHx } from "../../ledger/change.ts";
import { phrase } from "../../sum.ts";
import { editCharacter, ownActor, readActor, requireCharacter } from "../actors.ts";
import { postRecord } from "../cards/post.ts";
import type { ActorDoc } from "../documents.ts";
import type { World } from "../world.ts";

function readPair(world: World, uuid: string, otherUuid: string): [ActorDoc, ActorDoc] {
  const pair: [ActorDoc, ActorDoc] = [readActor(world, uuid), readActor(world, otherUuid)];
  pair.forEach(requireCharacter);
  must(uuid !== otherUuid, "hxWithSelf");
  return pair;
}

export async function changeHx(world: World, uuid: string, otherUuid: string, by: number): Promise<string | null> {
  const [actor, other] = readPair(world, uuid, otherUuid);
  wholeNumber(by, "hx", -LARGEST_AMOUNT);
  const planned = planHx(actor.ref, "change", other.ref, by);
  return world.withHooks("changeHx", [uuid, otherUuid, by], () =>
    postRecord(world, actor.ref, phrase("hx", by, other.name), [planned]),
  );
}

/** A theme's Hx special gives each of the two 1 Hx with the other, on one card. */
export async function markHxSpecial(world: World, uuid: string, otherUuid: string): Promise<string> {
  ownActor(world, uuid);
  const [{ ref, items }, other] = readPair(world, uuid, otherUuid);
  const text = ofType(items, "theme")[0]?.hxSpecial ?? "";
  const changes = [planHx(ref, "special", other.ref, 1), planHx(other.ref, "special", ref, 1)];
  return postRecord(world, ref, phrase("hxSpecial", 0, other.name), changes, { text });
}

/** Sets Hx by hand. This earns no experience, and clears the count of resets. */
export async function setHx(world: World, uuid: string, otherId: string, value: number): Promise<void> {
  wholeNumber(value, "hx", HX_MIN, HX_MAX);
  await editCharacter(world, uuid, ({ hx }) => {
    hx[otherId] = { value, resets: 0 };
  });
}
