import { ours, storedNumber } from "../../host/documents";
import type { Change, Chore } from "../../rules/tact/entries";
import { system } from "../../systems";

export const effectOf = (actor: Actor.Implementation, uuid: string) =>
  [...actor.allApplicableEffects()].find((effect) => effect.uuid === uuid);

const stillDue = (actor: Actor.Implementation, changes: readonly Change[]) =>
  changes.filter(({ path, from }) => storedNumber(actor, path) === from);

async function write(actor: Actor.Implementation, changes: readonly Change[]): Promise<void> {
  const due = stillDue(actor, changes);
  if (due.length > 0) await actor.update(Object.fromEntries(due.map(({ path, to }) => [path, to])), ours());
}

export async function charge(actor: Actor.Implementation, changes: readonly Change[]): Promise<void> {
  const adapter = system();
  const due = stillDue(actor, changes);
  if (due.length > 0) await (adapter.writeScoreLoss ? adapter.writeScoreLoss(actor, due) : write(actor, due));
}

export async function doChore(actor: Actor.Implementation, chore: Chore): Promise<void> {
  if (chore.kind === "stopBleeding") return system().stopBleeding?.(actor);
  if (chore.kind !== "endEffect") return (chore.kind === "charge" ? charge : write)(actor, chore.changes);
  const effect = effectOf(actor, chore.effect);
  // An item's effect is part of the item, and is only switched off.
  await (effect?.parent?.documentName === "Item" ? effect.update({ disabled: true }, ours()) : effect?.delete());
}
