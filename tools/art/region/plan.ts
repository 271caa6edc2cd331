// Where everything lies on the region map.
import { closed, corners, nearest, type Point, points, spline } from "../kit/geometry.ts";

export const [WIDTH, HEIGHT] = [2400, 1600];
export const SHEET = corners([0, 0, WIDTH, HEIGHT]);

export const CITY: Point = [300, 850];
export const TAMARISK: Point = [2130, 860];
export const ROCK: Point = [1330, 1010];
export const AQUEDUCT: Point = [1230, 420];
export const LIGHTHOUSE: Point = [800, 1200];
export const WRECK: Point = [960, 1085];
export const WYRM: Point = [1230, 1440];
export const SHORE = points(
  "600,800 680,690 830,640 960,670 1090,610 1270,590 1420,640 1580,620 1740,690 1850,800 1860,930 1750,1010 1640,1090 1450,1120 1290,1090 1130,1150 940,1130 820,1060 660,1040 580,930",
);
export const PAN = spline(closed(SHORE), 26);
export const ROAD = spline(
  points(
    "300,858 345,892 490,888 566,790 530,640 440,520 470,410 620,380 760,420 900,350 1010,250 1200,215 1390,250 1500,350 1660,370 1800,290 1960,300 2030,420 1960,540 1905,660 1890,800 1950,890 2085,895 2132,872",
  ),
  18,
);
export const TRAIL = spline(
  points("490,888 600,915 800,900 1020,945 1240,925 1470,950 1700,900 1850,915 1950,890"),
  30,
);
export const DUNE_SEA = points("70,1130 420,1090 700,1140 950,1230 1250,1200 1560,1210 1700,1330 1740,1545 70,1545");
export const GLASS = points("1760,1230 1930,1130 2150,1110 2300,1160 2270,1250 2080,1300 2000,1400 1850,1380");
export const BADLANDS = [
  points("110,170 790,160 800,230 720,330 440,340 330,420 110,400"),
  points("1500,160 2300,160 2300,660 2080,640 2120,330 1960,225 1600,270"),
  points("590,500 700,490 690,560 600,580"),
  points("1690,450 1900,400 1860,560 1720,540"),
];
export const WADIS = [
  "900,60 880,170 930,300 1000,400 965,520 985,640",
  "1440,60 1420,170 1480,270 1560,420 1560,520 1600,620",
  "2350,1030 2200,1040 2050,1020 1930,1050 1790,990",
];

/** Discs that loose detail keeps out of: the vignettes and the lettering. */
const CLEARINGS = points(
  "310,740 200,800 430,800 310,920 2130,800 2130,930 2250,820 1250,1300 1130,1390 1290,1380 1370,1340 1200,420 1330,430 1080,430 830,1210 2200,1420 1080,190 1200,200 1320,190 1200,270 2030,940 2220,940",
);
export const isClear = (at: Point, room: number): boolean =>
  nearest(at, CLEARINGS) > 75 + room && nearest(at, ROAD) > room;
