import type { BundleEntry } from "./format.ts";
import { eachText } from "./texts.ts";

const DOCUMENTS = "Actor|Adventure|Cards|Folder|Item|JournalEntry|Macro|Playlist|RollTable|Scene";
/** The start of a UUID, as far as the first document in it. */
const ROOT = String.raw`(?:Compendium\.[\w-]+\.[\w-]+\.)?(?:${DOCUMENTS})\.[A-Za-z0-9]{16}`;
const UUID = new RegExp(String.raw`^(${ROOT})(\.[\w.]{1,200})?$`);
const LINK = new RegExp(String.raw`(@(?:UUID|Embed)\[(?:uuid=)?)(${ROOT})\b`, "g");

export const isUuid = (text: string): boolean => UUID.test(text);

/** What ships with the system is in every world, at the same address. */
export const isShipped = (uuid: string): boolean => uuid.startsWith("Compendium.darksol.");

/**
 * Points each link, and each field that holds a UUID, wherever `lead` says. If it gives nothing, a field such as a
 * leader is emptied, while a link stays for Foundry to show as broken.
 */
export function relink(entry: BundleEntry, lead: (uuid: string, path: string) => string | undefined): void {
  eachText(entry, (text, { path, form }) => {
    const [, root, rest = ""] = (!form.html && UUID.exec(text)) || [];
    if (!root) return text.replace(LINK, (_, start: string, uuid: string) => start + (lead(uuid, path) ?? uuid));
    const target = lead(root, path);
    return target ? target + rest : path.startsWith("system.") ? "" : text;
  });
}

export function linksIn(entry: BundleEntry): string[] {
  const found = new Set<string>();
  relink(entry, (uuid) => (found.add(uuid), uuid));
  return [...found];
}
