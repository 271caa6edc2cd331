import type { GameActor } from "../platform/documents.ts";
import { syncStatuses } from "../play/statuses.ts";
import { notifyOnError } from "../ui/kit/notify.ts";

/** An item or an effect can change the most hit points, and so put its bearer out of the fight or bring them back. */
export function syncBearer(actor: GameActor | null, userId: string): void {
  if (actor && !actor.pack && userId === game.user.id) void notifyOnError(() => syncStatuses(actor));
}
