import { library, type Shelves } from "../../library/shelves.ts";
import type { GameItem } from "../../platform/documents.ts";
import { listed, t } from "../../platform/i18n.ts";
import { refreshCopies, type StaleCopy, staleCopies } from "../../play/homebrew.ts";
import { differences } from "../../rules/homebrew/refresh.ts";
import { isUnseen } from "../../rules/homebrew/layout.ts";
import { rootOf, spotAt } from "../../rules/homebrew/spots.ts";
import { prompt } from "../prompts/prompt.ts";
import { render } from "../templates.ts";
import { labelOf, placeOf, valueText } from "./words.ts";

function changesTo({ copy, fresh }: StaleCopy, shelves: Shelves): object[] {
  const renamed = copy.name === fresh.name ? [] : [{ place: t("Sheet.name"), was: copy.name, now: fresh.name }];
  const changes = differences(copy, fresh).flatMap(({ was, now }) => {
    const spot = now ?? was;
    if (!spot || isUnseen(spot)) return [];
    return {
      place: placeOf(spot),
      was: was && valueText(was, { item: copy, shelves }),
      now: now && valueText(now, { item: fresh, shelves }),
    };
  });
  return [...renamed, ...changes];
}

/** Copies that would change alike are shown once. */
function changesView(copies: readonly StaleCopy[], shelves: Shelves): object[] {
  const alike = new Map<string, { names: string[]; changes: object[] }>();
  for (const stale of copies) {
    const changes = changesTo(stale, shelves);
    const key = JSON.stringify(changes);
    alike.set(key, { changes, names: [...(alike.get(key)?.names ?? []), stale.actor.name] });
  }
  return [...alike.values()].map(({ names, changes }) => ({ name: listed(names), changes }));
}

/** Shows what would change on each copy that differs from the library's item, and refreshes those left ticked. */
export async function promptRefresh(item: GameItem): Promise<void> {
  const shelves = await library();
  const copies = staleCopies(item, shelves);
  const [first] = copies;
  if (!first) return;
  const all = copies.map(({ copy }) => copy.uuid);
  const among = (given: StaleCopy[], uuids = all): StaleCopy[] => given.filter(({ copy }) => uuids.includes(copy.uuid));
  const label = (field: string): string => {
    const spot = spotAt(rootOf(first.copy.type, first.copy), field);
    return spot ? labelOf(spot) : field;
  };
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
      render("homebrew/changes", { copies: changesView(among(copies, answers.list("copies")), shelves) }),
    // Read again, since a copy's own state may have changed while the question was open.
    submit: async (answers) => refreshCopies(among(staleCopies(item, await library()), answers.list("copies")), label),
  });
}
