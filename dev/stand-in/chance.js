/** A seeded source of numbers in [0, 1), by a linear congruence. It also runs inside clients, so it stands alone. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
  };
}

export function chanceFrom(seed) {
  const random = seeded(seed);
  const below = (limit) => Math.floor(random() * limit);
  const pick = (list) => list[below(list.length)];
  return { below, pick, oneIn: (odds) => below(odds) === 0 };
}
