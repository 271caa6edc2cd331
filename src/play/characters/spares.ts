import { characterOf } from "../../data/read.ts";
import { type GameActor, type GameUser, update } from "../../platform/documents.ts";
import { queue } from "../../util/queue.ts";
import { Refusal } from "../../util/refusal.ts";
import { byName, followingsOf, requireCharacter } from "../actors.ts";
import { ownersOf } from "./create-actor.ts";
import { foundFollowing } from "../followings/found.ts";

/** A spare that a player owns is kept for them. */
function isFreeFor(actor: GameActor, user: GameUser): boolean {
  if (characterOf(actor)?.status !== "spare") return false;
  return !!actor.pack || actor.testUserPermission(user, "OWNER") || !ownersOf(actor).length;
}

/** A ready character keeps their id when they enter the world, so that they do so once. */
const inWorld = (actor: GameActor): GameActor | undefined =>
  game.actors.get(actor.id ?? "") ?? game.actors.find((other) => !!characterOf(other) && other.name === actor.name);

/** The spare characters that this user could claim, in the world and in any compendium that they can see. */
export async function spares(): Promise<GameActor[]> {
  const packs = game.packs.filter((pack) => pack.documentName === "Actor" && pack.visible);
  const holding = packs.filter(({ index }) => index.some((entry) => (entry as { type?: string }).type === "character"));
  const packed = (await Promise.all(holding.map((pack) => pack.getDocuments()))).flat() as GameActor[];
  const all = [...game.actors.contents, ...packed.filter((actor) => !inWorld(actor))];
  return all.filter((actor) => isFreeFor(actor, game.user)).sort(byName);
}

async function bringIn(source: GameActor): Promise<GameActor> {
  const data = game.actors.fromCompendium(source, { keepId: true, clearFolder: true });
  const made = await Actor.implementation.create(data as Actor.CreateData, { keepId: true });
  if (!made) throw new Refusal("notCreated", { name: source.name });
  return made as GameActor;
}

const inTurn = queue();

/** On a GM's client, one claim at a time, so that of two players who want one character the first has them. */
export function handOver(uuid: string, player: GameUser): Promise<string> {
  return inTurn(async () => {
    if (!game.user.isGM) throw new Refusal("noGmToClaim");
    const found: unknown = await fromUuid(uuid);
    if (!(found instanceof Actor) || found.isToken) throw new Refusal("targetGone");
    const source = found as GameActor;
    const present = source.pack ? inWorld(source) : source;
    if (present && present === player.character && characterOf(present)?.status === "play") return present.id ?? "";
    if (!isFreeFor(present ?? source, player)) throw new Refusal("notSpare", { name: source.name });

    const actor = present ?? (await bringIn(source));
    const { OWNER, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    for (const owned of [...followingsOf(actor), actor]) {
      const ownership = { default: Math.max(OBSERVER, owned.ownership.default ?? 0), [player.id ?? ""]: OWNER };
      await update(owned, { ownership, ...(owned === actor && { system: { status: "play" } }) });
    }
    if (!player.isGM) await update(player, { character: actor.id });
    for (const [id, { charter, name, choices }] of Object.entries(requireCharacter(actor).founding)) {
      await foundFollowing(actor, charter, { ...choices, name }, id);
    }
    return actor.id ?? "";
  });
}
