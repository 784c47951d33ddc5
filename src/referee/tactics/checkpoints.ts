import { currentActivation, type Encounter, rewindTo, same } from "../../rules/tactics";
import { mustReadSaved, save, type Saved } from "../../storage/tactics/encounter";
import { slotOfRow } from "./follow";
import { lastAction, latestOfTact } from "./tact";

/** TACT's Undo gives a turn back only until the next one is over, so older checkpoints are of no use. */
const STEPS_KEPT = 3;
const MOST_KEPT = 3;

const seating = ({ participants }: Encounter) => participants.map(({ id, slot }) => [id, slot]);

/** The checkpoints to save along with `next`. One is added if TACT's latest action is what changed the seating. */
export function checkpointsFor(combat: Combat.Implementation, next: Encounter): Saved["checkpoints"] {
  const { encounter, actionsTaken, checkpoints } = mustReadSaved(combat);
  const tactAction = latestOfTact(combat);
  const kept = checkpoints.filter((each) => each.encounter.step >= next.step - STEPS_KEPT);
  const isNew = tactAction !== "" && !lastAction(combat) && kept.at(-1)?.tactAction !== tactAction;
  if (!isNew || same(seating(encounter), seating(next))) return kept;
  return [...kept, { tactAction, actionsTaken, encounter }].slice(-MOST_KEPT);
}

/** After TACT has undone `tactAction`, gives back the actions, statuses and Reactions that went with it. */
export async function returnToCheckpoint(combat: Combat.Implementation, tactAction: string): Promise<void> {
  const { encounter, actionsTaken, checkpoints } = mustReadSaved(combat);
  const checkpoint = checkpoints.at(-1);
  if (checkpoint?.tactAction !== tactAction) return;
  const earlier = checkpoint.encounter;
  const turn = slotOfRow(earlier, combat.combatant);
  const wasGivenBack =
    combat.round === earlier.round && turn !== null && currentActivation(earlier)?.slots.includes(turn);
  const isSameTurn = encounter.step === earlier.step || wasGivenBack;
  const returns = isSameTurn && actionsTaken === checkpoint.actionsTaken;
  await save(combat, {
    checkpoints: checkpoints.slice(0, -1),
    ...(returns && { encounter: rewindTo(encounter, earlier) }),
  });
}
