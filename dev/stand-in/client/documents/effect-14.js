import { StringField } from "../data/fields.js";
import { warnDeprecated } from "../host.js";
import { isPlainObject } from "../utils.js";
import { refreshExpiry, remainingOf, SECONDS_IN } from "./effect-expiry.js";
import { BaseActiveEffect, CHANGE_TYPES } from "./effect.js";
import { flag, group, id, integer, link, maybeText, number } from "./schema.js";

const OLD_LENGTHS = ["seconds", "rounds", "turns"];
const OLD_STARTS = { startTime: "time", startRound: "round", startTurn: "turn", combat: "combat" };

function migrateChange({ mode, ...change }) {
  return { key: "", value: "", phase: "initial", priority: null, type: CHANGE_TYPES[mode ?? 2] ?? "custom", ...change };
}

/**
 * Rounds and turns are counted only for a bearer who has a Combatant: from the effect's start if that was in the same
 * encounter, and otherwise from the round in which the Combatant joined. For anyone else they go by the clock.
 */
function remainingFor({ duration, start, target }, perUnit, context) {
  const { value, units } = duration;
  if (!start || SECONDS_IN[units] || !Number.isFinite(value)) return remainingOf({ duration, start }, context);
  const combat = game.combats.get(start.combat) ?? game.combat;
  const row = combat?.started && combat.combatants.find(({ actor }) => actor && actor.uuid === target?.uuid);
  if (!row) return perUnit ? Math.ceil(value - (game.time.worldTime - start.time) / perUnit) : value;
  const joined = { time: start.time, combat: combat.id, round: row.roundJoined, turn: 0 };
  return remainingOf({ duration, start: start.combat === combat.id ? start : joined }, context);
}

export class ActiveEffect extends BaseActiveEffect {
  static registry = { refresh: refreshExpiry };

  static defineSchema() {
    const units = [...Object.keys(SECONDS_IN), "rounds", "turns"];
    const start = { time: number(), round: integer(null), turn: integer(null), initiative: number(null) };
    return {
      ...super.defineSchema(),
      showIcon: integer(1, { choices: [0, 1, 2] }),
      start: group(
        { ...start, combat: link("Combat", { idOnly: true }), combatant: id() },
        { nullable: true, initial: null },
      ),
      duration: group({
        value: integer(null, { min: 0 }),
        units: new StringField({ required: true, initial: "seconds", choices: units }),
        expiry: maybeText((duration) => (Number.isFinite(duration?.value) ? "turnStart" : null)),
        expired: flag(),
      }),
    };
  }

  static cleanData(source = {}, options = {}) {
    if (!options.stored) source.system = { changes: [], ...source.system };
    return super.cleanData(source, options);
  }

  /** Reads 13's layout. */
  static migrateData(source) {
    const changes = source.changes ?? source.system?.changes;
    if (changes) source.system = { ...source.system, changes: Object.values(changes).map(migrateChange) };
    const { duration } = source;
    if (!isPlainObject(duration)) return source;
    const units = OLD_LENGTHS.find((key) => duration[key] > 0);
    if (units && !("value" in duration)) Object.assign(duration, { value: Number(duration[units]), units });
    for (const [old, key] of Object.entries(OLD_STARTS)) {
      if (duration[old] !== undefined && duration[old] !== null)
        source.start = { [key]: duration[old], ...source.start };
    }
    return source;
  }

  static getEffectStart(combat = game.combat) {
    const { id = null, round = null, turn = null, combatant } = combat?.started ? combat : {};
    const holder = { combatant: combatant?.id ?? null, initiative: combatant?.initiative ?? null };
    return { time: game.time.worldTime, combat: id, round, turn, ...holder };
  }

  static getInitialDuration() {
    warnDeprecated("ActiveEffect.getInitialDuration", "ActiveEffect.getEffectStart");
    return { start: this.getEffectStart() };
  }

  get changes() {
    return this.system.changes ?? [];
  }

  get isSuppressed() {
    return this.system.isSuppressed ?? this.duration.expired;
  }

  get isTemporary() {
    return !!this.duration.expiry || Number.isFinite(this.duration.value);
  }

  prepareBaseData() {
    const { duration, start } = this;
    duration.value ??= Infinity;
    // 13's names can still be read, as DCC does, but are not data.
    const readOnly = (key, value) => Object.defineProperty(duration, key, { value, configurable: true });
    for (const units of ["rounds", "turns"])
      readOnly(units, duration.units === units ? this._source.duration.value : null);
    for (const [old, key] of Object.entries(OLD_STARTS)) readOnly(old, start?.[key] ?? null);
  }

  updateDuration(context) {
    const { value, units } = this.duration;
    const perUnit = SECONDS_IN[units] ?? CONFIG.time[units === "rounds" ? "roundTime" : "turnTime"];
    const remaining = remainingFor(this, perUnit, context);
    const inSeconds = (amount) => (Number.isFinite(amount) ? (perUnit ? amount * perUnit : null) : Infinity);
    const label = Number.isFinite(remaining) ? `${remaining} ${units}` : "None";
    return Object.assign(this.duration, {
      remaining,
      seconds: inSeconds(value),
      secondsRemaining: inSeconds(remaining),
      label,
    });
  }

  _startData() {
    return this._source.start ? {} : { start: this.constructor.getEffectStart() };
  }
}
