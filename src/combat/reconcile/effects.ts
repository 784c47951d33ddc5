import * as v from "valibot";
import { deadStatus, effectsOn, ours, tokenFrom, valueAt } from "../../compat/documents";
import { all } from "../../compat/promises";
import { deletion } from "../../compat/versions";
import {
  startingInCombat,
  startingNow,
  type TimeLeft,
  timeLeft,
  withLength,
  withoutLength,
} from "../../compat/versions/durations";
import { isBenched, pausesOnBench } from "../../rules/tact/conditions";
import { system } from "../../systems";
import { movesHp } from "../../systems/hp-effects";
import { findActor, type Found } from "../lookup";
import { handlers } from "../damage";
import { dataOf, FORMAT, read, versioned } from "../../storage/reading";

type Effect = ActiveEffect.Implementation;
type Changes = Record<string, unknown>;

/** Kept on the effect itself, so that it outlives the Combat. */
const Paused = versioned({
  lengths: v.array(v.object({ units: v.string(), value: v.number() })),
  expiry: v.nullable(v.string()),
  /** The encounter in which it was paused. */
  combat: v.optional(v.nullable(v.string()), null),
});

const Bench = versioned({ flipped: v.picklist(["pauses", "runs"]) });

const pauseOf = (effect: Effect) => read(Paused, effect.getFlag("tact", "paused"));

/** What a paused effect had left. On 13 it can have several lengths, and this is the first. */
export const pausedLengthOf = (effect: Effect) => dataOf(pauseOf(effect))?.lengths[0];

export const pausedEffectsOf = (actor: Actor.Implementation) =>
  effectsOn(actor).filter((effect) => pauseOf(effect).state === "read");

/** R26: pausing and resuming never change current HP. */
export const pauses = (effect: Effect) => !movesHp(effect) && isCondition(effect);

/** Whether the rules count this effect as a harmful condition. */
export function isCondition(effect: Effect): boolean {
  const adapter = system();
  return pausesOnBench({
    beneficial: adapter.isBeneficial(effect),
    fromEquipment: effect.parent?.documentName === "Item",
    takesOutOfAction: [deadStatus(), ...adapter.incapacitating].some((status) => effect.statuses.has(status)),
    flipped: dataOf(read(Bench, effect.getFlag("tact", "bench")))?.flipped ?? null,
  });
}

/** Update data for the GM's choice of whether one effect pauses on the bench (R26). */
export const flippedTo = (flipped: "pauses" | "runs"): Changes => ({ "flags.tact.bench": { format: FORMAT, flipped } });

export function pause(effect: Effect, combat: Combat.Implementation): Changes | undefined {
  const left = effect.active ? timeLeft(effect, combat) : null;
  if (!left) return undefined;
  return { disabled: true, ...withoutLength(), "flags.tact.paused": { format: FORMAT, ...left, combat: combat.id } };
}

export function resume(left: TimeLeft, combat: Combat.Implementation | null): Changes {
  const resumed = { disabled: false, ...deletion("flags.tact", "paused") };
  if (left.lengths.length === 0 && left.expiry === null) return resumed;
  // With no fight there are no rounds: they become time where the system has a rate, or wait for the next fight.
  const { roundTime } = CONFIG.time;
  const lengths = left.lengths.map(({ units, value }) =>
    !combat && units === "rounds" && roundTime > 0 ? { units: "seconds", value: value * roundTime } : { units, value },
  );
  const carried = !combat && lengths.some(({ units }) => units === "rounds" || units === "turns");
  const mark = carried ? { "flags.tact.carried": { format: FORMAT } } : {};
  return { ...resumed, ...startingNow(combat), ...withLength({ lengths, expiry: left.expiry }), ...mark };
}

/** R38: Foundry 14 expires an effect on a turn of its bearer's Combatant, and a companion has none. */
function expireIfOver(effect: Effect, combat: Combat.Implementation): Changes | undefined {
  const isOver = timeLeft(effect, combat)?.lengths.some(({ value }) => value === 0);
  return isOver && valueAt(CONFIG.ActiveEffect, "expiryAction") ? { "duration.expired": true } : undefined;
}

function changesFor(effect: Effect, found: Found | undefined, only: "pause" | undefined): Changes | undefined {
  const paused = pauseOf(effect);
  const combat = found?.combat ?? null;
  const benched = found !== undefined && isBenched(found.standing);
  const sleeps = benched && pauses(effect);
  if (paused.state === "unreadable") return undefined;
  if (paused.state === "absent" && combat?.started && effect.getFlag("tact", "carried")) {
    return { ...startingNow(combat), ...deletion("flags.tact", "carried") };
  }
  if (paused.state === "absent") {
    if (!effect.active) return undefined;
    if (!benched) return found?.character.alongside === undefined ? undefined : expireIfOver(effect, found.combat);
    return sleeps ? pause(effect, found.combat) : startingInCombat(effect, found.combat);
  }
  if (only === "pause" || (sleeps && effect.disabled)) return undefined;
  // An encounter goes on after someone is removed from it, or TACT is turned off, and DCC expires effects by its round.
  const isTheirs = (each: Combat.Stored) => each.id === paused.data.combat || each.combatants.some(bears(effect));
  const running = combat ?? game.combats.find((each) => each.started && isTheirs(each)) ?? null;
  // If someone enables a paused effect by hand, let it run.
  return { ...resume(paused.data, running), ...(sleeps && flippedTo("runs")) };
}

const bears = (effect: Effect) => (row: Combatant.Implementation) => row.actor === effect.target;

/** T10, R26: pauses the conditions of those on a bench, and resumes those of everyone else. */
export async function syncEffects(characters: readonly string[], { only }: { only?: "pause" } = {}): Promise<void> {
  await syncActors(
    characters.flatMap((id) => tokenFrom(id)?.actor ?? []),
    only,
  );
}

export async function syncActors(actors: readonly Actor.Implementation[], only?: "pause"): Promise<void> {
  await all([...new Set(actors)].flatMap((actor) => system().reconcile?.(actor, handlers) ?? []));
  const writes = [...new Set(actors)].flatMap((actor) => {
    const effects = effectsOn(actor);
    const found = effects.length > 0 ? findActor(actor) : undefined;
    return effects.flatMap((effect) => {
      const changes = changesFor(effect, found, only);
      return changes ? effect.update(changes, ours()) : [];
    });
  });
  await all(writes);
}
