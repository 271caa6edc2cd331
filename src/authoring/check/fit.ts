import type { ItemState } from "../../rules/content/items.ts";
import { causesIn } from "../../rules/content/move.ts";
import { improvedGroup } from "../../rules/followings/picks.ts";
import type { FollowingKind } from "../../rules/stats.ts";
import { type ItemCatalog, playsAsChain } from "./catalog.ts";

/* Mistakes in how an item fits the others that it works with. */

export type ReportMistake = (path: string, reason: string, details?: Record<string, string | number>) => void;

function chartersNamed(slugs: readonly string[], catalog: ItemCatalog): ItemState<"charter">[] {
  return slugs.map((slug) => catalog.find("charter", slug)).filter((found) => found?.type === "charter");
}

/** Reports each of these moves that works with a kind of following that is not among `kinds`. */
function checkFollowings(
  path: string,
  slugs: readonly string[],
  kinds: readonly FollowingKind[],
  catalog: ItemCatalog,
  report: ReportMistake,
): void {
  for (const slug of slugs) {
    const chain = playsAsChain(catalog.find("move", slug), catalog);
    const needed = chain.find(({ following }) => following)?.following;
    if (needed && !kinds.includes(needed)) report(path, `needsFollowing.${needed}`, { name: chain[0]?.name ?? slug });
  }
}

function checkTheme(theme: ItemState<"theme">, catalog: ItemCatalog, report: ReportMistake): void {
  const later = theme.improvements.flatMap((one) => (one.type === "following" ? one.charter : []));
  const [starting, all] = [chartersNamed([theme.charter], catalog), chartersNamed([theme.charter, ...later], catalog)];
  // A charter that is missing is a mistake of its own.
  if (theme.charter && !starting.length) return;
  const kinds = all.map(({ kind }) => kind);
  checkFollowings(
    "granted",
    theme.granted,
    starting.map(({ kind }) => kind),
    catalog,
    report,
  );
  checkFollowings("options", theme.options, kinds, catalog, report);
  theme.improvements.forEach((one, i) => {
    if (one.type === "jobs") checkFollowings(`improvements.${i}.moves`, one.moves, kinds, catalog, report);
    // As in play, the theme's own following is the one that improves, if it has one.
    if (
      one.type === "option" &&
      !(starting.length ? starting : all).some((charter) => improvedGroup(charter, one.change))
    )
      report(`improvements.${i}`, one.change === "add" ? "noStrengths" : "noWeaknesses");
  });
}

/** An effect reaches every list with the id that it names, unless a condition limits it to some moves. */
function checkAims(item: ItemState, catalog: ItemCatalog, report: ReportMistake): void {
  ("effects" in item ? item.effects : []).forEach((effect, i) => {
    if (effect.type !== "picks" && effect.type !== "options") return;
    const [field, id] = effect.type === "picks" ? ["list", effect.list] : ["into", effect.into];
    const isLimited = effect.when.some(({ on, not }) => (on === "move" || on === "tag") && !not);
    const count = catalog.all("move").filter(({ lists }) => lists.some((list) => list.id === id)).length;
    if (count > 1 && !isLimited) report(`effects.${i}.${field}`, "sharedList", { count });
  });
}

function checkOccasion(move: ItemState<"move">, catalog: ItemCatalog, report: ReportMistake): void {
  const chain = playsAsChain(move, catalog);
  const holders = chain.flatMap(causesIn);
  const affectsRoll = holders.some(({ consequences }) =>
    consequences.some(({ type }) => type === "revise" || type === "modifier"),
  );
  if (move.occasion === "help" && !affectsRoll) report("occasion", "helpsNobody");
  const rollsHarm = move.rolls.some(({ stat }) => stat === "harm");
  if (move.occasion === "harm" && rollsHarm && !chain.some(({ inverted }) => inverted))
    report("inverted", "harmIsGood");
}

export function checkFit(item: ItemState, catalog: ItemCatalog, report: ReportMistake): void {
  if (item.type === "theme") checkTheme(item, catalog, report);
  if (item.type === "charter") checkFollowings("moves", item.moves, [item.kind], catalog, report);
  if (item.type === "move") checkOccasion(item, catalog, report);
  checkAims(item, catalog, report);
}
