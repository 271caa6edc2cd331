import { type BundleKind, KINDS } from "../../authoring/bundle/format.ts";
import { isShareable } from "../../authoring/bundle/source.ts";
import { allPacks, type AnyFolder, foldersIn, worldDocuments } from "../../platform/any-document.ts";
import { t } from "../../platform/i18n.ts";
import { isOneOf } from "../../rules/stats.ts";
import { byName } from "../../util/lists.ts";
import { ICONS, typeLabel } from "./labels.ts";

/** A directory, compendium or folder, with all in it that can be shared. */
export interface ExportBranch {
  name: string;
  icon: string;
  open: boolean;
  branches: ExportBranch[];
  leaves: { uuid: string; name: string; label: string }[];
}

interface IndexEntry {
  uuid: string;
  name: string;
  type?: string;
  folder?: string | null;
}

const hasContents = ({ branches, leaves }: ExportBranch): boolean => branches.length + leaves.length > 0;

function contents(
  kind: BundleKind,
  entries: IndexEntry[],
  folders: AnyFolder[],
): Pick<ExportBranch, "branches" | "leaves"> {
  const top = { branches: [], leaves: [] };
  const byFolder = new Map<unknown, ExportBranch>(
    folders.map(({ id, name }) => [id, { name, icon: "folder", open: false, branches: [], leaves: [] }]),
  );
  const branchOf = (id: unknown): Pick<ExportBranch, "branches" | "leaves"> => byFolder.get(id) ?? top;
  for (const { uuid, name, type, folder } of entries.toSorted(byName)) {
    const label = type && (kind === "Item" || kind === "Actor") ? typeLabel(type) : "";
    if (isShareable(kind, type)) branchOf(folder).leaves.push({ uuid, name, label });
  }
  const below = (parent?: string): ExportBranch[] =>
    folders
      .filter(({ folder }) => folder?.id === parent)
      .flatMap(({ id }) => ({ ...(byFolder.get(id) as ExportBranch), branches: below(id) }))
      .filter(hasContents)
      .sort(byName);
  return { ...top, branches: below() };
}

/** The world's directories, then the compendiums, the system's last. `directory` is the one that starts open. */
export function exportTree(directory: string): ExportBranch[] {
  const world = KINDS.map((kind) => {
    const entries = worldDocuments(kind).map((one) => ({
      uuid: one.uuid,
      name: one.name,
      type: kind === "Item" || kind === "Actor" ? one.type : undefined,
      folder: one.folder?.id,
    }));
    const head = { name: t(`Sharing.kind.${kind}`), icon: ICONS[kind], open: kind.startsWith(directory) };
    return { ...head, ...contents(kind, entries, foldersIn(kind)) };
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
  return [...world, ...packs].filter(hasContents);
}
