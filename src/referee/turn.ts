import * as v from "valibot";
import type { Sender } from "../rules/tact/commands";
import { Count, Id } from "../rules/tact/limits";
import { describe } from "../storage/reading";
import { mayEndTurn, moveInFoundry, TURN_MOVES } from "../combat/turn-moves";
import { DONE, refusal, type Reply, type Request } from "../socket/messages";
import { reportFailure } from "../socket/queue";
import { fightOf } from "../storage/fight";
import { playAsReferee } from "./run-command";

/** `round` and `row` are the turn as the sender saw it. */
const TurnCommand = v.strictObject({ move: v.picklist(TURN_MOVES), round: Count, row: v.nullable(Id) });

export async function handleTurnRequest(request: Request, by: Sender): Promise<Reply> {
  const parsed = v.safeParse(TurnCommand, request.command, { abortEarly: true });
  if (!parsed.success) return refusal("malformedCommand", describe(parsed.issues));
  const { move, round, row } = parsed.output;
  const [combat, user] = [game.combats.get(request.combat), game.users.get(by.userId)];
  // The turn has moved since the click, so moving it again would skip someone.
  if (combat?.round !== round || (combat.combatant?.id ?? null) !== row) return DONE;
  if (!by.isGM && !(move === "nextTurn" && user && mayEndTurn(combat, user))) return refusal("gmOnly");
  await moveInFoundry(combat, move);
  // Sync before replying, so that a macro that awaits the move sees what it set off.
  if (fightOf(combat)) await playAsReferee(combat, { type: "sync" }).catch(reportFailure);
  return DONE;
}
