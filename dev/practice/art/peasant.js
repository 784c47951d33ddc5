import { dot, INK, line, medallion, pair, shape, shoulders } from "./parts.js";

const SKINS = ["#f3cfae", "#c98f63", "#e6b48a", "#8d5a3b", "#f6dcc4", "#b0764d", "#dba377"];
const CLOTHES = ["#8a5a34", "#5d7052", "#a8483a", "#566a8a", "#b79552", "#6d5677"];
const HAIR = { black: "#33282a", brown: "#6b4226", red: "#bb5425", fair: "#e3bf62", grey: "#d5d2cb" };

const parted = (hair) => shape("M30 48C26 16 74 16 70 48 62 43 54 38 50 31 46 38 38 43 30 48z", hair);
const cropped = (hair) => shape("M31 45C25 16 75 16 69 45l-5-10-7 2-5-4-7 4-9-2z", hair);

/** Each style gives what goes behind the head, then what goes over it. */
const HEADS = {
  cropped: (hair) => ["", cropped(hair)],
  long: (hair) => [shape("M29 42C24 60 22 72 26 82h48c4-10 2-22-3-40z", hair), parted(hair)],
  bun: (hair) => [`<circle cx="50" cy="19" r="10" fill="${hair}"/>`, parted(hair)],
  braids: (hair) => [
    "",
    pair(shape("M30 46q-6 6-2 11-5 6-1 11-4 6 2 13 7-6 4-12 4-6 1-12 3-6-4-11z", hair)) + parted(hair),
  ],
  curls: (hair) => [
    shape("M30 60q-12-4-7-14-6-11 4-16 0-13 13-12 10-10 20 0 13-1 13 12 10 5 4 16 5 10-7 14z", hair),
    shape("M31 42C28 18 72 18 69 42q-7 0-8-7-6 4-11-1-5 5-11 1-1 7-8 7z", hair),
  ],
  bald: (hair) => ["", pair(shape("M31 47q-5-10 3-16 2 8-3 16z", hair))],
  straw: (hair) => [
    "",
    parted(hair) +
      shape("M14 37q36-17 72 0-36 5-72 0z", "#e0b84f") +
      shape("M34 30c0-22 32-22 32 0q-16 4-32 0z", "#edcb6b"),
  ],
  hood: (_hair, cloth) => [
    shape("M50 10C26 20 18 48 24 70l26 14 26-14C82 48 74 20 50 10z", cloth),
    shape("M29 50C27 30 40 22 50 20c10 2 23 10 21 30-4-10-10-16-21-18-11 2-17 8-21 18z", cloth),
  ],
  kerchief: (hair) => [
    shape("M66 38l17 3-6 7 3 10-13-9z", "#f1ead8"),
    parted(hair) + shape("M29 40C27 13 73 13 71 40q-21-14-42 0z", "#f1ead8"),
  ],
  cap: (hair, cloth) => [
    "",
    cropped(hair) +
      shape("M58 26Q66 8 80 13 76 24 62 29z", "#f1ead8") +
      shape("M27 36C28 14 62 12 72 34q-22-5-45 2z", cloth),
  ],
  helm: () => [
    "",
    shape("M31 35c0-26 38-26 38 0z", "#aab1b8") + shape("M22 39l8-7h40l8 7z", "#8a929b") + line("M50 16v15", INK, 1.2),
  ],
};

const WHISKERS = {
  beard: (hair) => shape("M31 50c0 20 10 29 19 31 9-2 19-11 19-31-4 7-10 7-19 6-9 1-15 1-19-6z", hair),
  moustache: (hair) => pair(shape("M50 55q-9-2-13 8 9 0 13-4z", hair)),
};

const MOUTHS = ["M44 61q6 5 12 0", "M45 63q5-3 10 0", "M45 62h10"];
const BROWS = ["M37 42q4-3 8-1", "M37 43l8-3", "M37 40l8 2"];

/** `look` is a hair colour, a style, and perhaps whiskers, such as "red cap beard". `number` varies the rest. */
export function peasant(look, colours, number) {
  const pick = (choices) => choices[number % choices.length];
  const [colour, style, whiskers] = look.split(" ");
  const [skin, cloth, hair] = [pick(SKINS), pick(CLOTHES), HAIR[colour]];
  const [behind, over] = HEADS[style](hair, cloth);
  return medallion(colours, [
    behind,
    shoulders(cloth),
    shape("M42 62v13l8 9 8-9V62z", skin),
    style === "hood" ? "" : pair(shape("M32 45c-7-3-7 11 1 10z", skin)),
    `<ellipse cx="50" cy="47" rx="19" ry="22" fill="${skin}"/>`,
    pair(dot(38.5, 55, 3.6, "#d9534f44") + dot(41.5, 47.5, 2.2, INK) + line(pick(BROWS), INK)),
    whiskers ? WHISKERS[whiskers](hair) : "",
    line("M50 48l-2.5 6.5h4", INK, 1.2),
    line(pick(MOUTHS), INK),
    over,
  ]);
}
