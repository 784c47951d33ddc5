import { effectsOn, ours, storedNumber } from "../compat/documents";
import { keepingEdits, overwrittenEdits } from "../compat/overwritten-edits";
import type { Change, PendingWrite } from "../rules/tact/entries";
import { system } from "../systems";
import { isBleedingMark } from "../systems/bleeding";
import { isCondition, pausedEffectsOf } from "../combat/reconcile/effects";
import { redoHpEdit } from "../combat/write-hp";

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

type Writer = (actor: Actor.Implementation, changes: readonly Change[]) => Promise<void>;

const writeFields: Writer = async (actor, changes) => {
  // `held` stops the system's own dying: stored HP can be 0 or less while an effect keeps the shown HP above 0.
  await actor.update(Object.fromEntries(changes.map(({ path, to }) => [path, to])), ours({ held: true }));
};

/** Writes the changes that the sheet does not have yet. An edit that crosses the write counts too. */
async function write(actor: Actor.Implementation, changes: readonly Change[], writer = writeFields): Promise<void> {
  const due = changes.filter(({ path, from }) => storedNumber(actor, path) === from);
  if (due.length === 0) return;
  const hp = due.find(({ path }) => path === system().fields.hp);
  const scores = due.filter((change) => change !== hp);
  const send = () => keepingEdits(actor, scores, () => writer(actor, due));
  if (!hp) return send();
  const hasLanded = (updated: Actor.Implementation) => storedNumber(updated, hp.path) === hp.to;
  const [edit] = await overwrittenEdits(actor, [hp.path], { send, hasLanded });
  if (edit) await redoHpEdit(actor, edit.by);
}

export const charge: Writer = (actor, changes) => write(actor, changes, system().writeScoreLoss?.bind(system()));

const refund: Writer = (actor, changes) => write(actor, changes, system().writeScoreRefund?.bind(system()));

export async function applyPendingWrite(actor: Actor.Implementation, pendingWrite: PendingWrite): Promise<void> {
  if (pendingWrite.kind === "stopBleeding") return system().stopBleeding?.(actor);
  if (pendingWrite.kind !== "endEffect")
    return { charge, refund, write }[pendingWrite.kind](actor, pendingWrite.changes);
  const effect = effectOf(actor, pendingWrite.effect);
  // An effect on an item belongs to the item, so disable it instead of deleting it.
  await (effect?.parent?.documentName === "Item" ? effect.update({ disabled: true }, ours()) : effect?.delete());
}
