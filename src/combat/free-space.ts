import { tokenFrom } from "../compat/documents";
import { type Position, sameLevel } from "../rules/tact/steps";
import type { ActorState } from "../rules/tact/snapshot";
import { positionOf } from "./snapshot";

type Token = TokenDocument.Implementation;

interface Point {
  x: number;
  y: number;
}

/** About seven squares in every direction. If they are all taken, the replacement stays where it is. */
const MOST_SPACES = 225;

/** As a fraction of a grid space. The boxes around neighbouring hexes overlap by a quarter. */
const ALLOWED_OVERLAP = 0.3;

const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

const distance = (a: Point, b: Point) => Math.round(Math.hypot(a.x - b.x, a.y - b.y));

const isInside = ({ x, y }: Point, area: Point & { width: number; height: number }) =>
  x > area.x && y > area.y && x < area.x + area.width && y < area.y + area.height;

function boxOf(token: Token, { x, y }: Point) {
  const { width, height } = token.getSize();
  return { x: x + width / 2, y: y + height / 2, width, height };
}

/** How far each space is from the corpse's, for those that can be walked to from there. */
export function offsetsAround(corpse: Token, { grid }: Scene.Implementation, at: Point): Point[] {
  const start = grid.getCenterPoint({ x: at.x + grid.sizeX / 2, y: at.y + grid.sizeY / 2 });
  const neighbours = (point: Point) =>
    grid.isGridless
      ? STEPS.map(({ x, y }) => ({ x: point.x + x * grid.size, y: point.y + y * grid.size }))
      : grid.getAdjacentOffsets(point).map((offset) => grid.getCenterPoint(offset));
  const keyOf = ({ x, y }: Point) => `${Math.round(x)},${Math.round(y)}`;
  const reached = new Map<string, Point>([[keyOf(start), start]]);
  for (const origin of reached.values()) {
    if (reached.size >= MOST_SPACES) break;
    for (const next of neighbours(origin)) {
      // Walls are known only for the scene that this client is viewing.
      if (reached.has(keyOf(next)) || corpse.object?.checkCollision(next, { origin, type: "move", mode: "any" }))
        continue;
      reached.set(keyOf(next), next);
    }
  }
  return [...reached.values()].map(({ x, y }) => ({ x: x - start.x, y: y - start.y }));
}

/** R10. Of spaces that are equally near the corpse, it gives the one nearest to the newcomer. */
export function freeSpaceBeside(corpseId: string, newcomerId: string, actorStates: ReadonlyMap<string, ActorState>) {
  const [corpse, newcomer] = [tokenFrom(corpseId), tokenFrom(newcomerId)];
  const [at, scene] = [actorStates.get(corpseId)?.position, corpse?.parent];
  if (!corpse || !newcomer || !at || !scene) return undefined;

  const placeOf = (token: Token) => actorStates.get(token.uuid)?.position ?? positionOf(token);
  const currentBox = (token: Token) => boxOf(token, placeOf(token));
  const [fallen, waiting] = [currentBox(corpse), currentBox(newcomer)];
  const taken = scene.tokens.filter((token) => token !== newcomer && sameLevel(placeOf(token), at)).map(currentBox);
  const slack = ALLOWED_OVERLAP * scene.grid.size;
  // The padding around a map is used only for someone who fell there.
  const { rect, sceneRect } = scene.dimensions;
  const bounds = isInside(fallen, sceneRect) ? sceneRect : rect;
  const isFree = (box: ReturnType<typeof boxOf>) =>
    isInside(box, bounds) &&
    taken.every(
      (other) =>
        Math.abs(other.x - box.x) >= (other.width + box.width) / 2 - slack ||
        Math.abs(other.y - box.y) >= (other.height + box.height) / 2 - slack,
    );
  const spaces = offsetsAround(corpse, scene, at)
    .map(({ x, y }): Position => ({ ...at, x: Math.round(at.x + x), y: Math.round(at.y + y) }))
    .map((position) => ({ position, box: boxOf(newcomer, position) }))
    .filter(({ box }) => isFree(box))
    .sort(
      (a, b) =>
        distance(a.box, fallen) - distance(b.box, fallen) || distance(a.box, waiting) - distance(b.box, waiting),
    );
  return spaces[0]?.position;
}
