import { clamp } from "./roll";

export interface Point {
  x: number;
  y: number;
}

/** Each polygon is a flat list, x then y. One that lies inside another is a hole. */
export interface Shape {
  id: string;
  polygons: readonly (readonly number[])[];
}

type Edge = readonly [Point, Point];
type Outline = ReturnType<typeof outline>;

const MAX_SAMPLES = 2000;
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const along = ([a, b]: Edge, part: number) => ({ x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part });

function outline({ id, polygons }: Shape) {
  const edges = polygons.flatMap((flat) => {
    const corners = flat.flatMap((y, index) => (index % 2 ? [{ x: flat[index - 1] ?? 0, y }] : []));
    return corners.map((corner, index): Edge => [corners.at(index - 1) ?? corner, corner]);
  });
  const span = (axis: keyof Point) => ({
    min: edges.reduce((min, [corner]) => Math.min(min, corner[axis]), Infinity),
    max: edges.reduce((max, [corner]) => Math.max(max, corner[axis]), -Infinity),
  });
  return { id, edges, x: span("x"), y: span("y") };
}

const contains = ({ edges }: Outline, { x, y }: Point) =>
  edges.filter(([a, b]) => a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x)).length % 2 === 1;

function distanceToEdge(point: Point, [a, b]: Edge) {
  const part = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / (distance(a, b) ** 2 || 1);
  return distance(point, along([a, b], clamp(part, 0, 1)));
}

const touches = (shape: Outline, point: Point, tolerance: number) =>
  (["x", "y"] as const).every(
    (axis) => point[axis] >= shape[axis].min - tolerance && point[axis] <= shape[axis].max + tolerance,
  ) &&
  (shape.edges.some((edge) => distanceToEdge(point, edge) <= tolerance) || contains(shape, point));

/** Points along a shape's border, each with the length that it stands for. */
function samplesOf({ edges }: Outline, tolerance: number) {
  const perimeter = edges.reduce((sum, edge) => sum + distance(...edge), 0);
  const spacing = Math.max(tolerance, perimeter / MAX_SAMPLES);
  return edges.flatMap((edge) => {
    const count = Math.ceil(distance(...edge) / spacing);
    const length = distance(...edge) / count;
    return Array.from({ length: count }, (_, index) => ({ point: along(edge, (index + 0.5) / count), length }));
  });
}

/**
 * Ours: zones are neighbours when they overlap or share a stretch of border; a corner is not enough.
 * `tolerance` (at least 1) is the widest gap that still counts as a border, and a stretch is over four times that.
 */
export function findNeighbours(shapes: readonly Shape[], tolerance = 10): { id: string; neighbours: string[] }[] {
  const gap = Math.max(1, tolerance);
  const zones = shapes.map(outline).map((zone) => ({ ...zone, samples: samplesOf(zone, gap) }));
  const borders = (a: (typeof zones)[number], b: Outline) =>
    a.samples.reduce((sum, { point, length }) => sum + (touches(b, point, gap) ? length : 0), 0) > 4 * gap;
  return zones.map((a) => ({
    id: a.id,
    neighbours: zones.filter((b) => a !== b && (borders(a, b) || borders(b, a))).map(({ id }) => id),
  }));
}

/** Ours: where zones overlap, a point is in the smaller. */
export function zoneAt(shapes: readonly Shape[], point: Point): string | null {
  const size = ({ x, y }: Outline) => (x.max - x.min) * (y.max - y.min);
  const around = shapes.map(outline).filter((zone) => contains(zone, point));
  return around.sort((a, b) => size(a) - size(b))[0]?.id ?? null;
}
