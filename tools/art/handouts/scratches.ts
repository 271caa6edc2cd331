// Letters as a flint would scratch them: straight strokes, no two alike.
import { jitter, type Point, points } from "../kit/geometry.ts";
import { line } from "../kit/paths.ts";
import { between, spread } from "../kit/random.ts";

/** Each letter's strokes, parted by "|", on a grid that is 6 high. */
const STROKES: Record<string, string> = {
  A: "0,6 2,0 4,6|0.6,4.2 3.5,3.6",
  B: "0,6 0,0 2.8,1.3 0.4,2.9 3.2,4.4 0,6",
  C: "3.2,0.3 1,0.8 0,3 1,5.3 3.3,5.8",
  D: "0,0 0,6 2.6,5 3.5,3 2.5,1 0,0",
  E: "3,0 0,0.2 0,6 3,5.8|0,3 2.4,2.8",
  F: "3,0 0,0.2 0,6|0,3 2.4,2.8",
  G: "3.2,0.3 1,0.8 0,3 1,5.4 3.5,5.8 3.5,3.4 2,3.5",
  H: "0,0 0,6|3.3,0 3.3,6|0,3.2 3.3,2.8",
  I: "0.3,0 0.3,6",
  J: "2,0 2,4.8 1.2,6.2 0,5.4",
  K: "0,0 0,6|3,0 0.1,3.1 3.2,6",
  L: "0,0 0,6 2.9,5.8",
  M: "0,6 0.5,0 2.4,4 4.3,0 4.8,6",
  N: "0,6 0,0 3.4,6 3.4,0",
  O: "2,0 0.3,1.5 0.1,4.2 1.9,6 3.7,4.4 3.8,1.6 1.7,0",
  P: "0,6 0,0 3,0.9 2.9,2.5 0,3.6",
  Q: "2,0 0.3,1.5 0.1,4.2 1.9,6 3.7,4.4 3.8,1.6 1.7,0|2.2,4.2 4.2,6.8",
  R: "0,6 0,0 2.9,0.9 2.7,2.3 0.3,3.2 3.2,6",
  S: "2.9,0.2 1,0.4 0.1,1.9 2.9,3.9 2.2,5.5 0,5.9",
  T: "0,0.2 3.8,0|1.9,0 1.9,6",
  U: "0,0 0.1,4.7 1.6,6 3.2,4.8 3.3,0",
  V: "0,0 1.9,6 3.8,0",
  W: "0,0 1.3,6 2.7,1.8 4.1,6 5.4,0",
  X: "0,0 3.4,6|3.4,0 0,6",
  Y: "0,0 1.8,3.1 3.6,0|1.8,3.1 1.8,6",
  Z: "0,0 3.2,0 0,6 3.3,6",
  ".": "0.1,5.6 0.3,6",
  ",": "0.5,5.3 0,7",
  "'": "0.5,-0.3 0.1,1.4",
};

/** Path data for a line of capitals `size` high, which starts at its top left and sags as a pot's side does. */
export function scratch(text: string, [left, top]: Point, size: number): string[] {
  let x = left;
  return Array.from(text.toUpperCase()).flatMap((letter) => {
    if (letter === " ") {
      x += size * 0.45;
      return [];
    }
    const strokes = STROKES[letter]?.split("|").map(points);
    if (!strokes) throw new Error(`There are no strokes for "${letter}"`);
    const [unit, lean, start] = [(size / 6) * between(0.94, 1.06), 0.06 + spread(0.06), x];
    const y = top + spread(1.5) - ((x - 700) / 130) ** 2;
    x += (Math.max(...strokes.flat().map(([across]) => across)) + 1.45) * unit;
    return strokes.map((course) =>
      line(
        course.map(([across, down]) =>
          jitter([start + (across + (3 - down) * lean) * unit, y + down * unit], unit / 7),
        ),
      ),
    );
  });
}
