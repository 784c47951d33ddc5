import { warnDeprecated } from "../host.js";

const side = (a, b, point) => Math.sign((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x));

export function blocks(wall, from, to) {
  if (!wall.move || (wall.door && wall.ds === CONST.WALL_DOOR_STATES.OPEN)) return false;
  const [a, b] = [0, 2].map((i) => ({ x: wall.c[i], y: wall.c[i + 1] }));
  const start = side(a, b, from);
  return start !== 0 && start !== side(a, b, to) && side(from, to, a) !== side(from, to, b);
}

/** The last whole step of a straight walk that no wall cuts off, or `to` itself. */
function walk(token, from, to) {
  const steps = Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / token.parent.grid.size);
  const along = (step, axis) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  const at = (step) => ({ ...to, x: along(step, "x"), y: along(step, "y") });
  for (let step = 1; step <= steps; step++) {
    const ends = [from, at(step)].map((position) => token.getCenterPoint(position));
    if (token.parent.walls.some((wall) => blocks(wall, ...ends))) return at(step - 1);
  }
  return to;
}

/** Where an update really takes a token, or null if it asks for no movement. */
export function constrainMovement(token, changes, options) {
  const origin = { x: token.x, y: token.y, elevation: token.elevation };
  if (Object.keys(origin).every((key) => (changes[key] ?? origin[key]) === origin[key])) return null;
  if ("teleport" in options) warnDeprecated("the teleport option", 'a waypoint whose action is "displace"');
  const { waypoints = [changes], constrainOptions, method = "api" } = options.movement?.[token.id] ?? {};
  let action = options.teleport ? "displace" : (token.movementAction ?? CONFIG.Token.movement.defaultAction);
  let destination = origin;
  const passed = [];
  for (const waypoint of waypoints) {
    action = waypoint.action ?? action;
    const config = CONFIG.Token.movement.actions[action];
    if (!config) throw new Error(`Invalid movement action "${action}".`);
    const { x = destination.x, y = destination.y, elevation = destination.elevation } = waypoint;
    const wanted = { x, y, elevation };
    destination = constrainOptions?.ignoreWalls || !config.walls ? wanted : walk(token, destination, wanted);
    passed.push({ ...destination, action });
    if (destination !== wanted)
      return { origin, destination, method, constrained: true, passed: { waypoints: passed } };
  }
  return { origin, destination, method, constrained: false, passed: { waypoints: passed } };
}

/** 14's `Scene#moveTokens`. Resolves to whether each token, by id, reached its last waypoint. */
export async function moveTokens(instructions, { constrainOptions, method = "api", ...options } = {}) {
  const [updates, movement] = [[], {}];
  for (const [_id, { destination, waypoints = [destination], ...own }] of Object.entries(instructions)) {
    const { x, y, elevation, level } = Object.assign(this.tokens.get(_id, { strict: true }).toObject(), ...waypoints);
    updates.push({ _id, x, y, elevation, level });
    movement[_id] = { waypoints, constrainOptions, method, ...own };
  }
  await this.updateEmbeddedDocuments("Token", updates, { ...options, movement });
  const arrived = ({ _id, x, y }) => this.tokens.get(_id).x === x && this.tokens.get(_id).y === y;
  return Object.fromEntries(updates.map((update) => [update._id, arrived(update)]));
}
