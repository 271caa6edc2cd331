// Where everything stands in Tamarisk.
import { corners, type Point, points, polar, spline } from "../kit/geometry.ts";

export const [WIDTH, HEIGHT] = [3200, 2400];
export const SHEET = corners([0, 0, WIDTH, HEIGHT]);

export const WELL: Point = [2000, 1200];
export const JAR_HOUSE: Point = [2000, 460];
export const GATE_TOWERS = points("960,1020 960,1380");
export const WALL = spline(
  points(
    "960,1020 1030,700 1280,380 1650,200 2100,160 2560,270 2900,580 3030,1050 2990,1560 2740,1980 2300,2210 1800,2230 1350,2060 1060,1720 960,1380",
  ),
  60,
);
export const ROAD = spline(points("260,0 300,380 400,800 600,1110 900,1200 1300,1200 1700,1200"), 50);
export const SALT_EDGE = spline(points("0,1440 200,1520 330,1720 560,1880 680,2130 900,2400"), 40);

export const DOMES = [
  ...points("1250,880 1560,480 2500,560 2800,980 2760,1560 2040,2030 1480,1880 1230,1600").map((at) => ({
    at,
    scale: 1,
  })),
  ...points("1350,650 2730,730 1750,2030").map((at) => ({ at, scale: 0.78 })),
];
export const TERRACES = points("1500,1630 2500,850 2590,1740");
export const GRAY_TREES = points("208,440 248,440 300,430 356,440 62,440 105,440 150,440").map(([angle, reach]) =>
  polar(WELL, reach, angle),
);
export const YELLOW_TREES = points("880,560 1170,280 2600,230 2970,1870 2660,2170 1180,2130 860,1750 2950,480");
