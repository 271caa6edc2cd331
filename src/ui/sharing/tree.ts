import { t } from "../../platform/i18n.ts";
import { allPacks, type AnyFolder, foldersIn, worldDocuments } from "../../platform/shared.ts";
import { type BundleKind, KINDS } from "../../authoring/bundle/format.ts";
import { isShared } from "../../authoring/bundle/stored.ts";
import { isOneOf } from "../../rules/stats.ts";
import { ICONS, typeLabel } from "./words.ts";

/** A directory, compendium or folder, with all in it that can be shared. */
export interface Branch {
  name: string;
  icon: string;
  open: boolean;
  branches: Branch[];
  leaves: { uuid: string; name: string; label: string }[];
}

interface Listed {
  uuid: string;
  name: string;
  type?: string;
  folder?: string | null;
}

const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);
const isFilled = ({ branches, leaves }: Branch): boolean => branches.length + leaves.length > 0;

function contents(kind: BundleKind, listed: Listed[], folders: AnyFolder[]): Pick<Branch, "branches" | "leaves"> {
  const top = { branches: [], leaves: [] };
  const places = new Map<unknown, Branch>(
    folders.map(({ id, name }) => [id, { name, icon: "folder", open: false, branches: [], leaves: [] }]),
  );
  const placeOf = (id: unknown): Pick<Branch, "branches" | "leaves"> => places.get(id) ?? top;
  for (const { uuid, name, type, folder } of listed.toSorted(byName)) {
    const label = type && (kind === "Item" || kind === "Actor") ? typeLabel(type) : "";
    if (isShared(kind, type)) placeOf(folder).leaves.push({ uuid, name, label });
  }
  const below = (parent?: string): Branch[] =>
    folders
      .filter(({ folder }) => folder?.id === parent)
      .flatMap(({ id }) => ({ ...(places.get(id) as Branch), branches: below(id) }))
      .filter(isFilled)
      .sort(byName);
  return { ...top, branches: below() };
}

/** The world's directories, then the compendiums, the system's last. `directory` is the one that starts open. */
export function shareable(directory: string): Branch[] {
  const world = KINDS.map((kind) => {
    const listed = worldDocuments(kind).map((one) => ({
      uuid: one.uuid,
      name: one.name,
      type: kind === "Item" || kind === "Actor" ? one.type : undefined,
      folder: one.folder?.id,
    }));
    const head = { name: t(`Sharing.kind.${kind}`), icon: ICONS[kind], open: kind.startsWith(directory) };
    return { ...head, ...contents(kind, listed, foldersIn(kind)) };
  });
  const packs = allPacks()
    .filter(({ visible }) => visible)
    .toSorted((a, b) => Number(a.metadata.packageType === "system") - Number(b.metadata.packageType === "system"))
    .flatMap((pack) => {
      const kind = pack.documentName;
      if (!isOneOf(KINDS, kind)) return [];
      const head = { name: pack.title, icon: "book-atlas", open: false };
      return { ...head, ...contents(kind, pack.index.contents, foldersIn(kind, pack)) };
    });
  return [...world, ...packs].filter(isFilled);
}
