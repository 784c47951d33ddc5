import { deadStatus, numberAt, ours, statusesOf, valueAt } from "../../compat/documents";
import { deletion, settingOf } from "../../compat/versions";
import type { DamageHandlers } from "../adapter";
import { effectsWith, showBleeding } from "../bleeding";
import { shownHp } from "../hit-points";
import { DYING, HP } from "./fields";

type Effect = ActiveEffect.Implementation;

const MARK = { format: 1 };

const isMarked = (mark: "bleeding" | "heldClock") => (effect: Effect) => Boolean(effect.flags.tact?.[mark]);

export const heldClocks = (actor: Actor.Implementation) => actor.effects.filter(isMarked("heldClock"));

const hold = (clock: Effect) => {
  const changes = { statuses: [...clock.statuses].filter((id) => id !== DYING), "flags.tact.heldClock": MARK };
  return clock.update(changes, ours());
};

const giveBack = (clock: Effect) =>
  clock.update({ statuses: [...clock.statuses, DYING], ...deletion("flags.tact", "heldClock") }, ours());

/**
 * Pauses a running Death Clock during a fight by removing its status. Disabling it is not enough: DCC would still tick
 * it, and charge for a natural 1. The status is restored after the fight, unless its bearer is healed or dead.
 */
export async function holdRunningClock(actor: Actor.Implementation, handlers: DamageHandlers): Promise<void> {
  const [running, held] = [effectsWith(actor, DYING), heldClocks(actor)];
  if (running.length + held.length === 0) return;
  if ((shownHp(actor, HP) ?? 1) > 0) for (const clock of held) await clock.delete();
  else if (handlers.holds(actor)) for (const clock of running) await hold(clock);
  else if (!statusesOf(actor).has(deadStatus())) for (const clock of held) await giveBack(clock);
  // Keep a dead character's clock until the fight ends, since the death can still be undone.
  else if (!handlers.isInFight(actor)) for (const clock of held) await clock.delete();
}

const clocksOf = (actor: Actor.Implementation) => [...effectsWith(actor, DYING), ...heldClocks(actor)];

export const isBleeding = (actor: Actor.Implementation) => clocksOf(actor).length > 0;

export function bleedingLeft(actor: Actor.Implementation): number | null {
  const [clock] = clocksOf(actor);
  return clock ? numberAt(clock, "flags.dcc.deathClock.roundsRemaining") : null;
}

export async function stopBleeding(actor: Actor.Implementation): Promise<void> {
  const ids = new Set(clocksOf(actor).flatMap(({ id }) => id ?? []));
  if (ids.size > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", [...ids]);
}

/** R24. If the Death Clock setting is on, DCC counts down the rounds in this flag. */
export async function startBleeding(actor: Actor.Implementation, rounds: number): Promise<void> {
  const flags: object = { dcc: { deathClock: { roundsRemaining: rounds } }, tact: { bleeding: MARK } };
  const [running] = effectsWith(actor, DYING);
  if (running) await running.update({ flags }, ours());
  else await showBleeding(actor, DYING, flags);
}

/** Whether DCC's Death Clock applies. If so, DCC ends the bleeding on a heal and charges for the rescue. */
export const clockRunsFor = (actor: Actor.Implementation) =>
  settingOf("dcc", "enableDeathClock") === true && valueAt(actor, "type") === "Player";

/** Removes TACT's bleeding effect on healing or death. A `dying` status that a GM set by hand is left alone. */
export function watchBleeding(): void {
  const end = (actor: Actor.Implementation) => {
    if (game.user.isActiveGM && effectsWith(actor, DYING).some(isMarked("bleeding"))) void stopBleeding(actor);
  };
  Hooks.on("updateActor", (actor, changed) => {
    const stored = numberAt(changed, HP);
    // DCC's clock reads the stored HP, so it misses healing that passes 0 only with an effect's bonus.
    if (stored !== null && (shownHp(actor, HP) ?? 0) > 0 && !(stored > 0 && clockRunsFor(actor))) end(actor);
  });
  Hooks.on("createActiveEffect", ({ parent, statuses }) => {
    if (parent instanceof Actor && statuses.has(deadStatus())) end(parent);
  });
}
