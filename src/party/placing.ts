import { offsetsAround } from "../combat/free-space";
import { positionOf } from "../combat/snapshot";
import { levelInView, levelOf } from "../compat/versions/movement";

type Token = TokenDocument.Implementation;

interface Point {
  x: number;
  y: number;
}

const TOKENS_PER_ROW = 5;

/** Spaces in rows from the scene's top left corner, where a token reveals least of the map. */
const cornerSpaces = ({ dimensions: { sceneX, sceneY, size } }: Scene.Implementation, length: number): Point[] =>
  Array.from({ length }, (_, index) => ({
    x: sceneX + (index % TOKENS_PER_ROW) * size,
    y: sceneY + Math.floor(index / TOKENS_PER_ROW) * size,
  }));

/** The spaces on the map that can be walked to from a token, nearest first. Those round a corner come last. */
function spacesAround(scene: Scene.Implementation, token: Token): Point[] {
  const at = positionOf(token);
  const { x: left, y: top, width, height } = scene.dimensions.sceneRect;
  const half = scene.grid.size / 2;
  const origin = { x: at.x + half, y: at.y + half };
  const isBehindWall = ({ x, y }: Point) =>
    token.object?.checkCollision({ x: origin.x + x, y: origin.y + y }, { origin, type: "move", mode: "any" }) === true;
  return offsetsAround(token, scene, at)
    .map((offset) => ({ ...offset, isHidden: isBehindWall(offset) }))
    .sort((a, b) => Number(a.isHidden) - Number(b.isHidden) || Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))
    .map(({ x, y }) => ({ x: Math.round(at.x + x), y: Math.round(at.y + y) }))
    .filter(({ x, y }) => x + half > left && y + half > top && x + half < left + width && y + half < top + height);
}

/** Makes a linked token for each actor, in the nearest free space to the token that it is to be `beside`. */
export async function placeTokens(
  scene: Scene.Implementation,
  wanted: readonly { actor: Actor.Implementation; beside: Token | undefined }[],
): Promise<Token[]> {
  if (wanted.length === 0) return [];
  const { size } = scene.grid;
  const taken = scene.tokens.map((token) => ({ x: token._source.x, y: token._source.y, ...token.getSize() }));
  const covers = (start: number, length: number, at: number) => at + size / 2 > start && at + size / 2 < start + length;
  const isFree = ({ x, y }: Point) => !taken.some((box) => covers(box.x, box.width, x) && covers(box.y, box.height, y));
  const spaces = new Map(
    [...new Set(wanted.map(({ beside }) => beside))].map((token) => [
      token,
      token ? spacesAround(scene, token) : cornerSpaces(scene, wanted.length + taken.length),
    ]),
  );
  const data = wanted.map(async ({ actor, beside }) => {
    // In a full room they share the token's space, rather than appear behind a wall.
    const space = spaces.get(beside)?.find(isFree) ?? { x: beside?.x ?? 0, y: beside?.y ?? 0 };
    taken.push({ ...space, width: size, height: size });
    const height = beside ? { elevation: beside.elevation, ...levelOf(beside) } : levelInView(scene);
    return (await actor.getTokenDocument({ ...space, ...height, actorLink: true })).toObject();
  });
  return scene.createEmbeddedDocuments("Token", await Promise.all(data));
}
