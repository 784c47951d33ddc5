import { fightOf } from "../../../foundry/storage/fight";
import { ours, valueAt } from "../../../host/documents";
import { openHooks } from "../../../host/versions";
import { overview, standingOf, type State, type TacticsEvent } from "../../../rules/tactics";
import { idOfRow, rowOf } from "../characters";
import { keepsOrder, stateOf } from "../state";

type Combat = Combat.Implementation;

export const isMirrored = (options: object) => valueAt(options, "tact.mirrored") === true;

function turnOf(combat: Combat, state: State): number | null {
  const acts = (row: Combatant.Implementation | null | undefined) => row && standingOf(state, idOfRow(row))?.acting;
  if (!overview(state).acting) return null;
  const turn = acts(combat.combatant) ? combat.turn : combat.turns.findIndex(acts);
  return turn === -1 ? null : turn;
}

/**
 * Shows a Phased or Popcorn encounter's round and turn in the Combat, where other trackers read them.
 * Foundry's own turn events are kept off, since they would fire for every row that is jumped over.
 */
export async function showOrder(combat: Combat): Promise<void> {
  const state = keepsOrder(combat) && combat.started ? stateOf(combat) : undefined;
  if (!state || state.encounter.round === 0) return;
  const data = { round: state.encounter.round, turn: turnOf(combat, state) };
  const rounds = data.round - combat.round;
  if (rounds === 0 && data.turn === combat.turn) return;
  const time = { direction: rounds < 0 ? -1 : 1, worldTime: { delta: rounds * CONFIG.time.roundTime } };
  const options: ReturnType<typeof ours> = Object.assign(ours({ mirrored: true }), time, { turnEvents: false });
  openHooks.callAll(rounds === 0 ? "combatTurn" : "combatRound", combat, data, options);
  await combat.update(data, options);
}

/** Initiative belongs to TACT's slot, so the members of a group go one after another. */
export async function shareInitiative(combat: Combat): Promise<void> {
  const slots = fightOf(combat)?.slots ?? [];
  const updates = slots.flatMap(({ id, leader }) => {
    const initiative =
      combat.combatants.get(leader ?? "")?.initiative ?? slots.find((slot) => slot.id === leader)?.initiative;
    const row = combat.combatants.get(id);
    return row && typeof initiative === "number" && row.initiative !== initiative ? { _id: id, initiative } : [];
  });
  if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates, ours());
}

const HOST_EVENTS = {
  turnStarted: ["_onStartTurn", "turnStart"],
  turnEnded: ["_onEndTurn", "turnEnd"],
  roundStarted: ["_onStartRound", "roundStart"],
  roundEnded: ["_onEndRound", "roundEnd"],
} as const;

/** For methods that are protected, or that only Foundry 14 has. */
async function callOn(target: unknown, name: string, ...args: unknown[]): Promise<void> {
  const method = target instanceof Object ? valueAt(target, name) : undefined;
  if (typeof method === "function") await Reflect.apply(method, target, args);
}

/** Tells the game system, and Foundry 14's expiring effects, of just the turns that were really taken. */
export async function fireTurnEvents(combat: Combat, events: readonly TacticsEvent[]): Promise<void> {
  for (const event of keepsOrder(combat) ? events : []) {
    if (!("round" in event)) continue;
    const [method, expiry] = HOST_EVENTS[event.type];
    const context = { round: event.round, skipped: false };
    // Someone who has been replaced ends their turn in the row that was theirs.
    const combatant = "slot" in event ? (rowOf(combat, event.character) ?? combat.combatants.get(event.slot)) : null;
    if (combatant === undefined) continue;
    const args = combatant ? [combatant, { ...context, turn: combat.turns.indexOf(combatant) }] : [context];
    await callOn(combat, method, ...args);
    await callOn(valueAt(ActiveEffect, "registry"), "refresh", expiry, { ...context, combat, combatant });
  }
}
