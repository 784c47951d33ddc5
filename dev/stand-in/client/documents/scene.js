import { createGrid } from "../canvas/grid.js";
import { EmbeddedCollectionField } from "../data/document-fields.js";
import { host } from "../host.js";
import { Document } from "./document.js";
import { filed, flag, group, identity, integer, list, name, number, object, text } from "./schema.js";

export class Scene extends Document {
  static documentName = "Scene";

  static defineSchema() {
    return {
      ...identity(),
      ...filed(),
      active: flag(),
      navigation: flag(true),
      width: integer(2000),
      height: integer(1400),
      padding: number(),
      background: object(),
      backgroundColor: text("#999999"),
      tokenVision: flag(),
      grid: group({ type: integer(1), size: integer(100), distance: number(5), units: text("ft") }),
      tokens: new EmbeddedCollectionField("Token"),
      walls: new EmbeddedCollectionField("Wall"),
      regions: new EmbeddedCollectionField("Region"),
    };
  }

  prepareBaseData() {
    this.grid = createGrid(this._source.grid);
  }

  get isView() {
    return canvas.scene === this;
  }

  get dimensions() {
    const { size, distance } = this.grid;
    const [sceneX, sceneY] = [this.width, this.height].map(
      (length) => Math.ceil((length * this.padding) / size) * size,
    );
    const [width, height] = [this.width + 2 * sceneX, this.height + 2 * sceneY];
    const sceneRect = { x: sceneX, y: sceneY, width: this.width, height: this.height };
    const inner = { sceneX, sceneY, sceneWidth: this.width, sceneHeight: this.height, sceneRect };
    return { width, height, size, distance, rect: { x: 0, y: 0, width, height }, ...inner };
  }

  async activate() {
    await this.update({ active: true });
    return this;
  }

  async view() {
    if (!this.isView) canvas.draw(this);
    return this;
  }

  _onCreate(...args) {
    super._onCreate(...args);
    if (this.active) this.view();
  }

  _onUpdate(changed, ...args) {
    super._onUpdate(changed, ...args);
    if (changed.active) this.view();
    else if (this.isView && ["tokens", "grid", "width", "height"].some((key) => key in changed)) canvas.draw(this);
  }

  _onDelete(...args) {
    super._onDelete(...args);
    if (this.isView) canvas.draw(null);
  }
}

export class WallDocument extends Document {
  static documentName = "Wall";

  static defineSchema() {
    const senses = { move: integer(20), sight: integer(20), light: integer(20), sound: integer(20) };
    return { ...identity(), ...senses, c: list(integer()), door: integer(), ds: integer() };
  }
}

/** A point in a shape's own frame, where the shape is not rotated and its `x` and `y` are 0. */
function localPoint({ x, y, rotation = 0 }, point) {
  const [sin, cos] = [Math.sin, Math.cos].map((ratio) => ratio((rotation * Math.PI) / 180));
  return [(point.x - x) * cos + (point.y - y) * sin, (point.y - y) * cos - (point.x - x) * sin];
}

const SHAPES = {
  rectangle(shape, point) {
    // 13 turns a rectangle about its centre, and 14 about its origin.
    const [dx, dy] = host.version >= 14 ? [0, 0] : [shape.width / 2, shape.height / 2];
    const [x, y] = localPoint({ ...shape, x: shape.x + dx, y: shape.y + dy }, point);
    return x + dx >= 0 && y + dy >= 0 && x + dx < shape.width && y + dy < shape.height;
  },
  circle: (shape, point) => Math.hypot(...localPoint(shape, point)) <= shape.radius,
  ellipse(shape, point) {
    const [x, y] = localPoint(shape, point);
    return Math.hypot(x / shape.radiusX, y / shape.radiusY) <= 1;
  },
  polygon({ points }, { x, y }) {
    let inside = false;
    for (let i = 0; i < points.length; i += 2) {
      const [ax, ay, bx, by] = [points.at(i - 2), points.at(i - 1), points[i], points[i + 1]];
      if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) inside = !inside;
    }
    return inside;
  },
};

const ELLIPSE_CORNERS = 32;

/** A shape's corners, as x then y. */
function cornersOf(shape) {
  const { type, x, y, width, height, radius, radiusX = radius, radiusY = radius, rotation = 0 } = shape;
  if (type === "polygon") return [...shape.points];
  if (rotation || !SHAPES[type]) throw new Error(`The stand-in has no polygon for a turned or unknown "${type}".`);
  if (type === "rectangle") return [x, y, x + width, y, x + width, y + height, x, y + height];
  const angles = Array.from({ length: ELLIPSE_CORNERS }, (_, index) => (2 * Math.PI * index) / ELLIPSE_CORNERS);
  return angles.flatMap((angle) => [x + radiusX * Math.cos(angle), y + radiusY * Math.sin(angle)]);
}

export class RegionDocument extends Document {
  static documentName = "Region";

  static defineSchema() {
    return {
      ...identity(),
      name: name(),
      color: text("#4488cc"),
      shapes: list(object()),
      elevation: group({ bottom: number(null), top: number(null) }),
      visibility: integer(),
      locked: flag(),
    };
  }

  get tokens() {
    return new Set(this.parent.tokens.filter((token) => token.testInsideRegion(this)));
  }

  /** Foundry picks a random spot in the region. This takes the first corner of its first shape. */
  async teleportToken(token) {
    const [x, y] = cornersOf(this.shapes[0]).map(Math.round);
    if (token.parent === this.parent) {
      await token.move({ x, y, action: "displace" });
      return token;
    }
    const keepId = host.switches.teleportKeepsTokenId && !this.parent.tokens.has(token.id);
    const data = [{ ...token.toObject(), x, y }];
    const [created] = await this.parent.createEmbeddedDocuments("Token", data, { keepId });
    await token.delete({ replacements: { [token.id]: created.uuid } });
    return created;
  }

  /** One for each shape, holes included. Foundry would also merge shapes that overlap. */
  get polygons() {
    return this.shapes.map((shape) => ({ points: cornersOf(shape) }));
  }

  testPoint(point) {
    const { bottom, top } = this.elevation;
    // A point with no elevation is in no region.
    if (!(point.elevation >= (bottom ?? -Infinity) && point.elevation <= (top ?? Infinity))) return false;
    const topmost = this.shapes.findLast((shape) => {
      if (!SHAPES[shape.type]) throw new Error(`The stand-in does not model the shape "${shape.type}".`);
      return SHAPES[shape.type](shape, point);
    });
    return !!topmost && !topmost.hole;
  }
}
