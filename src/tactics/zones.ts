import * as v from "valibot";
import { dataOf, FORMAT, readOrThrow, versioned } from "../storage/reading";
import { positionOf } from "../combat/snapshot";
import { ours, valueAt } from "../compat/documents";
import { findNeighbours, MAX_ZONES, setBorder, type Shape, type Zone, zoneAt } from "../rules/tactics";
import { uses } from "./settings";
import type { Point } from "../storage/tactics/encounter";
import { flagged, flagReader } from "../storage/flags";
import { same } from "../rules/same";

type Token = TokenDocument.Implementation;

/** The GM's edits to the zones that Regions make. They are kept on the Scene, for every fight there. */
const Edits = versioned({
  ignored: v.array(v.string()),
  entries: v.array(v.object({ zone: v.string(), total: v.number() })),
  borders: v.array(v.object({ a: v.string(), b: v.string(), open: v.boolean() })),
});

export const readEdits = flagReader("zones", Edits);

const NO_EDITS: v.InferOutput<typeof Edits> = { format: FORMAT, ignored: [], entries: [], borders: [] };

const editsOf = (scene: Scene.Implementation) => dataOf(readEdits(scene)) ?? NO_EDITS;

const REGION = "Region.";

export const isRegion = (zone: string) => zone.startsWith(REGION);

export const sceneOf = (combat: Combat.Implementation) =>
  combat.scene ?? combat.combatants.find(({ token }) => Boolean(token))?.token?.parent ?? null;

function drawnRegions(scene: Scene.Implementation | null) {
  // From Foundry 14 on, a spell's measured template is a Region too.
  const drawn = scene?.regions.filter((region) => !valueAt(region, "flags.core.MeasuredTemplate")) ?? [];
  return uses("Zones") ? drawn : [];
}

export const regionsLeftOut = (scene: Scene.Implementation | null) =>
  drawnRegions(scene)
    .slice(MAX_ZONES)
    .map(({ name }) => name);

export function regionsOf(scene: Scene.Implementation | null) {
  const regions = drawnRegions(scene).slice(0, MAX_ZONES);
  return regions.map(({ id, name, polygons }) => ({
    id: `${REGION}${id}`,
    name: name.trim().slice(0, 100),
    polygons: polygons.map(({ points }) => points),
    isZone: scene !== null && !editsOf(scene).ignored.includes(`${REGION}${id}`),
  }));
}

const shapesOf = (scene: Scene.Implementation | null) => regionsOf(scene).filter(({ isZone }) => isZone);

let lastFound = { shapes: new Array<Shape>(), neighbours: findNeighbours([]) };

/** Comparing borders is slow, and they seldom change. */
function neighboursOf(shapes: Shape[]) {
  if (!same(shapes, lastFound.shapes)) lastFound = { shapes, neighbours: findNeighbours(shapes) };
  return lastFound.neighbours;
}

export function zonesOf(scene: Scene.Implementation | null, shapes = shapesOf(scene)): Zone[] {
  if (!scene) return [];
  const { entries, borders } = editsOf(scene);
  const found = shapes.map(({ id, name }, index): Zone => {
    const entry = entries.find(({ zone }) => zone === id)?.total ?? null;
    return { id, name, neighbours: neighboursOf(shapes)[index]?.neighbours ?? [], entry };
  });
  const standing = borders.filter(({ a, b }) => [a, b].every((id) => shapes.some((shape) => shape.id === id)));
  return standing.reduce((zones, { a, b, open }) => setBorder(zones, a, b, open), found);
}

/** Keeps only where `zones` differ from the shapes, so the other borders still follow a redrawn Region. */
export async function saveZones(scene: Scene.Implementation, zones: readonly Zone[], ignored: string[]): Promise<void> {
  readOrThrow(readEdits(scene));
  const regions = regionsOf(scene);
  const wanted = (id: string) => zones.find((zone) => zone.id === id);
  const borders = neighboursOf(regions).flatMap(({ id: a, neighbours }) =>
    zones.flatMap(({ id: b }) => {
      const open = wanted(a)?.neighbours.includes(b);
      return a < b && open !== undefined && open !== neighbours.includes(b) ? { a, b, open } : [];
    }),
  );
  const entries = zones.flatMap(({ id, entry }) => (entry === null ? [] : { zone: id, total: entry }));
  await scene.update(flagged("zones", { format: FORMAT, ignored, entries, borders }), ours());
}

function centreOf({ width, height, parent }: Token, { x, y }: Point): Point {
  const square = parent?.grid.size ?? 0;
  return { x: x + (width * square) / 2, y: y + (height * square) / 2 };
}

/** Ours: a token is in the zone that holds its centre, whatever its elevation. */
export const zoneOfToken = (token: Token, at: Point = positionOf(token)) =>
  zoneAt(shapesOf(token.parent), centreOf(token, at));

/** How far we look for a place to stand, in squares each way. */
const SEARCH = 60;

/** The nearest square of a zone for a token to move to, and a free one if there is any. */
export function spotIn(zone: string, token: Token): Point | undefined {
  const { parent: scene } = token;
  const shapes = shapesOf(scene);
  if (!scene || !shapes.some(({ id }) => id === zone)) return undefined;
  const [from, square] = [positionOf(token), scene.grid.size];
  const offsets = Array.from({ length: 2 * SEARCH + 1 }, (_, index) => (index - SEARCH) * square);
  const spots = offsets.flatMap((dx) => offsets.map((dy) => ({ x: from.x + dx, y: from.y + dy })));
  const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
  const taken = scene.tokens.filter(({ hidden }) => !hidden).map(positionOf);
  const isInside = (spot: Point) => zoneAt(shapes, centreOf(token, spot)) === zone;
  spots.sort((a, b) => distance(a, from) - distance(b, from));
  const isFree = (spot: Point) => taken.every((other) => distance(spot, other) >= square);
  return spots.find((spot) => isInside(spot) && isFree(spot)) ?? spots.find(isInside);
}
