/** T9: what may become of the tapped-out, from the worst roll to the best. None of them kills. */
export const FATES = [
  "captured",
  "maimed",
  "scarred",
  "robbed",
  "disarmed",
  "battered",
  "shaken",
  "indebted",
  "fled",
  "hid",
] as const;

export const FATE_DIE = FATES.length;

export function fateFor(die: number): (typeof FATES)[number] {
  const fate = FATES[die - 1];
  if (!fate) throw new RangeError(`A d${FATE_DIE} cannot show ${die}.`);
  return fate;
}
