// The GM's client must be ready for a player's order from the start.
import "../../play/create-actor.ts";

export function registerFollowings(): void {}
