import { refreshExpiry } from "./effect-expiry.js";

/** Every event between two states, in order. A turn that is jumped over still starts and ends, as `skipped`. */
function* eventsBetween(combat, previous, current) {
  const { turns } = combat;
  const leaver = combat.combatants.get(previous.combatantId);
  const sameRound = previous.round === current.round;
  const sameTurn = sameRound && previous.turn === current.turn;
  const forward = current.round > previous.round || (sameRound && (current.turn ?? Infinity) > (previous.turn ?? -1));
  if (!forward && !(sameTurn && previous.combatantId !== current.combatantId)) return;

  if (leaver && previous.round)
    yield ["EndTurn", leaver, { round: previous.round, turn: previous.turn, skipped: false }];
  for (let round = previous.round; round <= current.round; round++) {
    const [isFirst, isLast] = [round === previous.round, round === current.round];
    if (!isFirst) yield ["StartRound", { round, skipped: !isLast }];
    if (!round) continue;
    const end = isLast ? Math.min(current.turn ?? 0, turns.length) : turns.length;
    for (let turn = isFirst ? (previous.turn ?? -1) + 1 : 0; turn < end; turn++) {
      for (const event of ["StartTurn", "EndTurn"]) yield [event, turns[turn], { round, turn, skipped: true }];
    }
    if (!isLast) yield ["EndRound", { round, skipped: !isFirst }];
  }
  const arriver = combat.combatants.get(current.combatantId);
  if (arriver) yield ["StartTurn", arriver, { round: current.round, turn: current.turn, skipped: false }];
}

const EXPIRY_EVENTS = { StartTurn: "turnStart", EndTurn: "turnEnd", StartRound: "roundStart", EndRound: "roundEnd" };

export async function runTurnEvents(combat, previous, current) {
  if (!previous.round) await refreshExpiry("combatStart", { combat });
  for (const [event, ...args] of [...eventsBetween(combat, previous, current)]) {
    await combat[`_on${event}`](...args);
    const combatant = args.length > 1 ? args[0] : undefined;
    if (event === "StartTurn") await combatant.token?.clearMovementHistory();
    await refreshExpiry(EXPIRY_EVENTS[event], { ...args.at(-1), combat, combatant });
  }
}
