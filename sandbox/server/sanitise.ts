import sanitizeHtml from "sanitize-html";
import { EMBEDDED } from "../data/kinds.ts";
import { type Data, isPlain } from "../data/objects.ts";
import type { Manifest } from "../protocol.ts";

const CORE_FIELDS: Record<string, string[]> = {
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

const OPTIONS: sanitizeHtml.IOptions = {
  allowedTags: [...sanitizeHtml.defaults.allowedTags, "img", "details", "summary", "button", "del", "ins"],
  allowedAttributes: {
    "*": ["class", "id", "title", "style", "data-*", "aria-*"],
    a: ["href", "target"],
    img: ["src", "alt", "width", "height"],
    button: ["type"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan"],
  },
};

function sanitiseAt(owner: unknown, [step, ...rest]: string[]): void {
  if (!isPlain(owner) && !Array.isArray(owner)) return;
  const data = owner as Data;
  for (const key of step === "*" ? Object.keys(data) : [`${step}`, `==${step}`]) {
    const value = data[key];
    if (rest.length) sanitiseAt(value, rest);
    else if (typeof value === "string") data[key] = sanitizeHtml(value, OPTIONS);
  }
}

/** Cleans core's HTML fields and those that the manifest lists, and no others, in a source or a difference. */
export function sanitise(manifest: Manifest, type: string, subType: unknown, data: Data): void {
  const listed = manifest.documentTypes?.[type]?.[String(subType)]?.htmlFields ?? [];
  for (const field of [...(CORE_FIELDS[type] ?? []), ...listed.map((name) => `system.${name}`)])
    sanitiseAt(data, field.split("."));
  for (const [childType, key] of Object.entries(EMBEDDED[type] ?? {})) {
    const children = data[key] ?? data[`==${key}`];
    if (Array.isArray(children))
      for (const child of children as Data[]) sanitise(manifest, childType, child.type, child);
  }
}
