import { difference } from "../../platform/documents.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { type Data, valueAt } from "../../util/paths.ts";
import { Refusal } from "../../util/refusal.ts";
import { MODELS } from "../models.ts";
import { formatOf, stampOf } from "./format.ts";
import type { Kind, Saved, MigrationTarget } from "./migrate.ts";

/** The members of Foundry's documents and collections that a run uses. It treats all kinds alike. */
interface Held {
  id: string;
  uuid: string;
  name?: string;
  type: string;
  documentName: string;
  _source: Data;
  items: Holder;
  tokens: Holder;
  actor: Held | null;
  actorLink: boolean;
  toObject(): Data;
  update(changes: Data, options?: object): Promise<unknown>;
}

interface Holder {
  contents: Held[];
  invalidDocumentIds: Set<string>;
  getInvalid(id: string): Held;
}

/** An invalid document may be one that only a migration can mend. */
const allIn = (holder: Holder): Held[] => [
  ...holder.contents,
  ...Array.from(holder.invalidDocumentIds, (id) => holder.getInvalid(id)),
];

const savedIn = (source: Data, type: string): Saved => ({
  type,
  system: (source.system ?? {}) as Data,
  flags: (valueAt(source, `flags.${SYSTEM_ID}`) ?? {}) as Data,
});

/** Foundry skips, without throwing, an update that it finds invalid or that a module vetoes. */
async function save(document: Held, format: number, changes: Data, options?: object): Promise<void> {
  const updated = await document.update(changes, options);
  if (!updated && stampOf(document) !== format) throw new Refusal("notSaved");
}

function whole(document: Held, owner?: Held): MigrationTarget[] {
  const kind = document.documentName as Kind;
  if (!Object.hasOwn(MODELS[kind], document.type)) return [];
  const subject: MigrationTarget = {
    kind,
    name: [owner?.name, document.name || document.type].filter(Boolean).join(": "),
    uuid: document.uuid,
    owner: owner?.uuid,
    format: () => formatOf(document),
    read: () => savedIn(document._source, document.type),
    // All of it is sent, since what a model's `migrateData` has changed on loading is no difference.
    write: ({ system, flags }, format) => {
      const stamped = { ...(document._source.flags as Data), [SYSTEM_ID]: { ...flags, format } };
      return save(document, format, { system, flags: stamped }, { diff: false, recursive: false });
    },
  };
  return [subject];
}

/** Only the token's own changes are migrated, so that the rest still follows its base actor. */
function ofToken(token: Held): MigrationTarget[] {
  const { actor } = token;
  if (!actor || !Object.hasOwn(MODELS.Actor, actor.type)) return [];
  const delta = (): Data => (token.toObject().delta ?? {}) as Data;
  const read = (): Saved => savedIn(delta(), actor.type);
  const own = new Set(((delta().items ?? []) as { _id: string }[]).map(({ _id }) => _id));
  const items = token.actorLink ? [] : allIn(actor.items).filter(({ id }) => own.has(id));
  const subject: MigrationTarget = {
    kind: "Actor",
    name: token.name ?? "",
    uuid: token.uuid,
    format: () => formatOf(token),
    read,
    write: (saved, format) => {
      const changes = difference(asSource(read()), asSource(saved));
      const changed = !token.actorLink && Object.keys(changes).length > 0;
      return save(token, format, { ...(changed && { delta: changes }), flags: { [SYSTEM_ID]: { format } } });
    },
  };
  return [...items.flatMap((item) => whole(item, token)), subject];
}

const asSource = ({ system, flags }: Saved): Data => ({ system, flags: { [SYSTEM_ID]: flags } });

function within(document: Held): MigrationTarget[] {
  if (document.documentName === "Scene") return allIn(document.tokens).flatMap(ofToken);
  const items = document.documentName === "Actor" ? allIn(document.items) : [];
  return [...items.flatMap((item) => whole(item, document)), ...whole(document)];
}

export const subjectsIn = (documents: object[]): MigrationTarget[] => (documents as Held[]).flatMap(within);

export function worldSubjects(): MigrationTarget[] {
  const collections = [game.items, game.actors, game.scenes, game.messages] as unknown as Holder[];
  return subjectsIn(collections.flatMap(allIn));
}
