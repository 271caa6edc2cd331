// The first group repeats the themes in styles/_theme.scss and the Sol's fire; the rest are mixed from them.
export const SPENT = "#0e0907";
export const NIGHT = "#1a1411";
export const INK = "#2a1c12";
export const UMBER = "#634d33";
export const TAN = "#c4ac80";
export const FAINT = "#e2d2b0";
export const PARCHMENT = "#f5ead3";
export const SALT = "#fdf7e8";
export const RUST = "#993908";
export const FLAME = "#e2612b";
export const EMBER = "#f5954a";
export const GOLD = "#f3b53f";
export const GLARE = "#f9d06e";
export const GREEN = "#1f6540";
export const MINT = "#8fd0a8";

export const SAND = "#ecd3a0";
export const OCHRE = "#d9a561";
export const CLAY = "#c2763f";
export const WINE = "#4a1d14";
export const ASH = "#b5b0a8";
export const CINDER = "#6e6a66";
export const TEAL = "#3f7f72";

/** A colour the given share of the way from one to another. */
export function blend(from: string, to: string, share: number): string {
  const channel = (colour: string, at: number): number => parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}
