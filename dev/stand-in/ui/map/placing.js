import { clamp } from "../applications/dom.js";
import { viewOf } from "./ground.js";

const overlaps = (a, b, square) =>
  a.x < b.x + b.width * square &&
  b.x < a.x + a.width * square &&
  a.y < b.y + b.height * square &&
  b.y < a.y + a.height * square;

/** The corner of the square that holds `point`, moved so that the whole token is on the map. */
function squareAt(view, point, { width, height }) {
  const snap = (at, start, length, squares) =>
    start + clamp(Math.floor((at - start) / view.square), 0, length / view.square - squares) * view.square;
  return { x: snap(point.x, view.x, view.width, width), y: snap(point.y, view.y, view.height, height) };
}

/** The free square nearest the middle of the map, or the middle if there is none. */
function freeSquare(scene, token) {
  const view = viewOf(scene);
  const middle = squareAt(view, { x: view.x + view.width / 2, y: view.y + view.height / 2 }, token);
  const squares = [];
  for (let y = view.y; y < view.y + view.height; y += view.square) {
    for (let x = view.x; x < view.x + view.width; x += view.square) squares.push(squareAt(view, { x, y }, token));
  }
  const distance = ({ x, y }) => Math.hypot(x - middle.x, y - middle.y);
  const isFree = (corner) =>
    !scene.tokens.some((other) =>
      overlaps({ ...corner, width: token.width, height: token.height }, other, view.square),
    );
  return squares.sort((a, b) => distance(a) - distance(b)).find(isFree) ?? middle;
}

/** Makes a token for an actor, at `point` or else on a free square. */
export async function placeActor(actor, point) {
  const { scene } = canvas;
  if (!scene) return void ui.notifications.warn("There is no map to put a token on.");
  if (!game.user.can("TOKEN_CREATE") || !actor.isOwner) {
    return void ui.notifications.warn("You do not have permission to put this actor on the map.");
  }
  const token = await actor.getTokenDocument();
  const corner = point ? squareAt(viewOf(scene), point, token) : freeSquare(scene, token);
  const [placed] = await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), ...corner }]);
  return placed;
}
