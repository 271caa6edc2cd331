import {
  awaitsMigration,
  FORMAT,
  formatOf,
  isFromNewerRelease,
  STAMP,
  type Stamped,
  stampOf,
  worldFormat,
} from "../../data/migrations/format.ts";
import { t } from "../../platform/i18n.ts";
import { guardWorldSettings } from "../../platform/settings.ts";
import { type Data, valueAt } from "../../util/paths.ts";
import { Refusal } from "../../util/refusal.ts";
import { notify } from "../kit/notify.ts";

interface Guarded extends Stamped {
  documentName: string;
  name?: string;
  type?: string;
  updateSource(changes: { flags: { darksol: { format: number } } }): unknown;
}

type Action = "Create" | "Update" | "Delete";

/** Plain chat messages and the moving of tokens are never refused. */
function isOurData({ documentName, type }: Guarded, changes: Data): boolean {
  if (documentName === "Token") return "delta" in changes;
  return documentName !== "ChatMessage" || type !== "base";
}

/** The reason to refuse this write, if there is one. */
function objection(action: Action, document: Guarded, changes: Data): string | undefined {
  if (!isOurData(document, changes)) return undefined;
  if (isFromNewerRelease()) return "worldNewer";
  if (action === "Delete" || document.documentName === "ActiveEffect") return undefined;
  if (stampOf(document) > FORMAT) return "documentNewer";
  if (action === "Update" && valueAt(changes, STAMP) === FORMAT) return undefined;
  if (awaitsMigration()) return "worldOlder";
  return action === "Update" && worldFormat() < FORMAT && formatOf(document) < FORMAT ? "documentOlder" : undefined;
}

function guard(action: Action, document: Guarded, changes: Data): boolean {
  const reason = objection(action, document, changes);
  if (reason) notify("warn", t(`Refusal.${reason}`, { name: document.name ?? "" }));
  return !reason;
}

function stamp(document: Guarded): void {
  const bearsStamp = document.documentName !== "ActiveEffect" && isOurData(document, { delta: {} });
  if (bearsStamp && !stampOf(document) && !isFromNewerRelease())
    document.updateSource({ flags: { darksol: { format: FORMAT } } });
}

/** Stamps new documents, and refuses to write over data of another format, whose unknown fields would be pruned. */
export function guardFormat(): void {
  guardWorldSettings(() => {
    if (isFromNewerRelease()) throw new Refusal("worldNewer");
  });
  for (const name of ["Actor", "Item", "ChatMessage", "Token", "ActiveEffect"] as const) {
    Hooks.on(`preCreate${name}`, (document: Guarded) => guard("Create", document, {}) && stamp(document));
    Hooks.on(`preUpdate${name}`, (document: Guarded, changes: object) => guard("Update", document, { ...changes }));
    Hooks.on(`preDelete${name}`, (document: Guarded) => guard("Delete", document, {}));
  }
}
