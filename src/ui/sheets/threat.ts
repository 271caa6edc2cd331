import { docOf, threatOf } from "../../data/read.ts";
import { type GameActor, storedSystem } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { keepingOthers } from "../../platform/overwrites.ts";
import { world } from "../../play/world.ts";
import { COUNTDOWN_STEPS, outlookAt, THREAT_KINDS, type ThreatActor } from "../../rules/actors/threat.ts";
import { ownActor } from "../../rules/engine/actors.ts";
import { editActor } from "../../rules/engine/edit-actor.ts";
import { advanceThreat, showThreat } from "../../rules/engine/gm/threats.ts";
import { EntryKeys } from "../../util/entry-keys.ts";
import type { TextMerge } from "../../util/merge.ts";
import { type Data, withValue } from "../../util/paths.ts";
import { must, Refusal } from "../../util/refusal.ts";
import type { Control, Handler, Handlers } from "../kit/controls.ts";
import { notifyOnError } from "../kit/notify.ts";
import { openDocument } from "../kit/open.ts";
import { mergedText, mergerFor } from "../kit/shared-text.ts";
import { templatePart } from "../kit/templates.ts";
import { type CountdownView, countdownView } from "../views/sol.ts";
import { DarkSolActorSheet, type NotesView } from "./actor.ts";
import { markSegmentOf } from "./counts.ts";

type ListName = "moves" | "questions" | "cast";

interface ThreatSheetView extends NotesView {
  threat: ThreatActor;
  isOwner: boolean;
  isGM: boolean;
  inWorld: boolean;
  /** The players can see it. */
  shown: boolean;
  kinds: string[];
  /** The key of each line. */
  keys: Record<ListName, string[]>;
  sol: CountdownView;
  steps: { n: number; text: string; past: boolean; hint: string }[];
}

const stepsOf = ({ countdown }: ThreatActor): string[] =>
  Array.from({ length: COUNTDOWN_STEPS }, (_, i) => countdown.steps[i] ?? "");

function edit(actor: GameActor, change: (threat: ThreatActor) => void, mergeText?: TextMerge): Promise<void> {
  // Fewer steps may be stored, and filling them out must not look like adding some.
  const read = (): Data =>
    withValue(storedSystem(actor), "countdown.steps", stepsOf(storedSystem(actor) as ThreatActor));
  return keepingOthers(actor, () => editActor(world, actor.uuid, change), mergeText, read);
}

function addToCast(threat: GameActor, { name, uuid }: GameActor): Promise<void> {
  ownActor(world, threat.uuid);
  if (uuid === threat.uuid) throw new Refusal("castsItself");
  return edit(threat, ({ cast }) => {
    if (!cast.some((member) => member.uuid === uuid)) cast.push({ name, uuid, note: "" });
  });
}

/** A handler for one line of a list. The index is past the end for the blank line there, and for one that has gone. */
const onLine =
  (change: (threat: ThreatActor, index: number, control: Control) => void): Handler<ThreatSheet> =>
  (sheet, control) => {
    const index = (): number => Number(sheet.lineKeys().pathOf(control.data("key"))?.split(".")[1] ?? Infinity);
    return edit(sheet.document, (threat) => change(threat, index(), control), mergerFor(control));
  };

/** Empty text removes the line. */
function put<T>(lines: T[], index: number, text: string, line: (text: string) => T): void {
  lines.splice(index, 1, ...(text ? [line(text)] : []));
}

const HANDLERS: Handlers<ThreatSheet> = {
  mark: (sheet, control) => markSegmentOf(sheet.document, "countdown.value", control),
  advance: (sheet) => advanceThreat(world, sheet.document.uuid),
  reveal: (sheet) => showThreat(world, sheet.document.uuid, !docOf(sheet.document).observed),
  open: async (_sheet, control) => {
    must(await fromUuid(control.data("member")), "targetGone");
    await openDocument(control.data("member"));
  },
  step: (sheet, control) => {
    const rewrite = (threat: ThreatActor): void => {
      threat.countdown.steps = stepsOf(threat).map((text, i) =>
        i === Number(control.data("index")) ? mergedText(control, text) : text,
      );
    };
    return edit(sheet.document, rewrite, mergerFor(control));
  },
  move: onLine(({ moves }, i, control) => put(moves, i, mergedText(control, moves[i]), (text) => text)),
  question: onLine(({ questions }, i, control) =>
    put(questions, i, mergedText(control, questions[i]?.text), (text) => ({ answered: false, ...questions[i], text })),
  ),
  answered: onLine(({ questions }, i, { checked }) => (must(questions[i], "entryGone").answered = checked)),
  member: onLine(({ cast }, i, { value }) =>
    put(cast, i, value.trim(), (name) => ({ uuid: "", note: "", ...cast[i], name })),
  ),
  note: onLine(({ cast }, i, control) => {
    const member = must(cast[i], "entryGone");
    member.note = mergedText(control, member.note);
  }),
  removeLine: onLine((threat, i, control) => threat[control.data("list") as ListName].splice(i, 1)),
};

export class ThreatSheet extends DarkSolActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["ds-threat"], position: { width: 640, height: 760 } };
  static override PARTS = { body: templatePart("sheets/threat"), notes: templatePart("sheets/gm-notes") };

  protected override readonly accepts = [];
  protected override readonly handlers = HANDLERS;
  readonly #keys = new EntryKeys();

  lineKeys(): EntryKeys {
    const { moves, questions, cast } = storedSystem(this.document);
    return this.#keys.follow({ moves, questions, cast });
  }

  /** Players see only the steps that have passed. */
  protected override async view(): Promise<ThreatSheetView> {
    const actor = this.document;
    const threat = must(threatOf(actor), "targetGone");
    const { value } = threat.countdown;
    const keys = this.lineKeys();
    const keysOf = (list: ListName): string[] => threat[list].map((_, i) => keys.keyOf(`${list}.${i}`));
    return {
      keys: { moves: keysOf("moves"), questions: keysOf("questions"), cast: keysOf("cast") },
      threat,
      isOwner: actor.isOwner,
      isGM: game.user.isGM && !actor.pack,
      inWorld: !actor.pack,
      shown: docOf(actor).observed,
      kinds: THREAT_KINDS.map((kind) => t(`Threat.kinds.${kind}`)),
      sol: countdownView(value),
      steps: stepsOf(threat).map((text, i) => ({
        n: i + 1,
        text: actor.isOwner || i < value ? text : "",
        past: i < value,
        hint: t(`Threat.stepHint.${outlookAt(i + 1)}`),
      })),
      ...(await this.notesView(game.user.isGM)),
    };
  }

  protected override async _onDropActor(_event: DragEvent, actor: GameActor): Promise<null> {
    await notifyOnError(() => addToCast(this.document, actor));
    return null;
  }
}
