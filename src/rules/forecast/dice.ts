/** Rolls one die of this many faces. */
export type Dice = (faces: number) => number;

/** Always shows the middle of the die, which gives the mean of a sum. */
export const averageDice: Dice = (faces) => (faces + 1) / 2;

/** Repeatable dice, by the sfc32 generator. The state is a typed array so that no roll allocates. */
export function seededDice(seed: number | string): Dice {
  const state = Int32Array.of(0, 0, 0, 1);
  const dice: Dice = (faces) => {
    const b = state[1] ?? 0;
    const c = state[2] ?? 0;
    const counter = state[3] ?? 0;
    const bits = ((state[0] ?? 0) + b + counter) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + bits;
    state[3] = counter + 1;
    return (((bits >>> 0) / 2 ** 32) * faces + 1) | 0;
  };
  // The trailing spaces stir the state, so that close seeds give unrelated dice.
  for (const letter of `${seed}${" ".repeat(16)}`) {
    state[0] = (state[0] ?? 0) ^ letter.charCodeAt(0);
    dice(1);
  }
  return dice;
}
