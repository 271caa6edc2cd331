import { itemRoot } from "../../authoring/check/catalog.ts";
import { isHiddenField } from "../../authoring/editor/layout.ts";
import { differences } from "../../authoring/editor/refresh.ts";
import { loadLibrary } from "../../library/library.ts";
import type { GameItem } from "../../platform/documents.ts";
import { listed, t } from "../../platform/i18n.ts";
import { refreshCopies, staleCopies, type StaleCopy } from "../../play/content/refresh.ts";
import type { ItemState } from "../../rules/content/items.ts";
import type { Library } from "../../rules/content/library.ts";
import { nodeAt } from "../../util/walk.ts";
import { prompt } from "../kit/prompt.ts";
import { render } from "../kit/templates.ts";
import { breadcrumbOf, labelOf, valueText } from "./labels.ts";

export interface DifferenceView {
  place: string;
  was?: string;
  now?: string;
}

export function changesTo(
  { copy, fresh, gained, lost }: Pick<StaleCopy, "copy" | "fresh" | "gained" | "lost">,
  library: Library,
): DifferenceView[] {
  const renamed = copy.name === fresh.name ? [] : [{ place: t("Sheet.name"), was: copy.name, now: fresh.name }];
  const changes = differences(copy, fresh).flatMap(({ was, now }) => {
    const node = now ?? was;
    if (!node || isHiddenField(node)) return [];
    return {
      place: breadcrumbOf(node),
      was: was && valueText(was, { item: copy, library }),
      now: now && valueText(now, { item: fresh, library }),
    };
  });
  const place = t("Homebrew.onSheet");
  const items = [
    ...lost.map(({ name }) => ({ place, was: name })),
    ...gained.map(({ name }) => ({ place, now: name })),
  ];
  return [...renamed, ...changes, ...items];
}

export function fieldLabel(item: ItemState, field: string): string {
  const node = nodeAt(itemRoot(item.type, item), field);
  return node ? labelOf(node) : field;
}

/** Copies that would change alike are shown once. */
function copyViews(copies: readonly StaleCopy[], library: Library): { name: string; changes: DifferenceView[] }[] {
  const groups = new Map<string, { names: string[]; changes: DifferenceView[] }>();
  for (const stale of copies) {
    const changes = changesTo(stale, library);
    const key = JSON.stringify(changes);
    groups.set(key, { changes, names: [...(groups.get(key)?.names ?? []), stale.actor.name] });
  }
  return [...groups.values()].map(({ names, changes }) => ({ name: listed(names), changes }));
}

/** Shows what would change on each copy that differs from the library's item, and refreshes those left ticked. */
export async function promptRefresh(item: GameItem): Promise<void> {
  const library = await loadLibrary();
  const copies = staleCopies(item, library);
  const [first] = copies;
  if (!first) return;
  const all = copies.map(({ copy }) => copy.uuid);
  const among = (given: StaleCopy[], uuids = all): StaleCopy[] => given.filter(({ copy }) => uuids.includes(copy.uuid));
  const label = (field: string): string => fieldLabel(first.copy, field);
  await prompt({
    title: t("Homebrew.refreshTitle", { name: item.name }),
    text: t("Homebrew.refreshText"),
    confirm: t("Homebrew.refresh"),
    fields: () => [
      {
        type: "checks",
        name: "copies",
        label: t("Homebrew.copies"),
        hidden: copies.length < 2,
        value: all,
        choices: copies.map(({ actor, copy }) => ({ value: copy.uuid, label: actor.name })),
      },
    ],
    preview: (answers) =>
      render("editor/refresh", { copies: copyViews(among(copies, answers.list("copies")), library) }),
    // Read again, since a copy's own state may have changed while the prompt was open.
    submit: async (answers) =>
      refreshCopies(among(staleCopies(item, await loadLibrary()), answers.list("copies")), label),
  });
}
