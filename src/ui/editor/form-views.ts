import type { Choice, ChoiceView } from "../kit/choices.ts";
import type { Tone } from "../views/result.ts";

/* For the partials "ds-editor-section", "ds-editor-field" and "ds-editor-entry", which nest as the shapes do. */

export interface SectionView {
  fields: FieldView[];
  /** The rarely used fields, behind "More". */
  fold: false | { key: string; open: boolean; flawed: boolean; names: string; fields: FieldView[] };
}

/** A part of the menu that adds an effect, a consequence or another kind of entry. */
export interface KindMenuView {
  heading?: string;
  kinds: Choice[];
}

/** The template draws whichever control's properties are set. */
export type ControlView = {
  /** It takes a whole row. */
  wide?: boolean;
  /** It is several controls under one label. */
  group?: true;
} & (
  | { line: true; text: string; prose: boolean; suggestions: string[] }
  | { number: true; text: string }
  | { flag: true; checked: boolean }
  | { select: ChoiceView[] }
  | { checks: ChoiceView[]; empty?: string | false }
  | { words: true; chips: ChoiceView[]; suggestions: string[] }
  | { pick: string; chips: (ChoiceView & { uuid?: string; movable: boolean })[]; drops: boolean }
  | { add: string; entries: EntryView[]; menuKey: string | false; menu: KindMenuView[] | false }
  | { section: SectionView | false; optional: boolean; checked: boolean }
);

/** Where a field or an entry is in the item. Its `key` stays the same when entries before it come and go. */
interface Place {
  key: string;
  path: string;
}

export type FieldView = Place & { id: string; label: string; hint: string; mistakes: string[] } & ControlView;

/** An entry of a list: a line of summary, which opens into its fields. */
export interface EntryView extends Place {
  inline: boolean;
  open: boolean;
  lead: string;
  tone: Tone;
  text: string;
  first: boolean;
  last: boolean;
  /** It is closed, and has a mistake inside. */
  flawed: boolean;
  mistakes: string[] | false;
  section: SectionView | false;
}
