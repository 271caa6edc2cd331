import { type Data, isEqual } from "../../util/paths.ts";
import type { StatedChange } from "../ledger/change.ts";
import { type HistoryStep, stepsOf } from "../ledger/history.ts";
import type { RewriteChange } from "../ledger/kinds/rewrite.ts";
import { keptOfItem, withKeptOfItem } from "../ledger/values/kept.ts";
import type { ActorDoc } from "./documents.ts";
import type { World } from "./world.ts";

/** The item that a rewrite is for, the field, and whether that field now has a given value. */
function targetOf(
  actor: ActorDoc,
  { path }: RewriteChange,
): { uuid: string; field: string; has(value: unknown): boolean } | undefined {
  const [, id, field = ""] = path.split(".");
  const item = actor.storedItems().find((held) => held.id === id);
  // What the ledger keeps inside the field, such as the uses that are left, does not count.
  const bare = (value: unknown): Data => withKeptOfItem({ [field]: value }, keptOfItem(item?.system ?? {}));
  return item && { uuid: item.uuid, field, has: (value) => isEqual(bare(value)[field], item.system[field]) };
}

/** Whether this step has been taken back, but its field had been edited by then, and so stays as it is. */
export function isOverwritten(actor: ActorDoc, { change, off }: HistoryStep): boolean {
  return !!off && change.type === "rewrite" && targetOf(actor, change)?.has(change.before) === false;
}

/** Makes the rewrites that a card has begun to call for, and takes back those that it has dropped. */
export async function writeRewrites(world: World, uuid: string, card: string, changes: StatedChange[]): Promise<void> {
  const live = stepsOf(world.actor(uuid)?.ledger.history.steps ?? [], card).filter(({ off }) => !off);
  const missingFrom =
    (others: StatedChange[]) =>
    (one: StatedChange): boolean =>
      !others.some(({ key }) => key === one.key);
  const [added, dropped] = [changes.filter(missingFrom(live)), live.filter(missingFrom(changes))];
  for (const stated of [...added, ...dropped]) {
    const [{ change }, actor] = [stated, world.actor(uuid)];
    const target = actor && change.type === "rewrite" && targetOf(actor, change);
    if (!target || !(added.includes(stated) || target.has(change.value))) continue;
    const value = added.includes(stated) ? change.value : change.before;
    const stored = actor.storedItems().find((item) => item.uuid === target.uuid)?.system ?? {};
    await world.update(target.uuid, {
      system: withKeptOfItem({ ...stored, [target.field]: value }, keptOfItem(stored)),
    });
  }
}
