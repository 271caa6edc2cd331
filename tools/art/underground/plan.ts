// Where everything lies in the lower gallery.
import { arc, corners, type Point, points, roughen, spline } from "../kit/geometry.ts";
import { seed } from "../kit/random.ts";

export const [WIDTH, HEIGHT] = [3200, 2000];
export const SHEET = corners([0, 0, WIDTH, HEIGHT]);

export const SHAFT: Point = [520, 900];
export const BED: Point = [1850, 1000];
export const LAMPS = points("1730,810 1130,420 1360,1320");

// The outline is shared by several layers, so it is drawn once, from its own seed.
seed("hollow");
export const HOLLOW = [
  ...arc(SHAFT, 330, 28, 345, 44),
  ...roughen(
    points(
      "850,820 990,830 1010,700 900,620 880,420 980,320 1230,310 1330,420 1300,600 1170,690 1170,830 1300,800 1420,690 1640,650 1800,610 2020,650 2160,790 2190,1000 2150,1230 1990,1370 1760,1390 1620,1420 1580,1560 1650,1720 1630,2000 1450,2000 1470,1740 1400,1580 1390,1430 1250,1330 1190,1150 1020,1100 830,1062",
    ),
    34,
    7,
  ),
];
export const CHANNEL = spline(
  points("600,950 800,1000 1020,1040 1230,1100 1420,1230 1500,1420 1490,1580 1560,1740 1540,2000"),
  34,
);
