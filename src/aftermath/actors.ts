import { effectsOn, ours, storedNumber } from "../compat/documents";
import type { Change, PendingWrite } from "../rules/tact/entries";
import { system } from "../systems";
import { isBleedingMark } from "../systems/bleeding";
import { isCondition, pausedEffectsOf } from "../combat/reconcile/effects";

export const effectOf = (actor: Actor.Implementation, uuid: string) =>
  effectsOn(actor).find((effect) => effect.uuid === uuid);

/** T10: the harmful effects that outlast a fight, whether they were paused on the bench or ran to the end. */
export function lastingConditionsOf(actor: Actor.Implementation): ActiveEffect.Implementation[] {
  const paused = pausedEffectsOf(actor);
  const incapacitates = ({ statuses }: ActiveEffect.Implementation) =>
    system().incapacitating.some((status) => statuses.has(status));
  return effectsOn(actor)
    .filter((effect) => paused.includes(effect) || (effect.active && (isCondition(effect) || incapacitates(effect))))
    .filter((effect) => !isBleedingMark(effect));
}

const unwritten = (actor: Actor.Implementation, changes: readonly Change[]) =>
  changes.filter(({ path, from }) => storedNumber(actor, path) === from);

async function write(actor: Actor.Implementation, changes: readonly Change[]): Promise<void> {
  const due = unwritten(actor, changes);
  const update = Object.fromEntries(due.map(({ path, to }) => [path, to]));
  // `held` stops the system's own dying: stored HP can be 0 or less while an effect keeps the shown HP above 0.
  if (due.length > 0) await actor.update(update, ours({ held: true }));
}

export async function charge(actor: Actor.Implementation, changes: readonly Change[]): Promise<void> {
  const adapter = system();
  const due = unwritten(actor, changes);
  if (due.length > 0) await (adapter.writeScoreLoss ? adapter.writeScoreLoss(actor, due) : write(actor, due));
}

async function refund(actor: Actor.Implementation, changes: readonly Change[]): Promise<void> {
  const adapter = system();
  const due = unwritten(actor, changes);
  if (due.length > 0) await (adapter.writeScoreRefund ? adapter.writeScoreRefund(actor, due) : write(actor, due));
}

export async function applyPendingWrite(actor: Actor.Implementation, pendingWrite: PendingWrite): Promise<void> {
  if (pendingWrite.kind === "stopBleeding") return system().stopBleeding?.(actor);
  if (pendingWrite.kind !== "endEffect")
    return { charge, refund, write }[pendingWrite.kind](actor, pendingWrite.changes);
  const effect = effectOf(actor, pendingWrite.effect);
  // An effect on an item belongs to the item, so disable it instead of deleting it.
  await (effect?.parent?.documentName === "Item" ? effect.update({ disabled: true }, ours()) : effect?.delete());
}
