import { oversizedAmounts } from "../../rules/content/amounts.ts";
import type { ItemState } from "../../rules/content/items.ts";
import { joinPath } from "../../util/shape.ts";
import { type FieldNode, nodeAt, textsIn } from "../../util/walk.ts";
import { type ItemCatalog, itemRoot } from "./catalog.ts";
import { circlesFrom } from "./circles.ts";
import { type ItemReference, itemReferencesIn, type ReferenceTarget, targetHas, targetOf } from "./references.ts";

/** A broken id or reference, or an amount past the limit. The editor and the pack build each put it in their own words. */
export type ContentFault = { node: FieldNode } & (
  | { kind: "blankId" }
  | { kind: "duplicateId"; id: string; first: FieldNode }
  | { kind: "deadReference"; value: string; target: ReferenceTarget }
  | { kind: "oversized" }
  /** `moves` begins and ends with the move that is checked. */
  | { kind: "circle"; moves: ItemState[] }
);

/** An entry's id must be unique among all lists of its kind in the document, as cards store the id alone. */
function idFaults(root: FieldNode): ContentFault[] {
  const seen = new Map<string, FieldNode>();
  return textsIn(root).flatMap((node): ContentFault | [] => {
    if (!/\.\d+\.id$/.test(node.path)) return [];
    if (!node.value) return { kind: "blankId", node };
    const key = `${node.path.replaceAll(/\.\d+/g, "")} ${node.value}`;
    const first = seen.get(key);
    if (first) return { kind: "duplicateId", node, id: node.value, first };
    seen.set(key, node);
    return [];
  });
}

function referenceFaults(root: FieldNode, item: ItemState | undefined, catalog: ItemCatalog): ContentFault[] {
  return textsIn(root).flatMap((node): ContentFault | [] => {
    const { value } = node;
    const target = value && targetOf(node, item, catalog);
    return target && !targetHas(target, value, catalog) ? { kind: "deadReference", node, value, target } : [];
  });
}

/** A move that plays as itself or grants itself, directly or through others. */
function circleFaults(root: FieldNode, move: ItemState, catalog: ItemCatalog): ContentFault[] {
  return (["playsAs", "grant"] as const).flatMap((role): ContentFault | [] => {
    const linksIn = (from: FieldNode): ItemReference[] => itemReferencesIn(from).filter((link) => link.role === role);
    // The move that is checked may be a copy, or newer than the catalog's.
    const next = (from: ItemState): ItemState[] =>
      linksIn(itemRoot(from.type, from)).flatMap(({ slug }) =>
        slug === move.slug ? move : (catalog.find("move", slug) ?? []),
      );
    const circle = [...circlesFrom([move], next)].find(([first]) => first === move);
    const moves = [...(circle ?? []), move];
    const link = circle && linksIn(root).find(({ slug }) => slug === moves[1]?.slug);
    return link ? { kind: "circle", node: link.node, moves } : [];
  });
}

function amountFaults(root: FieldNode, item: ItemState): ContentFault[] {
  return oversizedAmounts(item).flatMap(({ path }): ContentFault | [] => {
    const node = nodeAt(root, joinPath(root.path, path));
    return node ? { kind: "oversized", node } : [];
  });
}

/** Checks the fields below `root`. If they are an item's, pass it as `item`. */
export function faultsIn(root: FieldNode, item: ItemState | undefined, catalog: ItemCatalog): ContentFault[] {
  return [
    ...idFaults(root),
    ...referenceFaults(root, item, catalog),
    ...(item ? amountFaults(root, item) : []),
    ...(item?.type === "move" ? circleFaults(root, item, catalog) : []),
  ];
}
