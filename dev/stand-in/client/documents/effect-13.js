import { BaseActiveEffect } from "./effect.js";
import { group, integer, link, list, number, text } from "./schema.js";

/** 13 counts in decimals: 2.03 is two rounds and three turns. */
function remainingInCombat({ rounds, turns, startRound, startTurn }, combat) {
  const decimal = (round, turn) => round + turn / 100;
  if (!combat) return decimal(rounds ?? 0, turns ?? 0);
  const size = combat.combatants.size || 1;
  const end = ((startRound ?? 0) + (rounds ?? 0)) * size + (startTurn ?? 0) + (turns ?? 0);
  const left = Math.max(0, end - combat.round * size - (combat.turn ?? 0));
  return decimal(Math.floor(left / size), left % size);
}

export class ActiveEffect extends BaseActiveEffect {
  static defineSchema() {
    const count = () => integer(null, { min: 0 });
    return {
      ...super.defineSchema(),
      changes: list(group({ key: text(), value: text(), mode: integer(2), priority: number(null) })),
      duration: group({
        ...{ seconds: count(), rounds: count(), turns: count() },
        ...{
          startTime: number(null),
          startRound: count(),
          startTurn: count(),
          combat: link("Combat", { idOnly: true }),
        },
      }),
    };
  }

  static getInitialDuration() {
    const combat = game.combat && { startRound: game.combat.round, startTurn: game.combat.turn ?? 0 };
    return { duration: { startTime: game.time.worldTime, ...combat } };
  }

  get isSuppressed() {
    return this.system.isSuppressed ?? false;
  }

  get isTemporary() {
    const { seconds, rounds, turns } = this.duration;
    return (seconds ?? (rounds || turns)) > 0 || this.statuses.size > 0;
  }

  updateDuration() {
    const { seconds, rounds, turns, startTime } = this.duration;
    let derived = { type: "none", duration: null, remaining: null, label: "None" };
    if (seconds !== null) {
      const remaining = seconds - (game.time.worldTime - (startTime ?? game.time.worldTime));
      derived = { type: "seconds", duration: seconds, remaining, label: `${remaining} Seconds` };
    } else if (rounds || turns) {
      const remaining = remainingInCombat(this.duration, game.combat);
      derived = {
        type: "turns",
        duration: remainingInCombat(this.duration),
        remaining,
        label: `${Math.floor(remaining)} Rounds`,
      };
    }
    return Object.assign(this.duration, derived);
  }

  _startData() {
    const fresh = Object.entries(this.constructor.getInitialDuration().duration);
    return { duration: Object.fromEntries(fresh.filter(([key]) => this._source.duration[key] === null)) };
  }
}
