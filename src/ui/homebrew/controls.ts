import { itemStateOf, isSystemItem } from "../../data/read.ts";
import { loadLibrary } from "../../library/library.ts";
import { type GameItem, newId } from "../../platform/documents.ts";
import { explain, listed, t, typeName } from "../../platform/i18n.ts";
import type { ItemState } from "../../rules/actors/items.ts";
import { type Improvement, improvement } from "../../rules/content/theme.ts";
import { blankEntry, started, STARTERS } from "../../authoring/editor/blanks.ts";
import { isInline } from "../../authoring/editor/layout.ts";
import { familyOf, referent, meaningOf } from "../../authoring/editor/senses.ts";
import {
  childrenOf,
  fieldOf,
  rootOf,
  type FieldNode,
  spotAt,
  spotsIn,
  unwrapped,
  write,
} from "../../authoring/editor/spots.ts";
import { Refusal } from "../../util/refusal.ts";
import { isObject, parse } from "../../util/shape.ts";
import { isOneOf } from "../../rules/stats.ts";
import { unique } from "../../rules/sum.ts";
import { dataOf, typedNumber } from "../kit/act.ts";
import { choicesOf, prompt } from "../prompts/prompt.ts";
import type { Handlers } from "../kit/window.ts";
import { pickItem } from "./browser.ts";
import { menuKey } from "./form.ts";
import type { Session } from "./session.ts";
import { improvementText, labelOf, nameIn } from "./words.ts";

const LARGEST = 999;

const freshId = (): string => newId().toLowerCase();
const pathOf = (control: Element): string => dataOf(control, "path");
const entriesOf = ({ value }: FieldNode): unknown[] => (Array.isArray(value) ? value : []);

/** What a control holds, as its shape would store it. */
function typed(spot: FieldNode, text: string, checked: boolean): unknown {
  const { form } = unwrapped(spot);
  if (form.kind === "flag") return checked;
  if (form.kind === "record") return checked ? parse(form) : null;
  if (spot.form.kind === "maybe" && !text.trim()) return null;
  if (form.kind !== "int") return text.trim();
  const { min = -LARGEST, max = LARGEST } = form;
  const number = typedNumber(text);
  if (typeof number === "number" && Number.isInteger(number) && number >= min && number <= max) return number;
  throw new Refusal("editorNumber", { value: text, min, max, stored: Number(spot.value ?? 0) });
}

/** A refused value stays in its field beside the reason, and the item keeps what it had. */
function set(session: Session, control: HTMLElement): Promise<void> {
  const { value: text, checked } = control as HTMLInputElement;
  return session.edit(pathOf(control), (spot) => {
    session.refused.delete(spot.path);
    try {
      write(spot, typed(spot, text, checked));
    } catch (error) {
      return void session.refused.set(spot.path, { text, why: explain(error) });
    }
    // One subject's values mean nothing to another.
    const holder = spot.parent?.value;
    if (fieldOf(spot) === "on" && isObject(holder) && holder.on !== spot.value) holder.is = [];
    // New gear comes full.
    if (spot.path === "uses.max" && isObject(holder) && holder.value === spot.value) holder.value = holder.max;
  });
}

function include(session: Session, path: string, values: string[]): Promise<void> {
  return session.edit(path, (spot) => {
    const fresh = values.filter((value) => !entriesOf(spot).includes(value));
    write(spot, spot.form.kind === "list" ? [...entriesOf(spot), ...unique(fresh)] : values[0]);
  });
}

function exclude(session: Session, control: HTMLElement): Promise<void> {
  const value = dataOf(control, "value");
  return session.edit(pathOf(control), (spot) => {
    if (!control.matches("input")) session.focus = spot.path;
    write(spot, spot.form.kind === "list" ? entriesOf(spot).filter((entry) => entry !== value) : "");
  });
}

function add(session: Session, control: HTMLElement): Promise<void> {
  return session.edit(pathOf(control), (list, subject) => {
    const entry = blankEntry(list, subject.item, control.dataset.value ?? "", freshId);
    const path = `${list.path}.${entriesOf(list).push(entry) - 1}`;
    if (childrenOf(list).at(-1)?.form === improvement) {
      Object.assign(entry as Improvement, { text: improvementText(entry as Improvement, subject) });
    }
    session.open.delete(menuKey(list.path));
    if (!isInline(list)) session.open.set(path, true);
    session.focus = path;
  });
}

/** Moves an entry by some places or, with none, takes it out. */
function shift(session: Session, control: HTMLElement, by?: number): Promise<void> {
  return session.edit(pathOf(control), ({ parent: list, path }) => {
    if (!list) return;
    const from = Number(path.split(".").at(-1));
    const order = [...entriesOf(list).keys()].filter((index) => index !== from);
    const to = Math.max(0, from + (by ?? 0));
    if (by) order.splice(to, 0, from);
    write(
      list,
      order.map((index) => entriesOf(list)[index]),
    );
    session.reorder(list.path, order);
    session.focus = by ? `${list.path}.${to} ${control.dataset.action}` : list.path;
  });
}

/** A move made for a theme, race or charter starts out as its own. */
function presetFor(owner: ItemState): object {
  if (owner.type === "theme") return { owner: owner.slug };
  if (owner.type === "race") return { owner: owner.slug, category: "racial" };
  if (owner.type === "move") return {};
  return { category: owner.type === "charter" ? "following" : "gear" };
}

async function choose(session: Session, control: HTMLElement): Promise<void> {
  const subject = { library: await loadLibrary(), item: itemStateOf(session.host.document) };
  const spot = spotAt(rootOf(subject.item.type, subject.item), pathOf(control));
  const sense = spot && meaningOf(spot, subject.item, subject.library);
  if (!spot || !sense) return;
  const title = labelOf(spot);
  const ask = (values: string[]): Promise<string | null | undefined> => {
    const choices = choicesOf(values, (value) => nameIn(sense, value, spot, subject));
    const fields = [{ type: "select" as const, name: "chosen", label: title, choices }];
    return prompt({
      title,
      confirm: t("Prompt.choose"),
      fields: () => fields,
      submit: (given) => given.text("chosen"),
    });
  };
  const chosen = await (sense.names === "item"
    ? pickItem({ title, families: sense.families, preset: presetFor(subject.item) })
    : ask(unique([...sense.near, ...sense.far])));
  if (!chosen) return;
  await include(session, spot.path, [chosen]);
}

/** References go by slug, so only what the library holds can be one. */
export async function drop(session: Session, zone: Element, uuid: string): Promise<void> {
  const dropped = (await fromUuid(uuid)) as GameItem | null;
  const library = await loadLibrary();
  const item = itemStateOf(session.host.document);
  const spot = spotAt(rootOf(item.type, item), pathOf(zone));
  const sense = spot && meaningOf(spot, item, library);
  if (!dropped || !spot || sense?.names !== "item") return;
  const { slug, name, type } = itemStateOf(dropped);
  if (!isSystemItem(dropped) || !sense.families.includes(familyOf(type))) {
    const wanted = sense.families.map((family) => typeName("Item", family).toLowerCase());
    throw new Refusal("wrongDrop", { name, field: labelOf(spot), wanted: listed(wanted, "disjunction") });
  }
  if (!referent(sense.families, slug, library)) throw new Refusal("notInLibrary", { name });
  await include(session, spot.path, [slug]);
}

export const CONTROLS: Handlers<Session> = {
  set,
  add,
  choose,
  exclude,
  check: (session, control) =>
    (control as HTMLInputElement).checked
      ? include(session, pathOf(control), [dataOf(control, "value")])
      : exclude(session, control),
  words: (session, control) => {
    const words = (control as HTMLInputElement).value.split(",").map((word) => word.trim());
    (control as HTMLInputElement).value = "";
    return include(session, pathOf(control), words.filter(Boolean));
  },
  earlier: (session, control) =>
    session.edit(pathOf(control), (spot) => {
      const at = entriesOf(spot).indexOf(dataOf(control, "value"));
      if (at > 0) entriesOf(spot).splice(at - 1, 0, ...entriesOf(spot).splice(at, 1));
    }),
  raise: (session, control) => shift(session, control, -1),
  lower: (session, control) => shift(session, control, 1),
  remove: (session, control) => shift(session, control),
  unfold: (session, control) => {
    session.open.set(dataOf(control, "value"), control.ariaExpanded !== "true");
    return session.host.render();
  },
  undo: (session) => session.undo(),
  start: (session, control) =>
    session.edit("", (root) => {
      const starter = dataOf(control, "value");
      if (!isOneOf(STARTERS, starter) || !isObject(root.value)) return;
      const fields = started(starter, freshId);
      Object.assign(root.value, fields);
      // Whatever still needs its words is left open.
      for (const { path, parent } of spotsIn(root)) {
        if (parent?.form.kind === "list" && !/\.(picks|consequences)\./.test(path)) session.open.set(path, true);
      }
      if (fields.effects) session.host.tabGroups.primary = "effects";
      session.focus = fields.effects ? "effects.0" : "trigger";
    }),
  borrow: async (session) => {
    const { type } = itemStateOf(session.host.document);
    const slug = await pickItem({ title: t("Editor.borrow"), families: [familyOf(type)], only: type });
    if (!slug) return;
    await session.edit("", (root, { library }) => {
      const model = library.find(type, slug);
      const kept = ["slug", "origin", "grantedBy", "description", "owner", "category", "filled"];
      for (const field of model ? childrenOf(root) : []) {
        if (!kept.includes(field.path)) write(field, structuredClone(Reflect.get(model ?? {}, field.path)));
      }
    });
  },
};
