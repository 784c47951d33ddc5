import { pause, pausedLengthOf, resume } from "../../combat/reconcile/effects";
import { numberAt, ours, valueAt } from "../../compat/documents";
import { startingInCombat, startingNow, timeLeft, type TimeLeft, withLength } from "../../compat/versions/durations";
import { allOf, call, type Check, type Facts, until } from "../check";
import { required } from "../scratch";
import { seat, STAGE_ROUND, withSecondRow } from "../stage";

type Effect = ActiveEffect.Implementation;

const rounds = (value: number): TimeLeft => ({ lengths: [{ units: "rounds", value }], expiry: null });

async function addEffect(actor: Actor.Implementation, changes: Facts): Promise<Effect> {
  const effect = required((await actor.createEmbeddedDocuments("ActiveEffect", [{ name: actor.name }]))[0]);
  await effect.update(changes, ours());
  return effect;
}

const pausedRounds = (effect: Effect) => pausedLengthOf(effect)?.value ?? null;

const foundrysCount = (effect: Effect) => Math.ceil(numberAt(effect.updateDuration(), "remaining") ?? 0);

/** Pauses and resumes a 5-round effect that began in round 1, as benching does. */
export const effect: Check = async ({ healthy: { actor } }, combat) => {
  if (!combat) return { skipped: "fightRunning" };
  const effect = await addEffect(actor, { ...startingNow(combat, 1), ...withLength(rounds(5)) });
  const left = () => timeLeft(effect, combat)?.lengths;
  const [before, remainder] = [left(), rounds(5 - (STAGE_ROUND - 1))];

  await effect.update(pause(effect, combat) ?? {}, ours());
  const paused = { active: effect.active, lengths: left() };
  await effect.update(resume(remainder, combat), ours());
  const resumed = { active: effect.active, lengths: left(), flag: effect.getFlag("tact", "paused") };
  const { lengths } = remainder;
  return {
    // Foundry's own count must run from the new start, not from the round in which the Combatant joined.
    seen: { before, paused, resumed, counted: foundrysCount(effect) },
    expected: {
      before: lengths,
      paused: { active: false, lengths: [] },
      resumed: { active: true, lengths },
      counted: lengths[0]?.value,
    },
  };
};

/**
 * Takes three effects out of the fight and back, as two Switch-Outs do. No round passes, so each must come back with
 * the time that Foundry gave it before. One began in this fight, one before it, and one keeps running on the bench.
 */
export const switchOut: Check = async ({ healthy, fallen }, combat) => {
  if (!combat) return { skipped: "fightRunning" };
  // 14 counts an older effect from the round in which its bearer joined. 13 has no such field, and ignores it.
  const joined: Facts = { roundJoined: STAGE_ROUND - 1 };
  await combat.combatant?.update(joined, ours());
  const add = (start: Facts) => addEffect(healthy.actor, { ...start, ...withLength(rounds(5)) });
  const pausing = [await add(startingNow(combat, 1)), await add(startingNow(null))];
  const running = await add(startingNow(null));
  const before = [...pausing, running].map(foundrysCount);

  for (const effect of pausing) await effect.update(pause(effect, combat) ?? {}, ours());
  await running.update(startingInCombat(running, combat) ?? {}, ours());
  await seat(combat, fallen);
  const benched = [...pausing.map(pausedRounds), timeLeft(running, combat)?.lengths[0]?.value];

  await seat(combat, healthy);
  for (const effect of pausing) await effect.update(resume(rounds(pausedRounds(effect) ?? 0), combat), ours());
  const back = [...pausing, running].map(foundrysCount);
  return { seen: { before, benched, back }, expected: { benched: before, back: before } };
};

/** Two effects have run out, and each waits for the start of a different row's turn. */
export const expiry: Check = async (scratch, combat) => {
  if (!combat) return { skipped: "fightRunning" };
  const registry = valueAt(ActiveEffect, "registry");
  if (!(registry instanceof Object)) return { skipped: "notHere" };
  if (!valueAt(CONFIG.ActiveEffect, "expiryAction") || !game.user.isActiveGM) return { skipped: "noExpiry" };
  return withSecondRow(combat, scratch.fallen, async (second) => {
    const waitingFor = (row: Combatant.Implementation) =>
      addEffect(required(row.actor), {
        ...foundry.utils.mergeObject(startingNow(combat, 1), { start: { combatant: row.id } }),
        ...withLength({ ...rounds(1), expiry: "turnStart" }),
      });
    const [current, other] = [await waitingFor(required(combat.combatant)), await waitingFor(second)];
    const hasEnded = (effect: Effect) =>
      valueAt(effect._source, "duration.expired") === true || !effect.parent?.effects.has(effect.id ?? "");
    await call(registry, "refresh", "turnStart", { combat });
    return allOf({ endsOnCurrentRow: await until(() => hasEnded(current)), sparesOtherRow: !hasEnded(other) });
  });
};
