import { hasWords } from "./text.ts";

/** A line of pasted text without its markup or, once broken lines are joined, a paragraph. */
export interface PastedLine {
  text: string;
  /** As it was pasted. */
  source: string;
  /** Its bullet, if any. All numbers count as one bullet, and so do all letters. */
  bullet: string;
  /** Marked as a heading, or bold throughout. */
  heading: boolean;
  /** The bold words that it starts with. */
  lead: string;
  indented: boolean;
  /** An empty line comes before it. */
  gap: boolean;
}

/** The private-use range is where the bullets of symbol fonts end up. */
const GLYPHS = "•‣⁃∙●○◦◯◉■□▪▫◻◼☐☑☒❑❍❖◆◇♦►▶▸➢➤✦✧✴✱✳✶✷★☆✓✔\\uE000-\\uF8FF";
const BEFORE_GLYPH = new RegExp(`(?<=[^${GLYPHS}]{2})(?=[${GLYPHS}])`);
const BULLET = new RegExp(
  `^(?:[${GLYPHS}·→»]+ ?|(?:[-–—−*+] )?\\[[ xX*]?\\] ?|\\( ?\\) |[-–—−*]{1,2} |\\+ (?!\\d)|[-–—](?=\\p{L}+ )|\\*(?=\\p{L}[^*]*$)|` +
    "\\(?(?:\\d{1,2}|[a-h])[.)] |o (?=\\p{Lu}))",
  "u",
);
const ENTITIES: Record<string, string> = { amp: "&", nbsp: " ", ndash: "–", mdash: "—", rsquo: "’", quot: '"' };

function normalised(text: string): string {
  return text
    .toWellFormed()
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/\u00AD\n|\p{Cc}\[[\d;]{1,20}m/gu, "")
    .replace(/[^\S\n\uFEFF]/g, " ")
    .replace(/(?![\n\u200D])[\p{Cc}\p{Cf}]|\uFE0F/gu, "")
    .replace(/[\uFB00-\uFB06\uFF01-\uFF5E]/g, (sign) => sign.normalize("NFKC"))
    .replace(/\P{M}\p{M}{1,4}/gu, (letter) => letter.normalize());
}

/** Plain formatting in HTML or a forum's code becomes Markdown. Any other tag is only text. */
function asMarkdown(text: string): string {
  return text
    .replace(/<\/?(?:b|strong)>|\[\/?b\]/gi, "**")
    .replace(/<\/?(?:i|em|u)>|\[\/?[iu]\]/gi, "")
    .replace(/<h[1-6]>/gi, "\n# ")
    .replace(/<li>|\[\*\]/gi, "\n• ")
    .replace(/<\/?(?:p|ul|ol|br ?\/?)>|<\/(?:li|h[1-6])>|\[\/?(?:list|quote)\]/gi, "\n")
    .replace(/&(amp|nbsp|[nm]dash|rsquo|quot);/g, (_, name: string) => ENTITIES[name] ?? "");
}

function withoutEmphasis(text: string): string {
  return text
    .replace(/\[([^[\]]{1,200})\]\(([^() ]{1,300})\)/g, "$1 ($2)")
    .replace(/\\([-+*_.#()[\]])/g, "$1")
    .replace(/(?<![_\p{L}])(_{1,3})(?=[^_ ])([^_]{1,300})(?<! )\1(?![_\p{L}])/gu, "$2")
    .replace(/(?<=\S)\*|\*(?=\S)|`/g, "")
    .replace(/ +/g, " ")
    .trim();
}

/** Whether a leading number or dash continues the last line, as in "hold / 3. On a 7-9", and so is no bullet. */
function runsOn(text: string, recent: readonly PastedLine[]): boolean {
  const tail = recent.at(-1)?.text.slice(-12) ?? ".";
  if (/^\d/.test(text))
    return /(?:\b(?:holds?|chooses?|picks?|ask|spend|all|up to|for|max)|\+|\d-)$/i.test(tail) && !/\d\+$/.test(tail);
  const open = /\p{L}$/u.test(tail) && !/\b(?:one|two|three|following|below)$/i.test(tail);
  return open && /^[-–—] (?!when|on a|roll)\p{Ll}/u.test(text) && !recent.some(({ bullet }) => bullet);
}

function lineOf(source: string, gap: boolean, recent: readonly PastedLine[]): PastedLine {
  let text = source
    .replace(/ +/g, " ")
    .trim()
    .replace(/^[> ]+/, "");
  if (text.startsWith("|"))
    text = text
      .slice(1)
      .replace(/\|$/, "")
      .trim()
      .replace(/ ?\| ?/g, ": ");
  const marked = /^#{1,6}(?: |(?=\p{L}))/u.test(text);
  if (marked) text = text.replace(/^#+ ?| #{1,6}$/g, "");
  const bullet = runsOn(text, recent) ? "" : (BULLET.exec(text)?.[0] ?? "");
  text = text.slice(bullet.length);
  const lead = withoutEmphasis(/^(\*\*|__)(?!_)(.{1,100}?)\1/.exec(text)?.[2] ?? "");
  text = withoutEmphasis(text);
  const named = /^(?:move |name|title){1,2}: /i.exec(text)?.[0] ?? "";
  const heading = marked || named !== "" || (!bullet && lead === text);
  text = text.slice(named.length);
  return {
    text,
    source,
    bullet: marked ? "" : bullet.trim().replace(/\d+/, "1").replace(/[a-h]/, "a"),
    heading,
    lead,
    indented: source.startsWith(" "),
    gap,
  };
}

export function linesOf(pasted: string): PastedLine[] {
  const lines: PastedLine[] = [];
  let [gap, bullet] = [false, ""];
  for (const source of asMarkdown(normalised(pasted))
    .split("\n")
    .flatMap((row) => row.split(BEFORE_GLYPH))) {
    const line = lineOf(source, gap, lines.slice(-4));
    const last = lines.at(-1);
    if (hasWords(line.text)) {
      lines.push({ ...line, bullet: line.bullet || bullet });
      [gap, bullet] = [false, ""];
    } else if (last && !gap && /^={3}/.test(line.text)) last.heading = true;
    // PDFs often put a bullet on a line of its own.
    else if (line.bullet || /^[-–*]$/.test(line.text)) bullet = line.bullet || line.text;
    else gap = true;
  }
  return lines;
}
