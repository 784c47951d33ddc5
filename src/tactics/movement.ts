import * as v from "valibot";
import { openHooks } from "../compat/versions";
import { standingOf } from "../rules/tactics";
import { uses } from "./settings";
import { withAdvantage } from "./next-roll";
import { send } from "./send";
import { situationOf } from "./state";
import { zoneOfToken } from "./zones";

const Movement = v.object({
  destination: v.object({ x: v.number(), y: v.number() }),
  passed: v.object({ waypoints: v.array(v.object({ action: v.optional(v.string()) })) }),
});

/** Gives whether Foundry may go on with the move. */
function onMove(token: TokenDocument.Implementation, { destination, passed }: v.InferOutput<typeof Movement>): boolean {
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
  openHooks.on("preMoveToken", (token, data) => {
    const movement = v.safeParse(Movement, data);
    if (!uses("Zones") || !movement.success) return true;
    return token instanceof TokenDocument.implementation ? onMove(token, movement.output) : true;
  });
}
