import { docOf, threatOf } from "../../data/read.ts";
import { editSystem, type GameActor, update } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { world } from "../../play/world.ts";
import { COUNTDOWN_STEPS, outlookAt, THREAT_KINDS, type ThreatActor } from "../../rules/actors/threat.ts";
import { ownActor } from "../../rules/engine/actors.ts";
import { advanceThreat, showThreat } from "../../rules/engine/gm/threats.ts";
import { markSegment } from "../../rules/sol.ts";
import { queue } from "../../util/queue.ts";
import { Refusal } from "../../util/refusal.ts";
import { dataOf } from "../kit/act.ts";
import type { Handler, Handlers } from "../kit/window.ts";
import type { ActorSheet } from "../sheets/actor.ts";
import { openLinked } from "../views/item.ts";
import { solView } from "../views/sol.ts";

/** The Sol, darkening step by step. */
export function countdownView(value: number): ReturnType<typeof solView> & { outlook: string; over: boolean } {
  const sol = solView(value);
  return {
    ...sol,
    segments: sol.segments.map((segment, i) => ({ ...segment, label: t("Threat.step", { n: i + 1 }) })),
    label: t("Threat.progress", { value, max: COUNTDOWN_STEPS }),
    outlook: t(`Threat.outlook.${outlookAt(value)}`),
    over: value >= COUNTDOWN_STEPS,
  };
}

const stepsOf = ({ countdown }: ThreatActor): string[] =>
  Array.from({ length: COUNTDOWN_STEPS }, (_, i) => countdown.steps[i] ?? "");

/** Players who have been shown it see only what has come to pass. */
export async function threatContext(sheet: ActorSheet, part: string): Promise<object> {
  const actor = sheet.document;
  const threat = threatOf(actor);
  if (!threat) return {};
  if (part === "notes") {
    return {
      description: await sheet.prose("description", threat.description),
      notes: game.user.isGM && (await sheet.prose("notes", threat.notes)),
    };
  }
  const { value } = threat.countdown;
  return {
    threat,
    keeper: actor.isOwner,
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
  };
}

const inTurn = queue();

/** Lists are saved whole, so each edit waits to read what the one before it wrote. */
const edit = (actor: GameActor, change: (threat: ThreatActor) => void): Promise<void> =>
  inTurn(() => editSystem<ThreatActor>(actor, change));

export function addToCast(threat: GameActor, { name, uuid }: GameActor): Promise<void> {
  ownActor(world, threat.uuid);
  if (uuid === threat.uuid) throw new Refusal("castsItself");
  return edit(threat, ({ cast }) => {
    if (!cast.some((member) => member.uuid === uuid)) cast.push({ name, uuid, note: "" });
  });
}

/** A handler for the text or the tick of one line. The line after a list's last adds to it. */
const onLine =
  (
    change: (threat: ThreatActor, index: number, input: { text: string; checked: boolean }) => void,
  ): Handler<ActorSheet> =>
  async (sheet, control) => {
    const input = control as HTMLInputElement;
    // A redraw raises a change on the field that it removes. What was half typed there lives on in the new one.
    await Promise.resolve();
    if (!input.isConnected) return;
    const [index, given] = [dataOf(input, "index"), { text: input.value.trim(), checked: input.checked }];
    if (!index) input.value = "";
    await edit(sheet.document, (threat) => change(threat, Number(index || Infinity), given));
  };

/** A line that is emptied goes. */
function put<T>(lines: T[], index: number, text: string, line: (was: T | undefined) => T): void {
  lines.splice(index, 1, ...(text ? [line(lines[index])] : []));
}

export const THREAT_HANDLERS: Handlers<ActorSheet> = {
  mark: ({ document: actor }, control) =>
    update(actor, {
      "system.countdown.value": markSegment(threatOf(actor)?.countdown.value ?? 0, Number(control.dataset.value)),
    }),
  advance: (sheet) => advanceThreat(world, sheet.document.uuid),
  reveal: (sheet) => showThreat(world, sheet.document.uuid, !docOf(sheet.document).observed),
  open: async (_sheet, control) => {
    const uuid = dataOf(control, "member");
    if (!(await fromUuid(uuid))) throw new Refusal("targetGone");
    await openLinked(uuid);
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
  strikeOut: (sheet, control) => {
    const list = dataOf(control, "list") as "moves" | "questions" | "cast";
    return edit(sheet.document, (threat) => threat[list].splice(Number(dataOf(control, "index")), 1));
  },
};
