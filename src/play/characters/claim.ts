import { defineRequest } from "../../platform/relay.ts";
import { record, text } from "../../util/shape.ts";

/** Asks a GM for a spare character, by UUID, and gives its id. Only a GM may name another player. */
export const requestClaim = defineRequest("claim", record({ uuid: text(), player: text() }), async (claim, sender) =>
  (await import("./spares.ts")).handOver(claim.uuid, (sender.isGM && game.users.get(claim.player)) || sender),
);
