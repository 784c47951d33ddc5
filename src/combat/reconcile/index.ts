import { tokenFrom, tokenUuidOf } from "../../compat/documents";
import { all } from "../../compat/promises";
import { forgetMovement } from "../../compat/versions/movement";
import { postCards, wasPosted } from "../../chat/post";
import { canRecur } from "../../rules/tact/steps";
import { reportFailure } from "../../socket/queue";
import { fightOf, readFight, saveFlags } from "../../storage/fight";
import { dataOf } from "../../storage/reading";
import { pruneRows, seatSlots } from "./combatants";
import { syncEffects } from "./effects";
import { applyActorSteps, applyTrackerSteps } from "./steps";
import { secondRuleSet } from "../second-rule-set";

/** For each fight, the last revision whose pending steps this client has applied. */
const finished = new WeakMap<Combat.Implementation, string>();

/** Makes the tracker and everyone's effects match the saved fight. It writes only what differs. */
export async function reconcile(combat: Combat.Stored): Promise<void> {
  const fight = fightOf(combat);
  if (!fight) return;
  const everyone = fight.characters.map(({ id }) => id);
  await syncEffects(everyone, { only: "pause" }).finally(() => seatSlots(combat, fight));
  await pruneRows(combat, fight);
  await syncEffects(everyone);
}

/** Applies the latest decision's steps and posts its cards, in both rule sets. A failure does not undo the decision. */
export async function applyPending(combat: Combat.Stored, { fresh = false } = {}): Promise<void> {
  // Most failures are a race with someone else's write, and all of it is safe to repeat.
  const tryTwice = (write: (isFirstTry: boolean) => Promise<void>) =>
    write(true)
      .catch(() => write(false))
      .catch(reportFailure);
  // Tactics goes first: TACT decided on the Health that it is about to write.
  await tryTwice(async () => secondRuleSet()?.applyPending(combat));
  await tryTwice((isFirstTry) => carryOut(combat, fresh && isFirstTry));
}

async function carryOut(combat: Combat.Stored, fresh: boolean): Promise<void> {
  const saved = dataOf(readFight(combat));
  const key = saved && `${saved.id}.${saved.revision}`;
  if (!saved || !key || finished.get(combat) === key) return;
  const { state: fight, pending } = saved;
  const source = { combat, fight: saved.id, key };
  // Cards come last, so if they are there, the steps were all taken.
  const steps = wasPosted(source, pending) ? [] : pending.steps;
  const removed = pending.events.flatMap((event) => (event.type === "removed" ? event.character : []));
  const everyone = [...fight.characters.map(({ id }) => id), ...removed];

  const undo = pending.events.some(({ type }) => type === "undone");
  // The leaver's effects pause first, while their row still says what is left. The newcomer's resume last, since
  // ending a turn may start a round. An effect that cannot be paused must not hold up the replacement or a wound.
  await syncEffects(everyone, { only: "pause" }).finally(() =>
    all([seatSlots(combat, fight), applyActorSteps(steps, { fresh, undo })]),
  );
  await pruneRows(combat, fight, { spareCurrent: true });
  await applyTrackerSteps(combat, steps);
  await pruneRows(combat, fight);
  await all([syncEffects(everyone), forgetMovement(rowless(everyone))]);
  await postCards(source, pending);
  // Clear the steps: HP can return to its old value, and a step would then be applied twice.
  if (pending.steps.some(canRecur)) {
    await saveFlags(combat, { fight: { ...saved, pending: { ...pending, steps: [] } } });
  }
  finished.set(combat, key);
}

/** Foundry clears the movement of a token whose row is deleted, but not of one whose row passes to another. */
function rowless(characters: readonly string[]): TokenDocument.Implementation[] {
  const seated = new Set(game.combats.contents.flatMap(({ combatants }) => combatants.map(tokenUuidOf)));
  return characters.flatMap((id) => (seated.has(id) ? [] : (tokenFrom(id) ?? [])));
}
