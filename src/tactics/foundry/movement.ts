import { me } from "../../foundry/lookup";
import { isOurs, valueAt } from "../../host/documents";
import { standingOf } from "../../rules/tactics";
import { uses } from "../settings";
import { send } from "./send";
import { situationOf } from "./state";
import { zoneOfToken } from "./zones";

/** Dragging a token into another zone is a Hustle, so the referee makes the move if the rules allow it. */
export function guardMovement(): void {
  Hooks.on("preMoveToken", (token, { destination, passed }, options) => {
    const isPlaced = me().isGM && valueAt(passed.waypoints.at(-1) ?? {}, "action") === "displace";
    if (!uses("Zones") || isOurs(options) || isPlaced) return true;
    const { combat, id, state } = situationOf(token.uuid);
    const [standing, zone] = [standingOf(state, id), zoneOfToken(token, destination)];
    if (!combat?.started || !standing?.zone || zone === null || zone === standing.zone) return true;
    // Out of turn, the GM is only moving a piece.
    if (me().isGM && !standing.acting) return true;
    void send(combat.id, { type: "hustle", character: id, zone }, { x: destination.x, y: destination.y });
    return false;
  });
}
