import { onLibraryRecovery } from "../library/library.ts";
import { faultKey, type FaultReport, faultReports, onFault } from "../platform/faults.ts";
import { t } from "../platform/i18n.ts";
import { listenForNotices, sendNotice } from "../platform/relay.ts";
import { faultShape } from "../util/fault.ts";
import { list, record, text } from "../util/shape.ts";
import { notify } from "./kit/notify.ts";
import { redrawWindows, scheduleRedraw } from "./kit/redraw.ts";

/** Faults come in bursts, such as when the chat log is drawn. Only the first few of a burst get a notification. */
const BURST_MS = 200;
const MOST_SHOWN = 3;

/** A player's client sends all that it has skipped. A GM's asks for that when it joins. */
const FAULTS = { name: "faults", shape: record({ reports: list(record({ fault: faultShape, cause: text() })) }) };
const GM_JOINED = { name: "gmJoined", shape: record({}) };

const told = new Set<string>();

function tell(reports: FaultReport[], player?: string): void {
  const fresh = reports.filter(({ fault }) => !told.has(faultKey(fault)));
  const lines = fresh.map(({ fault, cause }) => {
    told.add(faultKey(fault));
    const what = t(`Fault.kind.${fault.kind}`, { name: fault.name });
    return player ? t("Fault.onPlayer", { what, cause, player }) : t("Fault.here", { what, cause });
  });
  for (const line of lines.slice(0, MOST_SHOWN)) notify("warn", line, { permanent: true });
  if (lines.length <= MOST_SHOWN) return;
  console.warn(["DarkSol", ...lines].join("\n"));
  notify("warn", t("Fault.more", { count: lines.length }), { permanent: true });
}

function passOn(): void {
  const reports = faultReports();
  if (game.user.isGM) return tell(reports);
  // A sheet that will not load has no other way to say so, and the player can do something about it.
  tell(reports.filter(({ fault }) => fault.kind === "file"));
  const gms = game.users.filter(({ isGM, active }) => isGM && active);
  if (reports.length) sendNotice(FAULTS, { reports }, gms);
}

/** Names to every GM, once, each thing that any client has skipped, and redraws when a compendium comes back. */
export function watchFaults(): void {
  onLibraryRecovery(() => redrawWindows("world"));
  const soon = (): void => scheduleRedraw(FAULTS, passOn, BURST_MS);
  onFault(soon);
  soon();
  listenForNotices(GM_JOINED, soon);
  if (!game.user.isGM) return;
  listenForNotices(FAULTS, ({ reports }, sender) => {
    passOn();
    tell(reports, sender.name);
  });
  sendNotice(GM_JOINED, {}, game.users.players);
}
