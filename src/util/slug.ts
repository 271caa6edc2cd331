/** "Dragon's Sight" becomes "dragons-sight". Letters of any script survive, so that no name comes out empty. */
export function slugify(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/['’\p{M}]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
}

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** A Foundry id that follows from its parts, so that asking twice for a thing makes it once. */
export function stableId(...parts: string[]): string {
  let hash = 0x6c62272e07bb014262b821756295c58dn;
  for (const byte of new TextEncoder().encode(parts.join("\n"))) {
    hash = BigInt.asUintN(128, (hash ^ BigInt(byte)) * 0x1000000000000000000013bn);
  }
  let id = "";
  for (; id.length < 16; hash /= 62n) id += ALPHABET.charAt(Number(hash % 62n));
  return id;
}

/** "hitPoints" becomes "Hit points": the text for anything that has no string. */
export const readable = (name: string): string =>
  name
    .replace(/[A-Z]|-/g, (mark) => ` ${mark === "-" ? "" : mark.toLowerCase()}`)
    .replace(/^./, (c) => c.toUpperCase());

/** A name with no letter or digit still gets a slug, and the same one in every world. */
export const slugFor = (type: string, name: string): string =>
  slugify(name) || `${type}-${stableId(name).slice(0, 6).toLowerCase()}`;
