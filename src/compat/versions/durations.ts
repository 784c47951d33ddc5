import { numberAt, valueAt } from "../documents";
import { isV14 } from "./index";

/** An effect's remaining duration, in a form that works on both versions. Empty `lengths` means it never ends. */
export interface TimeLeft {
  lengths: { units: string; value: number }[];
  expiry: string | null;
}

const V13_UNITS = ["seconds", "rounds", "turns"] as const;

const isCombatUnit = (units: unknown) => units === "rounds" || units === "turns";

/** On 14: the running encounter in which an effect began. */
function combatOfStart(effect: ActiveEffect.Implementation): Combat.Implementation | undefined {
  const combat = game.combats.get(String(valueAt(effect._source, "start.combat")));
  return combat?.started ? combat : undefined;
}

/** On 14, an effect from outside this encounter counts from the round its bearer joined. Null with no Combatant. */
function roundJoined(effect: ActiveEffect.Implementation, combat: Combat.Implementation): number | null {
  const row = combat.combatants.find(({ actor }) => actor === effect.target);
  return row ? (numberAt(row, "roundJoined") ?? 1) : null;
}

/** On 14: the rounds or turns that have passed. Foundry's `remaining` is wrong once the bearer has no Combatant. */
function elapsedInCombat(effect: ActiveEffect.Implementation, units: string, current: Combat.Implementation): number {
  const start = (key: string) => numberAt(effect._source, `start.${key}`);
  const own = combatOfStart(effect);
  const combat = own ?? current;
  const [round, turn] = own ? [start("round") ?? 1, start("turn") ?? 0] : [roundJoined(effect, combat), 0];
  // An effect starts in the encounter that its maker was viewing, and its bearer may have no part in that one.
  const isElsewhere = combat !== current && roundJoined(effect, combat) === null;
  if (round === null || !combat.started || isElsewhere) {
    const seconds = units === "rounds" ? CONFIG.time.roundTime : CONFIG.time.turnTime;
    return seconds > 0 ? Math.floor((game.time.worldTime - (start("time") ?? game.time.worldTime)) / seconds) : 0;
  }
  const rounds = combat.round - Math.max(1, round);
  return units === "rounds" ? rounds : rounds * combat.turns.length + (combat.turn ?? 0) - turn;
}

/**
 * Update data that ties a running effect's start to this encounter, before its bearer loses their Combatant. Otherwise
 * 14 would restart its count when they get a new one.
 */
export function startingInCombat(
  effect: ActiveEffect.Implementation,
  combat: Combat.Implementation,
): Record<string, unknown> | undefined {
  const stored = (path: string) => valueAt(effect._source, path);
  const isCounted = isV14() && isCombatUnit(stored("duration.units")) && stored("duration.value") !== null;
  if (!isCounted || !stored("start") || stored("start.combat") === combat.id || combatOfStart(effect)) return undefined;
  return { start: { combat: combat.id, round: Math.max(1, roundJoined(effect, combat) ?? combat.round), turn: 0 } };
}

/** Null when the effect has already run out. */
export function timeLeft(effect: ActiveEffect.Implementation, combat: Combat.Implementation): TimeLeft | null {
  effect.updateDuration();
  const stored = (key: string) => numberAt(effect._source, `duration.${key}`);
  const remaining = numberAt(effect, "duration.remaining");
  if (isV14()) {
    const { units, expiry } = valueAt(effect._source, "duration") as { units: string; expiry: string | null };
    const value = stored("value");
    if (value === null) return { lengths: [], expiry };
    const left = isCombatUnit(units) ? value - elapsedInCombat(effect, units, combat) : (remaining ?? value);
    return { lengths: [{ units, value: Math.clamp(Math.ceil(left), 0, value) }], expiry };
  }

  const rounds = Math.max(0, combat.round - (stored("startRound") ?? combat.round));
  const turns = rounds * combat.turns.length + (combat.turn ?? 0) - (stored("startTurn") ?? combat.turn ?? 0);
  const seconds = game.time.worldTime - (stored("startTime") ?? game.time.worldTime);
  const elapsed = { seconds, rounds, turns: stored("rounds") ? 0 : Math.max(0, turns) };
  // Keep at least 1: Foundry treats a duration of 0 as endless.
  const lengths = V13_UNITS.flatMap((units) => {
    const value = stored(units);
    return value ? { units, value: Math.max(1, value - elapsed[units]) } : [];
  });
  // Foundry counts rounds by the encounter that this client is viewing, which may be another.
  const counted = stored("seconds") !== null || (stored("startRound") !== null && game.combat === combat);
  const isOver = counted ? remaining !== null && remaining <= 0 : rounds > (stored("rounds") || Infinity);
  return lengths.length > 0 && isOver ? null : { lengths, expiry: null };
}

/** Update data that removes an effect's duration. A disabled effect would still expire, in Foundry and in DCC. */
export const withoutLength = (): Record<string, unknown> =>
  isV14()
    ? { "duration.value": null, "duration.expiry": null }
    : { "duration.seconds": null, "duration.rounds": null, "duration.turns": null };

export function withLength({ lengths, expiry }: TimeLeft): Record<string, unknown> {
  if (!isV14()) return Object.fromEntries(lengths.map(({ units, value }) => [`duration.${units}`, value]));
  const [length] = lengths;
  const measure = length ? { "duration.units": length.units, "duration.value": length.value } : {};
  return { ...measure, "duration.expiry": expiry, "duration.expired": false };
}

/** Update data that starts an effect's duration now. With no combat, rounds count from the start of the next one. */
export function startingNow(
  combat: Combat.Implementation | null,
  inRound = combat?.round ?? 1,
): Record<string, unknown> {
  const [time, id] = [game.time.worldTime, combat?.id ?? null];
  const [round, turn] = [Math.max(1, inRound), combat?.turn ?? 0];
  if (!isV14()) return { duration: { startTime: time, combat: id, startRound: round, startTurn: turn } };
  const { id: combatant = null, initiative = null } = combat?.combatant ?? {};
  const inCombat = combat ? { round, turn } : { round: null, turn: null };
  return { start: { time, combat: id, combatant, initiative, ...inCombat } };
}
