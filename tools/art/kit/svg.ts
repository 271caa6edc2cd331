import type { Point } from "./geometry.ts";
import { INK } from "./palette.ts";
import { seed } from "./random.ts";

export type Markup = string | Markup[];
export type Attributes = Record<string, string | number | undefined>;

export interface Picture {
  width: number;
  height: number;
  /** Describes the picture to someone who cannot see it. */
  alt: string;
  draw: () => Markup;
}

export interface Pose {
  scale?: number;
  turn?: number;
  flip?: boolean;
}

const short = (value: string | number): string | number => (typeof value === "number" ? +value.toFixed(3) : value);

const flatten = (markup: Markup): string[] => (typeof markup === "string" ? [markup] : markup.flatMap(flatten));

export function tag(name: string, attributes: Attributes, ...children: Markup[]): string {
  const stated = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${short(value)}"`,
  );
  const [open, body] = [`<${name}${stated.join("")}`, flatten(children).join("\n")];
  return body ? `${open}>\n${body}\n</${name}>` : `${open}/>`;
}

export const group = (attributes: Attributes, ...children: Markup[]): string => tag("g", attributes, children);

export const path = (data: Markup, attributes: Attributes = {}): string =>
  tag("path", { ...attributes, d: flatten(data).join("") });

export const fill = (data: Markup, colour: string, opacity?: number): string => path(data, { fill: colour, opacity });

export const stroke = (data: Markup, colour: string, width: number, more: Attributes = {}): string =>
  path(data, { fill: "none", stroke: colour, "stroke-width": width, ...more });

export const dashed = (data: Markup, colour: string, width: number, dashes: string, opacity?: number): string =>
  stroke(data, colour, width, { "stroke-dasharray": dashes, opacity });

/** Square-ended dashes across a line: bricks, planks or a chequered border. */
export const barred = (data: Markup, colour: string, width: number, dashes: string, opacity?: number): string =>
  stroke(data, colour, width, { "stroke-dasharray": dashes, "stroke-linecap": "butt", opacity });

export const inked = (data: Markup, colour: string, width: number, ink = INK): string =>
  stroke(data, ink, width, { fill: colour });

/** A band with an inked edge on both sides: a rope, a beam or a wall. */
export const cased = (data: Markup, colour: string, width: number, edge: number, ink = INK): Markup => [
  stroke(data, ink, width + 2 * edge),
  stroke(data, colour, width),
];

function transform([x, y]: Point, { scale = 1, turn = 0, flip = false }: Pose): string {
  const moved = `translate(${Math.round(x)} ${Math.round(y)})${turn ? `rotate(${+turn.toFixed(1)})` : ""}`;
  const size = +scale.toPrecision(3);
  return size === 1 && !flip ? moved : `${moved}scale(${flip ? `${-size} ` : ""}${size})`;
}

export const put = (at: Point, pose: Pose, ...children: Markup[]): string =>
  group({ transform: transform(at, pose) }, children);

export const use = (id: string, attributes: Attributes = {}): string => tag("use", { href: `#${id}`, ...attributes });

export const stamp = (id: string, at: Point, pose: Pose = {}): string => use(id, { transform: transform(at, pose) });

/** A named group with random numbers of its own, so that changing one layer leaves the others as they were. */
export function layer(id: string, draw: () => Markup): string {
  seed(id);
  return group({ id }, draw());
}

/** A layer that shows only where it is used or stamped. */
export const define = (id: string, draw: () => Markup): string => tag("defs", {}, layer(id, draw));

export const clip = (id: string, data: Markup, ...children: Markup[]): Markup => [
  tag("clipPath", { id }, path(data)),
  group({ "clip-path": `url(#${id})` }, children),
];

type Stop = readonly [offset: number, colour: string, opacity?: number];

const stops = (list: Stop[]): string[] =>
  list.map(([offset, colour, opacity]) => tag("stop", { offset, "stop-color": colour, "stop-opacity": opacity }));

export const linear = (id: string, [x1, y1]: Point, [x2, y2]: Point, ...list: Stop[]): string =>
  tag("linearGradient", { id, gradientUnits: "userSpaceOnUse", x1, y1, x2, y2 }, stops(list));

export const radial = (id: string, [cx, cy]: Point, r: number, ...list: Stop[]): string =>
  tag("radialGradient", { id, gradientUnits: "userSpaceOnUse", cx, cy, r }, stops(list));

export const paint = (id: string): string => `url(#${id})`;

/** A whole file. Foundry needs the width and height to load it as a texture. */
export function render({ width, height, alt, draw }: Picture): string {
  seed("picture");
  const root = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}` };
  const pen = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return `${tag("svg", { ...root, ...pen }, `<title>${alt}</title>`, draw())}\n`;
}
