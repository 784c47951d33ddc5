const HEX_RATIO = 2 / Math.sqrt(3);

/** `scene.grid` once prepared. Coordinates are a point `{ x, y }` or an offset `{ i, j }`, row first. */
class BaseGrid {
  constructor(config) {
    Object.assign(this, config, { sizeX: config.size, sizeY: config.size });
  }

  get isGridless() {
    return this instanceof GridlessGrid;
  }

  get isSquare() {
    return this instanceof SquareGrid;
  }

  get isHexagonal() {
    return this instanceof HexagonalGrid;
  }

  getOffset(coords) {
    return "i" in coords ? { i: coords.i, j: coords.j } : this._offsetAt(coords);
  }

  getCenterPoint(coords) {
    return this._centerOf(this.getOffset(coords));
  }

  getTopLeftPoint(coords) {
    const { x, y } = this.getCenterPoint(coords);
    return { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  getAdjacentOffsets(coords) {
    return around(this.getOffset(coords));
  }
}

const around = ({ i, j }) =>
  [-1, 0, 1].flatMap((di) => [-1, 0, 1].flatMap((dj) => (di || dj ? { i: i + di, j: j + dj } : [])));

const between = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

class GridlessGrid extends BaseGrid {
  _offsetAt({ x, y }) {
    return { i: Math.floor(y), j: Math.floor(x) };
  }

  getCenterPoint(coords) {
    return "i" in coords ? { x: coords.j, y: coords.i } : { x: coords.x, y: coords.y };
  }

  getTopLeftPoint(coords) {
    return this.getCenterPoint(coords);
  }

  getAdjacentOffsets() {
    return [];
  }
}

class SquareGrid extends BaseGrid {
  _offsetAt({ x, y }) {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  _centerOf({ i, j }) {
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }
}

/** `size` is the distance between the centres of neighbours. Where the first hex lies is a guess. */
class HexagonalGrid extends BaseGrid {
  constructor(config) {
    super(config);
    const { HEXEVENR, HEXODDQ, HEXEVENQ } = CONST.GRID_TYPES;
    this.columns = [HEXODDQ, HEXEVENQ].includes(this.type);
    this.even = [HEXEVENR, HEXEVENQ].includes(this.type);
    this[this.columns ? "sizeX" : "sizeY"] *= HEX_RATIO;
  }

  _centerOf({ i, j }) {
    const [line, place] = this.columns ? [j, i] : [i, j];
    const across = (0.75 * line + 0.5) * this.size * HEX_RATIO;
    const along = (place + ((line % 2 === 0) === this.even ? 0.5 : 0)) * this.size;
    return this.columns ? { x: across, y: along } : { x: along, y: across };
  }

  _offsetAt(point) {
    const [height, width] = this.columns ? [this.sizeY, 0.75 * this.sizeX] : [0.75 * this.sizeY, this.sizeX];
    const near = { i: Math.floor(point.y / height), j: Math.floor(point.x / width) };
    const distanceTo = (offset) => between(this._centerOf(offset), point);
    return [near, ...around(near)].sort((a, b) => distanceTo(a) - distanceTo(b))[0];
  }

  getAdjacentOffsets(coords) {
    const center = this.getCenterPoint(coords);
    return super
      .getAdjacentOffsets(coords)
      .filter((offset) => between(this._centerOf(offset), center) < 1.1 * this.size);
  }
}

export const createGrid = (config) => new ([GridlessGrid, SquareGrid][config.type] ?? HexagonalGrid)(config);
