import { byLedger, difference, type GameActor, type GameDocument, isActor, update } from "../../platform/documents.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { type Data, valueAt, withValue } from "../../util/paths.ts";
import { Refusal } from "../../util/refusal.ts";
import { MODELS } from "../models.ts";
import { cardOf, docOf } from "../read.ts";
import { formatOf, stampOf } from "./format.ts";
import type { MigrationTarget, SavedData, Surroundings } from "./migrate.ts";

interface Collection<D> {
  contents: D[];
  invalidDocumentIds: Set<string>;
  getInvalid(id: string): unknown;
}

/** It includes invalid documents, since a migration may be what makes them valid. */
const allIn = <D>(collection: Collection<D>): D[] => [
  ...collection.contents,
  ...Array.from(collection.invalidDocumentIds, (id) => collection.getInvalid(id) as D),
];

const savedIn = (source: Data, type: string): SavedData => ({
  type,
  system: (source.system ?? {}) as Data,
  flags: (valueAt(source, `flags.${SYSTEM_ID}`) ?? {}) as Data,
  token: source.prototypeToken as Data | undefined,
});

const asSource = ({ system, flags }: SavedData): Data => ({ system, flags: { [SYSTEM_ID]: flags } });

type Token = TokenDocument.Implementation;

/** Foundry skips, without throwing, an update that it finds invalid or that a module vetoes. */
async function save(document: GameDocument | Token, format: number, changes: Data, options?: Data): Promise<void> {
  const updated = await update(document, changes, { ...options, ...byLedger() });
  if (!updated && stampOf(document) !== format) throw new Refusal("notSaved");
}

/** A card that is invalid is left out here, and reported when its own turn comes. */
const surroundingsOf =
  (actor: GameActor): Surroundings =>
  () => ({
    actor: docOf(actor),
    cards: game.messages.contents.flatMap((message) => {
      const card = cardOf(message);
      const named = card && JSON.stringify(card).includes(actor.uuid);
      return named ? { id: message.id ?? "", timestamp: message.timestamp ?? 0, card } : [];
    }),
  });

function documentTargets(document: GameDocument, owner?: GameActor | Token): MigrationTarget[] {
  const kind = document.documentName;
  if (!Object.hasOwn(MODELS[kind], document.type)) return [];
  const target: MigrationTarget = {
    kind,
    name: [owner?.name, ("name" in document && document.name) || document.type].filter(Boolean).join(": "),
    uuid: document.uuid,
    owner: owner?.uuid,
    format: () => formatOf(document),
    read: () => savedIn({ ...document._source }, document.type),
    ...(isActor(document) && { surroundings: surroundingsOf(document) }),
    // All of it is sent, because a difference would leave out what a model's `migrateData` changed on loading.
    write: ({ type, system, flags, token }, format) => {
      const stamped = { ...document._source.flags, [SYSTEM_ID]: { ...flags, format } };
      const whole = { type, system, flags: stamped, ...(token && { prototypeToken: token }) };
      return save(document, format, whole, { diff: false, recursive: false });
    },
  };
  return [target];
}

/** Only the token's own changes are migrated, so that the rest still follows its base actor. */
function tokenTargets(token: Token): MigrationTarget[] {
  const { actor } = token;
  if (!actor || !Object.hasOwn(MODELS.Actor, actor.type)) return [];
  const delta = (): Data => (valueAt({ ...token.toObject() }, "delta") ?? {}) as Data;
  const settings = (): Data => withValue({ ...token.toObject() }, "delta", undefined);
  const read = (): SavedData => ({ ...savedIn(delta(), actor.type), token: settings() });
  const own = new Set(((delta().items ?? []) as { _id: string }[]).map(({ _id }) => _id));
  const items = token.actorLink ? [] : allIn(actor.items).filter(({ id }) => own.has(id ?? ""));
  const target: MigrationTarget = {
    kind: "Actor",
    name: token.name,
    uuid: token.uuid,
    format: () => formatOf(token),
    read,
    ...(!token.actorLink && { surroundings: surroundingsOf(actor) }),
    write: (saved, format) => {
      const changes = difference(asSource(read()), asSource(saved));
      const changed = !token.actorLink && Object.keys(changes).length > 0;
      const set = difference(settings(), saved.token ?? settings());
      return save(token, format, { ...set, ...(changed && { delta: changes }), flags: { [SYSTEM_ID]: { format } } });
    },
  };
  return [...items.flatMap((item) => documentTargets(item, token)), target];
}

/** All that has to be migrated in one scene, actor, item or message. */
export function targetsIn(document: unknown): MigrationTarget[] {
  if (document instanceof Scene) return allIn(document.tokens).flatMap(tokenTargets);
  if (!isActor(document)) return documentTargets(document as GameDocument);
  return [...allIn(document.items).flatMap((item) => documentTargets(item, document)), ...documentTargets(document)];
}

export const worldTargets = (): MigrationTarget[] =>
  [game.items, game.actors, game.scenes, game.messages].flatMap(allIn<unknown>).flatMap(targetsIn);
