import { t, typeName } from "../../platform/i18n.ts";
import { type BundleKind, kindOf, type Note } from "../../authoring/bundle/format.ts";

export const ICONS: Record<BundleKind, string> = {
  Item: "suitcase",
  Actor: "user",
  RollTable: "table-list",
  JournalEntry: "book-open",
};

/** The first page of a list that a large bundle could make endless. */
const MOST_NOTES = 100;

export function noteViews(notes: Note[]): string[] {
  const all = [...new Set(notes.map(({ reason, details }) => t(`Sharing.note.${reason}`, details)))];
  const more = all.length - MOST_NOTES;
  return more > 0 ? [...all.slice(0, MOST_NOTES), t("Sharing.more", { count: more })] : all;
}

export function typeLabel(type: string): string {
  const kind = kindOf({ type });
  return kind === "Item" || kind === "Actor" ? typeName(kind, type) : t(`Sharing.type.${type}`);
}
