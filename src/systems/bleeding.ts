import { statusesOf } from "../compat/documents";
import { alwaysShown } from "../compat/versions";
import { localize } from "../compat/i18n";

/** Whether this effect marks bleeding out, which is not listed as a condition. Older ones match only by name. */
export const isBleedingMark = (effect: ActiveEffect.Implementation) =>
  effect.statuses.has("dying") ||
  effect.name === localize("bleeding") ||
  Boolean(effect.flags.tact?.bleeding ?? effect.flags.tact?.heldClock);

/** Shows bleeding out as an effect with this status, unless the actor has it already. */
export async function showBleeding(actor: Actor.Implementation, status: string, more: object = {}): Promise<void> {
  if (statusesOf(actor).has(status)) return;
  const flags: object = { ...more, tact: { bleeding: { format: 1 } } };
  const effect = {
    name: localize("bleeding"),
    img: "icons/svg/blood.svg",
    statuses: [status],
    flags,
    ...alwaysShown(),
  };
  await actor.createEmbeddedDocuments("ActiveEffect", [effect]);
}

/** The actor's effects with this status, including paused ones. */
export const effectsWith = (actor: Actor.Implementation, status: string) =>
  actor.effects.filter((effect) => effect.statuses.has(status));

export async function removeBleeding(actor: Actor.Implementation, status: string): Promise<void> {
  const ids = effectsWith(actor, status).flatMap(({ id }) => id ?? []);
  if (ids.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", ids);
}
