import { dot, INK, line, medallion, pair, shape, shoulders } from "./parts.js";

const BONE = "#efe3c2";
const FURS = ["#8b6a48", "#85858f", "#a85f36"];
const glare = (iris) =>
  pair(shape("M35 42l11 5q-9 4-11-5z", iris) + dot(40.5, 46, 1.3, INK) + line("M33 40l14 6", INK, 2.4));

const goat = (fur) => [
  pair(
    shape("M43 29C36 8 10 16 14 38c2 10 14 10 14 2-6 2-6-12 6-6z", BONE) +
      line("M33 19l-3 10M21 22l5 9M14 34l9 2", INK, 1),
  ),
  shape("M42 72l8 19 8-19z", BONE),
  shape("M50 25C28 25 29 48 38 62c2 19 22 19 24 0 9-14 10-37-12-37z", fur),
  line("M45 64l5 4 5-4M50 68v4m-5 0h10", INK),
];

const boar = (fur) => [
  pair(shape("M41 29 21 17q-3 16 9 24z", fur)),
  shape("M50 25C32 25 24 46 25 60c3 22 47 22 50 0 1-14-7-35-25-35z", fur),
  shape("M42 30l2-15 4 6 3-11 3 11 4-5v14l-8 7z", INK),
  `<ellipse cx="50" cy="61" rx="11" ry="8" fill="#d99a8c"/>`,
  pair(dot(46, 61, 2.2, INK) + shape("M41 73Q27 70 30 53q4 12 13 14z", BONE)),
];

const wolf = (fur) => [
  pair(shape("M44 29 27 10q-6 17 2 30z", fur) + shape("M36 28l-6-8-0 12z", INK)),
  shape("M50 25Q30 25 27 44l-7 11 8 1-4 8 14 2 12 14 12-14 14-2-4-8 8-1-7-11Q70 25 50 25z", fur),
  shape("M46 50l-7 17 11 13 11-13-7-17z", "#ddd2bd"),
  shape("M45 59h10l-5 6z", INK) + line("M42 69h16", INK) + pair(shape("M43 69l2 6 2-6z", "#fff")),
];

const crow = (fur) => [
  shape("M50 11l6 10 10-7 1 12 11-1-4 13 7 7-7 7 4 13-12 1-16 14-16-14-12-1 4-13-7-7 7-7-4-13 11 1 1-12 10 7z", fur),
  shape("M50 46 40 56l10 29 10-29z", "#e2ab38") + line("M50 50v30", INK, 1) + pair(dot(46.5, 57, 1.1, INK)),
];

const KINDS = [goat, boar, wolf, crow];

/** Four heads in three coats, so no two of twelve look alike. */
export const beastman = (number) =>
  medallion({ ring: "#c0392b", ground: "#3d2a2c" }, [
    shoulders("#54402f"),
    line("M30 78l34 24", INK, 5),
    ...KINDS[number % KINDS.length](FURS[number % FURS.length]),
    glare("#ffd84a"),
  ]);

export const champion = () =>
  medallion({ ring: "#f0b429", ground: "#8f1f1a" }, [
    shoulders("#737b85"),
    pair(
      shape("M20 84l-3-15 13 8z", BONE) +
        shape("M37 36C16 38 12 22 24 10c-2 14 6 15 17 16z", BONE) +
        shape("M32 39l-15 5 15 7z", "#4a3a36"),
    ),
    shape("M50 23C26 23 28 48 35 62h30c7-14 9-39-15-39z", "#4a3a36"),
    shape("M31 37C32 17 68 17 69 37l-15 2-4 12-4-12z", "#aab1b8"),
    `<ellipse cx="50" cy="65" rx="16" ry="11" fill="#8d7468"/>`,
    pair(dot(44, 63, 2.6, INK)),
    line("M45 66a7 7 0 1 0 10 0", "#f0b429", 2.6),
    glare("#ff6a3d"),
  ]);
