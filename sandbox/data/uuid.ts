export interface ParsedUuid {
  uuid: string;
  type: string;
  id: string;
  pack: string | null;
  primaryType: string | undefined;
  primaryId: string | undefined;
  embedded: string[];
  /** Type and id of each document from the top down. */
  steps: [type: string, id: string][];
}

export function isId(value: unknown): value is string {
  return typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value);
}

export function randomID(length = 16): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from({ length }, () => letters[Math.floor(Math.random() * letters.length)]).join("");
}

export function splitUuid(uuid: unknown): ParsedUuid | null {
  if (typeof uuid !== "string") return null;
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : null;
  const steps: [string, string][] = [];
  for (let i = 0; i + 1 < parts.length; i += 2) steps.push([parts[i] ?? "", parts[i + 1] ?? ""]);
  const last = steps.at(-1);
  if (!last || parts.length % 2) return null;
  const [primaryType, primaryId] = steps.length > 1 ? parts : [];
  return { uuid, type: last[0], id: last[1], pack, primaryType, primaryId, embedded: parts.slice(2), steps };
}
