import { effectsOn, tokenFrom, tokenUuidOf } from "../../compat/documents";
import { findCharacter } from "../../rules/tact/game";
import { fightOf, type SavedFight } from "../../storage/fight";
import { seatSlots } from "./combatants";
import { pauses } from "./effects";
import { applyActorSteps } from "./steps";

/** Whether the decision only swaps characters by choice, and nothing has to be written before their rows. */
function isPlainSwap(combat: Combat.Stored, { state: fight, pending: { events, steps } }: SavedFight): boolean {
  if (!events.some(({ type }) => type === "tappedOut" || type === "switchedOut")) return false;
  if (steps.some(({ kind }) => kind !== "position" && kind !== "endTurn")) return false;
  return fight.slots.every(({ id, occupant }) => {
    const row = combat.combatants.get(id);
    if (!row) return occupant === null;
    if (tokenUuidOf(row) === occupant) return true;
    // An effect's time left is read from its bearer's row, so it must be paused first.
    const effects = effectsOn(tokenFrom(tokenUuidOf(row) ?? "")?.actor);
    const hasTimers = effects.some((effect) => effect.active && (effect.isTemporary || pauses(effect)));
    return !hasTimers && !findCharacter(fight, occupant)?.extraRows;
  });
}

/**
 * Sends a plain swap's row and token moves together with its save, which shows it one round trip sooner. That is safe
 * because a slot's row never decides who is Active: it can always be made to match whatever was saved.
 */
export async function seatWhileSaving(combat: Combat.Stored, fight: SavedFight, saving: Promise<void>): Promise<void> {
  const before = fightOf(combat);
  if (!before || !isPlainSwap(combat, fight)) return saving;
  const moves = fight.pending.steps.filter((step) => step.kind === "position");
  // If only the rows or the moves fail, `applyPending` writes them again.
  const [saved] = await Promise.allSettled([saving, seatSlots(combat, fight.state), applyActorSteps(moves)]);
  if (saved.status === "rejected") {
    const movesBack = moves.map((move) => ({ ...move, from: move.to, to: move.from }));
    await Promise.allSettled([seatSlots(combat, before), applyActorSteps(movesBack)]);
  }
  return saving;
}
