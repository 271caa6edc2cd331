// A texture can load no font, so words are set from the outlines of Marcellus's capitals.
import capitals from "./capitals.json" with { type: "json" };
import { type Point, polar } from "./geometry.ts";
import { group, type Markup, path, put, stamp, tag, use } from "./svg.ts";

/** Measured in thousandths of the font's size, with y running down from the baseline. */
interface Font {
  advances: Record<string, number>;
  kerning: Record<string, number>;
  outlines: Record<string, string>;
}

const { advances, kerning, outlines }: Font = capitals;

export interface Label {
  text: string;
  /** The middle of the baseline. */
  at: Point;
  size: number;
  colour: string;
  /** Extra space between letters, as a share of the size. */
  tracking?: number;
  turn?: number;
  /** The radius of the baseline: an arch when positive, a bowl when negative. */
  bend?: number;
  /** A colour to outline the letters in, which clears the drawing behind them. */
  halo?: string;
}

const idOf = (letter: string): string => `u${letter.charCodeAt(0)}`;

function advance(letter: string): number {
  const width = advances[letter];
  if (width === undefined) throw new Error(`capitals.json has no "${letter}"`);
  return width;
}

function setLabel({ text, at, size, colour, tracking = 0.1, turn, bend, halo }: Label): string {
  const [scale, gap] = [size / 1000, tracking * 1000];
  let width = 0;
  const placed = Array.from(text.toUpperCase(), (letter, index) => {
    const left = width;
    width += advance(letter) + gap + (kerning[text.slice(index, index + 2).toUpperCase()] ?? 0);
    return { letter, left };
  });
  const letters = placed
    .filter(({ letter }) => letter !== " ")
    .map(({ letter, left }) => {
      const x = Math.round(left - (width - gap) / 2);
      if (!bend) return use(idOf(letter), { x });
      const [radius, half] = [bend / scale, advance(letter) / 2];
      const angle = (((x + half) / radius) * 180) / Math.PI;
      return stamp(idOf(letter), polar(polar([0, radius], radius, angle - 90), -half, angle), { turn: angle });
    });
  const cleared = halo ? group({ stroke: halo, "stroke-width": 300 }, letters) : [];
  return put(at, { scale, turn }, cleared, group({ fill: colour, stroke: colour, "stroke-width": 12 }, letters));
}

/** All the words of a picture, with the outlines that they need. Call it once for each picture. */
export function lettering(labels: Label[]): Markup {
  const words = labels.map(({ text }) => text.toUpperCase()).join("");
  const needed = Object.entries(outlines).filter(([letter]) => words.includes(letter));
  return [
    tag(
      "defs",
      {},
      needed.map(([letter, data]) => path(data, { id: idOf(letter) })),
    ),
    labels.map(setLabel),
  ];
}
