import { Parser } from "htmlparser2";

const words = (all: string): Set<string> => new Set(all.split(/\s+/));

const TAGS = words(`a abbr article aside b blockquote br caption cite code col colgroup dd del details div dl dt em
  figcaption figure footer h1 h2 h3 h4 h5 h6 header hr i img ins kbd li mark ol p pre q s section small span strong sub
  summary sup table tbody td tfoot th thead tr u ul`);
const VOID_TAGS = words("br col hr img");
/** Any other unknown tag leaves its text behind. What these hold is not prose. */
const DROPPED_WHOLE = words("script style template noscript iframe object svg math textarea title xmp");
const PLAIN_ATTRIBUTES = words("class title alt width height colspan rowspan start open lang dir");
const STYLES = words(`color background-color text-align text-decoration font-family font-size font-style font-weight
  vertical-align width height float margin-left padding-left list-style-type`);

/** The parser's work on each tag grows with the depth, and with the foreign tags before it. No real text has more. */
export const MAX_NESTING = 100;
export const MAX_STRIPPED = 10_000;

/** A web address or a path. Browsers skip spaces and control characters in a scheme, so this does too. */
export function isSafeAddress(address: string, schemes = ["http", "https"]): boolean {
  const scheme = /^([^/?#:]*):/.exec(address.replace(/[\s\p{C}]/gu, ""))?.[1];
  return scheme === undefined || schemes.includes(scheme.toLowerCase());
}

function cleanStyle(style: string): string {
  const rules = style.split(";").map((rule) => rule.split(":").map((half) => half.trim()));
  const plain = (value: string): boolean => !/[^\w\s#%.,'"-]/.test(value.replace(/^(?:rgb|hsl)a?\((.*)\)$/, "$1"));
  return rules
    .filter(([name = "", value, more]) => STYLES.has(name) && value && more === undefined && plain(value))
    .map((rule) => rule.join(":"))
    .join(";");
}

function isAllowed(tag: string, name: string, value: string): boolean {
  if (name === "href") return tag === "a" && isSafeAddress(value, ["http", "https", "mailto"]);
  if (name === "src") return tag === "img" && (isSafeAddress(value) || /^data:image\/(png|jpeg|gif|webp);/.test(value));
  // Foundry finds a secret by its id.
  if (name === "id") return /^secret-\w+$/.test(value);
  return name === "style" || PLAIN_ATTRIBUTES.has(name);
}

const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

export interface Markup {
  html: string;
  /** Whether a tag or an attribute was taken out. */
  stripped: boolean;
  images: string[];
}

/**
 * Writes HTML afresh from the tags and attributes that are allowed, so two spellings of one text come out the same.
 * Gives nothing if it is past the limits.
 */
export function cleanMarkup(html: string): Markup | undefined {
  const first = rewrite(html);
  // Taking a tag out can change how its neighbours nest, and Foundry's own cleaning would then change the text again.
  const second = first?.stripped ? rewrite(first.html) : first;
  return first && second && { ...first, html: second.html };
}

function rewrite(html: string): Markup | undefined {
  const clean: Markup = { html: "", stripped: false, images: [] };
  const open: { tag: string; kept: boolean; silent: boolean }[] = [];
  let strippedTags = 0;

  const attribute = (tag: string, name: string, given: string): string => {
    const value = name === "style" ? cleanStyle(given) : given;
    if (!isAllowed(tag, name, value)) clean.stripped = true;
    else if (value || name === "alt" || name === "open") {
      if (name === "src") clean.images.push(value);
      return ` ${name}="${escaped(value).replaceAll('"', "&quot;")}"`;
    }
    return "";
  };
  const parser = new Parser({
    onopentag(tag, attributes): void {
      const silent = !!open.at(-1)?.silent || DROPPED_WHOLE.has(tag);
      const kept = !silent && TAGS.has(tag);
      if (open.push({ tag, kept, silent }) > MAX_NESTING || (!kept && ++strippedTags > MAX_STRIPPED))
        throw new RangeError("The markup is past the limits.");
      if (kept) {
        const allowed = Object.entries(attributes).map(([name, value]) => attribute(tag, name, value));
        clean.html += `<${tag}${allowed.join("")}${VOID_TAGS.has(tag) ? " /" : ""}>`;
      } else clean.stripped = true;
    },
    ontext(text): void {
      if (!open.at(-1)?.silent) clean.html += escaped(text);
    },
    onclosetag(tag): void {
      // A tag that the text breaks off in is closed without having been opened.
      if (open.at(-1)?.tag === tag && open.pop()?.kept && !VOID_TAGS.has(tag)) clean.html += `</${tag}>`;
    },
  });
  try {
    parser.end(html);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
  return { ...clean, html: clean.html.trim() };
}
