import type { Movement } from "../compat/versions/movement";
import { standingOf } from "../rules/tactics";
import { uses } from "./settings";
import { withAdvantage } from "./next-roll";
import { send } from "./send";
import { situationOf } from "./state";
import { zoneOfToken } from "./zones";

/** Gives whether Foundry may go on with the move. */
function onMove(token: TokenDocument.Implementation, { destination, passed }: Movement): boolean {
  const { combat, id, state } = situationOf(token.uuid);
  const [standing, zone] = [standingOf(state, id), zoneOfToken(token, destination)];
  if (!combat?.started || !standing?.zone || zone === null || zone === standing.zone) return true;
  // Not a Hustle: the GM moving a token out of turn, or the referee's own move.
  if (game.user.isGM && (!standing.acting || passed.waypoints.at(-1)?.action === "displace")) return true;
  const rolls = state.encounter.zones.some((each) => each.id === zone && each.entry !== null);
  void send(combat.id, { type: "hustle", character: id, zone, ...withAdvantage(id, rolls) }, destination);
  return false;
}

/** Dragging a token into another zone is a Hustle, so the referee makes the move if the rules allow it. */
export function guardMovement(): void {
  Hooks.on("preMoveToken", (token, movement) => !uses("Zones") || onMove(token, movement));
}
