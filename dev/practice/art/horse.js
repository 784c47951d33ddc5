import { dot, INK, line, medallion, pair, shape } from "./parts.js";

const COAT = "#7a4a2b";

export const horse = (colours) =>
  medallion(colours, [
    shape("M28 102C30 80 34 60 38 46h24c4 14 8 34 10 56z", COAT),
    pair(shape("M42 30 34 11q-5 13 2 24z", COAT)),
    shape("M50 22C34 22 32 40 37 56l3 22c2 12 18 12 20 0l3-22c5-16 3-34-13-34z", COAT),
    shape("M50 34l-4 14 2 24h4l2-24z", "#f1ead8"),
    shape("M41 26q9-12 18 0l-5 11-4-6-4 6z", INK),
    pair(dot(40, 45, 2.4, INK) + dot(45.5, 79, 2, INK)),
    line("M39 68h22", "#d8b04a", 2.6),
  ]);
