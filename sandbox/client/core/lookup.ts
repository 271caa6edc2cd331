import { EMBEDDED } from "../../data/kinds.ts";
import type { Data } from "../../data/objects.ts";
import { allowOptions } from "../../data/strict.ts";
import { type ParsedUuid, splitUuid } from "../../data/uuid.ts";
import type { TokenDocument } from "../document-types/token.ts";
import type { Document } from "../documents/document.ts";
import { game } from "./state.ts";

interface Options {
  relative?: Document;
  strict?: boolean;
}

export function childOf(parent: Document | null, type: string, id: string, pack?: string | null): Document | undefined {
  if (!parent && pack) return (type === "Folder" ? game.packs.get(pack)?.folders : game.packs.get(pack))?.get(id);
  if (!parent) return game.collections.get(type)?.get(id);
  if (parent.documentName === "Token" && type === "Actor") return (parent as TokenDocument).actor ?? undefined;
  return EMBEDDED[parent.documentName]?.[type] ? parent.getEmbeddedDocument(type, id) : undefined;
}

function split(uuid: unknown, relative?: Document): ParsedUuid | null {
  if (typeof uuid !== "string" || !uuid.startsWith(".") || !relative) return splitUuid(uuid);
  return splitUuid(uuid.lastIndexOf(".") === 0 ? relative.uuid.replace(/\.[^.]+$/, uuid) : relative.uuid + uuid);
}

function descend(root: Document | null | undefined, { steps }: ParsedUuid): Document | null {
  return steps.slice(1).reduce((parent, [type, id]) => parent && childOf(parent, type, id), root) ?? null;
}

export function parseUuid(uuid: unknown, options: Options = {}): Data | null {
  allowOptions("parseUuid", options, ["relative"]);
  const parsed = split(uuid, options.relative);
  if (!parsed) return null;
  const { pack, steps, ...rest } = parsed;
  const [documentType = "", documentId] = steps[0] ?? [];
  return {
    ...rest,
    documentType,
    documentId,
    collection: pack ? game.packs?.get(pack) : game.collections?.get(documentType),
  };
}

export async function fromUuid(uuid: unknown, options: Options = {}): Promise<Document | null> {
  allowOptions("fromUuid", options, ["relative"]);
  const parsed = split(uuid, options.relative);
  if (!parsed) return null;
  const [type = "", id = ""] = parsed.steps[0] ?? [];
  if (parsed.pack && type === "Folder") return game.packs.get(parsed.pack)?.folders.get(id) ?? null;
  return descend(parsed.pack ? await game.packs.get(parsed.pack)?.getDocument(id) : childOf(null, type, id), parsed);
}

/** Gives only an index entry for a compendium document that has not been loaded. */
export function fromUuidSync(uuid: unknown, options: Options = {}): Document | Data | null {
  allowOptions("fromUuidSync", options, ["relative", "strict"]);
  const { relative, strict = true } = options;
  const parsed = split(uuid, relative);
  if (!parsed) return null;
  const [type = "", id = ""] = parsed.steps[0] ?? [];
  if (!parsed.pack) return descend(childOf(null, type, id), parsed);
  const pack = game.packs.get(parsed.pack);
  if (parsed.steps.length === 1) return pack?.get(id) ?? pack?.index.get(id) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot reach ${parsed.uuid}, which is embedded in a compendium document.`);
  return null;
}
