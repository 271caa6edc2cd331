import { CARRIED } from "../../rules/actors/items.ts";
import type { Family } from "../../util/shape.ts";
import { isOneOf } from "../../rules/stats.ts";
import { type BundleEntry, kindOf, type Note, slugOf } from "./format.ts";
import { eachText, type Place } from "./texts.ts";

/** A slug that a document names. */
export interface Reference {
  /** It is of one of these. */
  families: Family[];
  slug: string;
  path: string;
  /** What it names comes with the document, or is played in its place. */
  brings: boolean;
}

/** Finds an item outside the bundle. */
export type Lookup = (family: Family, slug: string) => BundleEntry | undefined;

function familiesAt({ form, holder, field, path }: Place): Family[] {
  if (form.refers) return [form.refers];
  if (field === "is" && holder.on === "move") return ["move"];
  return path.endsWith("system.owner") ? ["theme", "race"] : [];
}

export function referencesOf(entry: BundleEntry): Reference[] {
  const found: Reference[] = [];
  eachText(entry, (slug, place) => {
    const [families, { path, holder }] = [familiesAt(place), place];
    if (!slug || !families.length) return;
    const brings = holder.type === "grant" || /^system\.(granted|gear|playsAs)\./.test(path);
    found.push({ families, slug, path, brings });
  });
  return found;
}

/** The first and last item of each circle. It keeps its own stack, since a chain may be long. */
function circlesAmong(items: BundleEntry[], next: (item: BundleEntry) => BundleEntry[]): BundleEntry[][] {
  const circles: BundleEntry[][] = [];
  const seen = new Set<BundleEntry>();
  const onPath = new Set<BundleEntry>();
  const reported = new Set<BundleEntry>();
  const path: { item: BundleEntry; left: BundleEntry[] }[] = [];
  const enter = (item: BundleEntry): void => {
    seen.add(item);
    onPath.add(item);
    path.push({ item, left: next(item) });
  };
  for (const start of items) {
    if (!seen.has(start)) enter(start);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const item = step.left.pop();
      if (!item) {
        onPath.delete(step.item);
        path.pop();
      } else if (!seen.has(item)) enter(item);
      else if (onPath.has(item) && !reported.has(item)) {
        reported.add(item);
        circles.push([item, step.item]);
      }
    }
  }
  return circles;
}

/** Slugs that neither the bundle nor the library has, and grants that go round in a circle. */
export function referenceNotes(documents: BundleEntry[], outside: Lookup): Note[] {
  const items = documents.filter((entry) => kindOf(entry) === "Item");
  const known = new Map<string, BundleEntry | undefined>(
    items.map((item) => [`${isOneOf(CARRIED, item.type) ? "gear" : item.type}:${slugOf(item)}`, item]),
  );
  const find = ({ families, slug }: Reference): BundleEntry[] =>
    families.flatMap((family) => {
      const key = `${family}:${slug}`;
      if (!known.has(key)) known.set(key, outside(family, slug));
      return known.get(key) ?? [];
    });

  const dead = documents.flatMap((entry) =>
    referencesOf(entry)
      .filter((reference) => !find(reference).length)
      .map(({ slug, path }) => ({ reason: "deadSlug", details: { name: entry.name, field: path, slug } })),
  );
  const brought = (item: BundleEntry): BundleEntry[] =>
    referencesOf(item).flatMap((one) => (one.brings ? find(one) : []));
  const circles = circlesAmong(items, brought).map(([first, last]) => ({
    reason: first === last ? "ownCircle" : "circle",
    details: { name: first?.name ?? "", other: last?.name ?? "" },
  }));
  return [...dead, ...circles];
}
