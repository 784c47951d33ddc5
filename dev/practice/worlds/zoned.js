const GRID = 100;

export const square = (column, row) => ({ x: column * GRID, y: row * GRID });

/** Numbered copies of a sample, one on each square. */
export const copies = (sample, ...squares) => ({
  sample,
  tokens: squares.map(([column, row], index) => ({ name: `${sample} ${index + 1}`, ...square(column, row) })),
});

export const zone = (name, color, column, row, columns, rows) => ({
  ...{ name, color },
  shapes: [{ type: "rectangle", ...square(column, row), width: columns * GRID, height: rows * GRID }],
});

/** A bare map, with nobody on it until Tactics adds its samples. */
export const bareMap = (name, tryFirst) => ({
  scene: {
    name,
    width: 11 * GRID,
    height: 7 * GRID,
    padding: 0,
    backgroundColor: "#4b4a52",
    flags: { world: { tryFirst } },
  },
  walls: [],
  cast: [],
});
