import { fightOf } from "../../storage/fight";
import { ours, valueAt, withoutTurnEvents } from "../../compat/documents";
import { type Encounter, overview, standingOf, type State, type TacticsEvent } from "../../rules/tactics";
import { idOfRow } from "../../tactics/characters";
import { keepsOrder, stateOf, stateWith } from "../../tactics/state";
import { fireTurnEvent } from "./turn-events";
import { openHooks } from "../../compat/versions";

type Combat = Combat.Implementation;

export const isMirrored = (options: object) => valueAt(options, "tact.mirrored") === true;

/** Foundry leaves this hook out of a write that has its turn events off. */
export function emitTurnChange(combat: Combat): void {
  Hooks.callAll("combatTurnChange", combat, combat.previous ?? combat.current, combat.current);
}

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
  // The types leave out a turn that nobody has.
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

/** When an encounter returns to standard initiative with no current turn, gives it to the first who has not acted. */
export async function handBackTurn(combat: Combat, encounter: Encounter): Promise<void> {
  if (encounter.rounds.type === "standard" || keepsOrder(combat) || !combat.started || combat.turn !== null) return;
  const state = stateWith(combat, encounter);
  const isWaiting = (row: Combatant.Implementation) => {
    const standing = standingOf(state, idOfRow(row));
    return !row.isDefeated && !standing?.defeated && !standing?.acted;
  };
  const turn = Math.max(0, combat.turns.findIndex(isWaiting));
  const row = combat.turns[turn];
  if (!row) return;
  await combat.update({ turn }, withoutTurnEvents());
  emitTurnChange(combat);
  if (isWaiting(row))
    await fireTurnEvent(combat, {
      type: "turnStarted",
      character: idOfRow(row),
      slot: row.id ?? "",
      round: combat.round,
    });
}

/** Moves the tracker. End events fire before the move and start events after it, so each sees its own round. */
export async function moveTracker(combat: Combat, events: readonly TacticsEvent[]): Promise<void> {
  const timed = keepsOrder(combat) ? events.filter((event) => "round" in event) : [];
  const isEnding = ({ type }: TacticsEvent) => type === "turnEnded" || type === "roundEnded";
  try {
    for (const event of timed.filter(isEnding)) await fireTurnEvent(combat, event);
  } finally {
    await showOrder(combat);
  }
  for (const event of timed.filter((each) => !isEnding(each))) await fireTurnEvent(combat, event);
}
