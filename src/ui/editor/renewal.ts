import { loadLibrary } from "../../library/library.ts";
import { listed, t } from "../../platform/i18n.ts";
import { oldCopies, type OldCopy, renewCopies } from "../../play/content/renewal.ts";
import type { Library } from "../../rules/content/library.ts";
import { byName, unique } from "../../util/lists.ts";
import { must } from "../../util/refusal.ts";
import type { Choice } from "../kit/choices.ts";
import type { Answers } from "../kit/fields.ts";
import { confirm, prompt } from "../kit/prompt.ts";
import { render } from "../kit/templates.ts";
import { changesTo, type DifferenceView, fieldLabel } from "./refresh.ts";

interface ItemChangesView {
  name: string;
  holders: string;
  changes: DifferenceView[];
}

const holderId = ({ actor }: OldCopy): string => actor?.uuid ?? "world";
const isDue = ({ changed }: OldCopy): boolean => changed.length > 0;

function holderName({ actor }: OldCopy): string {
  if (!actor?.token) return actor?.name ?? t("Renewal.world");
  return t("Renewal.token", { name: actor.token.name, scene: actor.token.parent?.name ?? "" });
}

function holderChoices(copies: OldCopy[]): Choice[] {
  const firsts = new Map(copies.map((old) => [holderId(old), holderName(old)]));
  return Array.from(firsts, ([value, name]) => {
    const count = copies.filter((old) => holderId(old) === value).length;
    return { value, label: t("Renewal.holder", { name, count }) };
  });
}

/** Copies that would change alike are shown once. */
function itemViews(copies: OldCopy[], library: Library): ItemChangesView[] {
  const groups = new Map<string, { name: string; holders: string[]; changes: DifferenceView[] }>();
  for (const old of copies) {
    const view = { name: old.copy.name, changes: changesTo(old, library) };
    const key = JSON.stringify(view);
    groups.set(key, { ...view, holders: [...(groups.get(key)?.holders ?? []), holderName(old)] });
  }
  return Array.from(groups.values(), (group) => ({ ...group, holders: listed(unique(group.holders)) })).sort(byName);
}

function keptText(old: OldCopy): string {
  const { copy, kept } = old;
  const fields = copy.origin === "homebrew" ? t("Renewal.houseRule") : listed(kept.map((key) => fieldLabel(copy, key)));
  return t("Renewal.keptFields", { name: copy.name, holder: holderName(old), fields });
}

/** Shows what this release would change in the world's copies, and refreshes those left ticked. False if none is due. */
export async function offerRenewal(): Promise<boolean> {
  const library = await loadLibrary();
  const copies = oldCopies(library);
  const choices = holderChoices(copies.filter(isDue));
  if (!choices.length) return false;
  const all = choices.map(({ value }) => value);
  const ticked = (given: OldCopy[], answers: Answers): OldCopy[] =>
    given.filter((old) => isDue(old) && (answers.list("holders") ?? all).includes(holderId(old)));
  const kept = copies.filter((old) => old.kept.length).map(keptText);
  await prompt({
    title: t("Renewal.title"),
    text: t("Renewal.text"),
    confirm: t("Homebrew.refresh"),
    fields: () => [{ type: "checks", name: "holders", label: t("Renewal.holders"), value: all, choices }],
    preview: (answers) => render("editor/renewal", { items: itemViews(ticked(copies, answers), library), kept }),
    submit: async (answers) => {
      // Read again, since play may have gone on while the prompt was open.
      const due = ticked(oldCopies(await loadLibrary()), answers);
      must(answers.flag("holders"), "nothingToRefresh");
      if (due.length) await renewCopies(due);
    },
  });
  return true;
}

export async function openRenewal(): Promise<void> {
  if (!(await offerRenewal())) await confirm(t("Renewal.title"), t("Renewal.none"), t("Renewal.close"));
}
