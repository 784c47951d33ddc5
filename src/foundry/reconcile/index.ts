import { all } from "../../host/promises";
import { postCards, wasPosted } from "../cards/post";
import { reportFailure } from "../referee/queue";
import { fightOf, readFight, saveFight } from "../storage/fight";
import { dataOf } from "../storage/reading";
import { pruneRows, seatSlots } from "./combatants";
import { syncEffects } from "./effects";
import { applyBodySteps, applyTrackerSteps } from "./steps";

/** The revision of each fight that this client has seen through to its last step. */
const finished = new WeakMap<Combat.Implementation, string>();

/** Makes the tracker and everyone's effects match the saved fight. It writes only what differs. */
export async function reconcile(combat: Combat.Stored): Promise<void> {
  const fight = fightOf(combat);
  if (!fight) return;
  await seatSlots(combat, fight);
  await pruneRows(combat, fight);
  await syncEffects(fight.characters.map(({ id }) => id));
}

/** Carries out what the latest decision left pending. The decision stands even if this fails. */
export async function finish(combat: Combat.Stored): Promise<void> {
  try {
    // Most failures are a race with someone else's write, and all of it is safe to repeat.
    await carryOut(combat).catch(() => carryOut(combat));
  } catch (error) {
    reportFailure(error);
  }
}

async function carryOut(combat: Combat.Stored): Promise<void> {
  const saved = dataOf(readFight(combat));
  const key = saved && `${saved.id}.${saved.revision}`;
  if (!saved || !key || finished.get(combat) === key) return;
  const { state: fight, pending } = saved;
  const occasion = { combat, fight: saved.id, key };
  // Cards come last, so if they are there, the steps were all taken.
  const steps = wasPosted(occasion, pending) ? [] : pending.steps;
  const removed = pending.events.flatMap((event) => (event.type === "removed" ? event.character : []));
  const everyone = [...fight.characters.map(({ id }) => id), ...removed];

  await all([seatSlots(combat, fight), applyBodySteps(steps)]);
  // Ending a turn may start a round: the leaver's effects must be paused by then, and the newcomer's not yet running.
  await syncEffects(everyone, { only: "pause" });
  await pruneRows(combat, fight, { spareCurrent: true });
  await applyTrackerSteps(combat, steps);
  await pruneRows(combat, fight);
  await syncEffects(everyone);
  await postCards(occasion, pending);
  // HP can return to where it was, and would then look like a step not yet taken.
  if (pending.steps.some(({ kind }) => kind === "hp" || kind === "dead")) {
    await saveFight(combat, { ...saved, pending: { ...pending, steps: [] } });
  }
  finished.set(combat, key);
}
