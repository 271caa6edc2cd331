import { docOf, threatOf } from "../../data/read.ts";
import type { GameActor } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { world } from "../../play/world.ts";
import { COUNTDOWN_STEPS, outlookAt, THREAT_KINDS, type ThreatActor } from "../../rules/actors/threat.ts";
import { ownActor } from "../../rules/engine/actors.ts";
import { editActor } from "../../rules/engine/edit-actor.ts";
import { advanceThreat, showThreat } from "../../rules/engine/gm/threats.ts";
import { must, Refusal } from "../../util/refusal.ts";
import type { Handler, Handlers } from "../kit/controls.ts";
import { notifyOnError } from "../kit/notify.ts";
import { openDocument } from "../kit/open.ts";
import { templatePart } from "../kit/templates.ts";
import { type CountdownView, countdownView } from "../views/sol.ts";
import { DarkSolActorSheet, type NotesView } from "./actor.ts";
import { markSegmentOf } from "./counts.ts";

interface ThreatSheetView extends NotesView {
  threat: ThreatActor;
  isOwner: boolean;
  isGM: boolean;
  inWorld: boolean;
  /** The players can see it. */
  shown: boolean;
  kinds: string[];
  sol: CountdownView;
  steps: { n: number; text: string; past: boolean; hint: string }[];
}

const stepsOf = ({ countdown }: ThreatActor): string[] =>
  Array.from({ length: COUNTDOWN_STEPS }, (_, i) => countdown.steps[i] ?? "");

const edit = (actor: GameActor, change: (threat: ThreatActor) => void): Promise<void> =>
  editActor(world, actor.uuid, change);

function addToCast(threat: GameActor, { name, uuid }: GameActor): Promise<void> {
  ownActor(world, threat.uuid);
  if (uuid === threat.uuid) throw new Refusal("castsItself");
  return edit(threat, ({ cast }) => {
    if (!cast.some((member) => member.uuid === uuid)) cast.push({ name, uuid, note: "" });
  });
}

/** A handler for the text or the tick of one line of a list. The blank line at its end has no index, and adds one. */
const onLine =
  (
    change: (threat: ThreatActor, index: number, input: { text: string; checked: boolean }) => void,
  ): Handler<ThreatSheet> =>
  async (sheet, control) => {
    // Removing a focused field raises a change event. Ignore it: the redraw moves that text into the new field.
    await Promise.resolve();
    if (!control.element.isConnected) return;
    const [index, given] = [control.data("index"), { text: control.value.trim(), checked: control.checked }];
    if (!index) control.input.value = "";
    await edit(sheet.document, (threat) => change(threat, Number(index || Infinity), given));
  };

/** Empty text removes the line. */
function put<T>(lines: T[], index: number, text: string, line: (was: T | undefined) => T): void {
  lines.splice(index, 1, ...(text ? [line(lines[index])] : []));
}

const HANDLERS: Handlers<ThreatSheet> = {
  mark: (sheet, control) => markSegmentOf(sheet.document, "countdown.value", control),
  advance: (sheet) => advanceThreat(world, sheet.document.uuid),
  reveal: (sheet) => showThreat(world, sheet.document.uuid, !docOf(sheet.document).observed),
  open: async (_sheet, control) => {
    must(await fromUuid(control.data("member")), "targetGone");
    await openDocument(control.data("member"));
  },
  step: onLine((threat, i, { text }) => {
    threat.countdown.steps = stepsOf(threat).with(i, text);
  }),
  move: onLine(({ moves }, i, { text }) => put(moves, i, text, () => text)),
  question: onLine(({ questions }, i, { text }) =>
    put(questions, i, text, (was) => ({ answered: false, ...was, text })),
  ),
  answered: onLine(({ questions }, i, { checked }) => Object.assign(questions[i] ?? {}, { answered: checked })),
  member: onLine(({ cast }, i, { text }) => put(cast, i, text, (was) => ({ uuid: "", note: "", ...was, name: text }))),
  note: onLine(({ cast }, i, { text }) => Object.assign(cast[i] ?? {}, { note: text })),
  removeLine: (sheet, control) => {
    const list = control.data("list") as "moves" | "questions" | "cast";
    return edit(sheet.document, (threat) => threat[list].splice(Number(control.data("index")), 1));
  },
};

export class ThreatSheet extends DarkSolActorSheet {
  static override DEFAULT_OPTIONS = { classes: ["ds-threat"], position: { width: 640, height: 760 } };
  static override PARTS = { body: templatePart("sheets/threat"), notes: templatePart("sheets/gm-notes") };

  protected override readonly accepts = [];
  protected override readonly handlers = HANDLERS;

  /** Players see only the steps that have passed. */
  protected override async view(): Promise<ThreatSheetView> {
    const actor = this.document;
    const threat = must(threatOf(actor), "targetGone");
    const { value } = threat.countdown;
    return {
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
