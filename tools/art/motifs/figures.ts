// Silhouettes that walk to the right. The feet are at the origin, and a man is about 100 tall.
import { group, type Markup, path, stroke } from "../kit/svg.ts";

interface Figure {
  body: string[];
  /** Limbs and shafts, by the width of their stroke. */
  lines: Record<number, string>;
}

const FIGURES = {
  guide: {
    body: [
      "M3-101c6 0 10 6 10 12l-3 6 3 6 6 11 9-1v5l-12 3-4-5c1 14 3 28 7 44l-8 2 5 15 6 3H11L3-17l-8 1-8 12 3 4h-9l-1-5 6-13c-9 1-16-1-25-6 14-4 19-15 22-31 1-12 4-22 12-28-3-4-5-8-9-10 6-1 9-8 17-8z",
      "M31-122c-9-2-16 5-25 3s-12 0-19 3c9-1 12 4 21 4s14-3 23-1z",
    ],
    lines: { 2: "M27 0l4-128" },
  },
  gladiator: {
    body: [
      "M3-101c5 0 8 4 8 9l-2 7-3 2 7 5 1 14-4 10 6 19H-12l5-20-4-15 1-9 8-4-2-6c-1-7 2-12 7-12z",
      "M8-101c-4-9-17-9-22 2-2 5-4 9-9 12 9 0 13-5 18-9z",
      "M-11-81a13 16 0 1 0 1 0z",
      "M35-116l1-10 7-12 0 14-5 9z",
    ],
    lines: { 2: "M13-14l24-104", 5: "M9-75l6 14 9-3", 7: "M6-40l7 16 2 21h4M-3-40l-5 18-11 15 3 4" },
  },
  giant: {
    body: [
      "M17-163c8 0 12 6 12 13l-1 11-5 4c7 7 8 20 5 34l-5 18 6 30-14-3-9 7-11-7-17 3 4-32c-8-14-12-30-6-44 5-11 17-16 30-18 0-9 3-16 11-16z",
      "M-62-176l22-9 14 33-22 9z",
      "M-24-128c-14 2-22 14-22 28s8 22 20 20l10-2z",
    ],
    lines: { 4: "M-44-164l98 44", 12: "M18-124l16 22 9-22", 15: "M12-62l11 26 1 28h7M-8-62l-5 28-15 21 5 5" },
  },
  elf: {
    body: [
      "M5-118c5 0 7 4 7 8l-2 8-4 2 4 6v18l-3 10 5 18-11-4-12 5 4-20-1-25 7-9-2-5-9-8 9 2c1-4 4-6 8-6z",
      "M3-103c-12-3-18 4-28 2s-14-2-22 3c9-1 13 4 23 4s16-4 27-3z",
      "M-17-104l5-2 9 34-6 2z",
    ],
    lines: {
      1: "M27-104l-8 70",
      2: "M27-104c-2 14 9 20 5 36s-11 20-13 34",
      4: "M7-92l8 17 16 5",
      5: "M4-54l10 24 5 28h5M-3-54l-5 26-14 21 3 5",
    },
  },
  dwarf: {
    body: [
      "M8-72c6 0 9 4 9 9l-1 7c4 6 4 14 2 22l1 16h-34l2-22c-1-10 4-16 13-19-1-8 2-13 8-13z",
      "M-22-80h13l-2 5c8 3 10 10 9 18l-8 25h-12c-10-12-13-35 2-43z",
    ],
    lines: { 3: "M28 0l1-52m-8-2q9-5 17 2", 7: "M12-50l8 10 8-3", 9: "M8-22l6 17h5M-7-22l-8 14 3 3" },
  },
  halfkin: {
    body: ["M3-56c5 0 7 4 7 8l-2 6 4 9 2 16-8-2-7 4-7-4-10 1c6-6 6-17 14-24l-9-5 7-1-5-7 8 3z"],
    lines: { 1.5: "M-18-22l48-36", 4: "M5-20l6 18h3M-4-20l-8 15 2 3" },
  },
  soldier: {
    body: [
      "M2-108l7 13v9l-3 3 7 6-1 25 3 20h-27l4-22-3-22 8-7-4-3 1-9z",
      "M15-80c10 6 11 38 0 50-10-12-10-44 0-50z",
      "M-9-140l-3-9 3-15 4 15z",
    ],
    lines: { 2: "M-12-6l3-136", 7: "M5-38l7 17 2 18h4M-4-38l-4 17-10 14 3 4" },
  },
  duelist: {
    body: [
      "M17-92c5 0 8 4 8 9l-3 7-4 1 3 8-11 21 8 13-34 2 9-17 5-22 12-6c-2-9 0-16 7-16z",
      "M10-76c-14-4-24 2-34 0s-16-2-24 3c12 0 14 7 26 8l22-3z",
      "M-4-105c16-3 40 0 58 13-20-5-38-8-58-8z",
    ],
    lines: { 5: "M3-70l-16-14 5-18M16-67l14 8 15-5", 8: "M6-40l22 10 1 26h6M-6-38l-14 19-18 13 2 2" },
  },
  beetle: {
    body: [
      "M-62-28c-4-28 20-46 52-46 24 0 40 10 46 24 12-2 22 4 26 12 10-2 16-12 16-26 8 16 4 36-12 42-8 4-20 2-28-2-28 8-72 8-100-4z",
      "M-42-130l-24 9 26 4z",
      "M-40-64l-2-22q8-10 18-6l2-12h8l1 10q10-8 22-2l6 26z",
    ],
    lines: { 2: "M-36-84l-6-46", 4: "M-40-26l-22 8-8 17M-18-24l-10 10 2 13M4-24l12 8-2 15M30-26l20 10 8 15" },
  },
} satisfies Record<string, Figure>;

export type FigureName = keyof typeof FIGURES;

/** A figure in the current colour. */
export function figure(name: FigureName): Markup {
  const { body, lines }: Figure = FIGURES[name];
  const limbs = Object.entries(lines).map(([width, data]) => stroke(data, "currentColor", Number(width)));
  return group(
    { fill: "currentColor" },
    body.map((data) => path(data)),
    limbs,
  );
}
