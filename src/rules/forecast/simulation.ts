import { DOOR_DIE, doorResult } from "../tact/door";
import { type Combatant, isActive, type Slot } from "./combatant";
import type { Dice } from "./dice";
import { Lineup } from "./lineup";
import type { Table } from "./table";
import { alternated, byInitiative } from "./turn-order";

/** A fight that lasts longer is cut off. */
export const MOST_ROUNDS = 1000;

/**
 * Plays a table's fight, a turn at a time. It repeats the rules in a form that is fast enough for a forecast, and
 * `tests/rules/forecast/same-dice.test.ts` holds it to them.
 */
export class Simulation {
  readonly lineup: Lineup;
  /** Counted from the round under way. */
  rounds = 0;
  turns = 0;
  /** The fighters seated, slots visited and attacks made. The caller resets it when it pauses. */
  work = 0;
  readonly #table: Table;
  readonly #dice: Dice;
  /** The round that the tracker would show. */
  #round = 0;
  #sorted: Slot[] = [];
  #order: Slot[] = [];
  #next = 0;

  constructor(table: Table, dice: Dice) {
    this.#table = table;
    this.#dice = dice;
    this.lineup = new Lineup(table, dice);
  }

  get loser(): "players" | "foes" | null {
    if (this.lineup.players.length === 0) return "players";
    return this.lineup.foes.length === 0 ? "foes" : null;
  }

  start(): void {
    this.rounds = this.turns = this.#next = 0;
    this.#round = Math.max(1, this.#table.round) - 1;
    this.#sorted = this.#order = [];
    this.lineup.reset();
    this.work += this.lineup.size;
    if (!this.#table.tact) return;
    for (const each of [...this.lineup.players, ...this.lineup.foes])
      if (isActive(each) && (each.fighter.now || each.hp === 0)) this.#catchUp(each);
  }

  /** Plays the next slot's turn. Returns false once the fight is over or cut off. */
  step(): boolean {
    if (this.loser) return false;
    this.work += 1;
    if (this.#next === this.#order.length) {
      if (this.rounds === MOST_ROUNDS) return false;
      this.#nextRound();
    }
    const slot = this.#order[this.#next];
    if (!slot) return true;
    this.#next += 1;
    if (slot.firstRound > this.#round) return true;
    if (this.#round === 1 && this.#table.surprised === (slot.isFoe ? "foes" : "players")) return true;
    for (const member of slot.members) if (isActive(member)) this.#takeTurn(member);
    return true;
  }

  #nextRound(): void {
    const { slots } = this.lineup;
    const { alternate } = this.#table;
    this.rounds += 1;
    this.#round += 1;
    this.#next = 0;
    if (this.#sorted.length < slots.length) this.#sorted = slots.toSorted(byInitiative);
    this.#order = alternate ? alternated(this.#sorted, alternate, this.#round) : this.#sorted;
  }

  #takeTurn({ seat, strikes, isCompanion }: Combatant): void {
    const enemies = seat === null ? this.lineup.players : this.lineup.foes;
    if (enemies.length > 0 && !isCompanion) this.turns += 1;
    this.work += strikes.length;
    for (const strike of strikes) {
      const target = enemies.length > 0 ? enemies[this.#dice(enemies.length) - 1] : undefined;
      if (!target) return;
      const damage = strike(this.#dice, target, this.#round);
      if (damage > 0 && this.#survives(target, damage) && target.hp <= target.tapsAt) this.#tapOut(target);
    }
  }

  /** T11, T13, T14: lands a hit, and replaces the target if it dies. */
  #survives(target: Combatant, damage: number): boolean {
    if (target.hp > 0) {
      target.hp = Math.max(0, target.hp - damage);
      if (target.hp > 0 || target.hasDoor) return true;
    } else {
      target.rolled = true;
      const result = doorResult(this.#dice(DOOR_DIE), target.fighter.score ?? 0);
      if (result === "rallies") target.hp = 1;
      if (result !== "dies") return true;
    }
    this.#replace(target, "dead");
    return false;
  }

  /** T6, T8. A companion needs no spare (R38). */
  #tapOut(leaver: Combatant): void {
    if (leaver.isCompanion || this.lineup.spareFor(leaver)) this.#replace(leaver, "tapped");
  }

  #replace(leaver: Combatant, standing: "dead" | "tapped"): void {
    const spare = this.lineup.spareFor(leaver);
    this.lineup.replace(leaver, standing, Math.max(1, this.#round, this.#table.round));
    // R20: someone who steps in at 0 HP has the same choice at once.
    if (!spare) return;
    for (const companion of spare.companions) this.#tapOutIfAtZero(companion);
    this.#tapOutIfAtZero(spare);
  }

  #tapOutIfAtZero(each: Combatant): void {
    if (each.hp === 0 && each.tapsAt >= 0 && isActive(each)) this.#tapOut(each);
  }

  /** Settles what someone had pending when the forecast was asked for: R19, R20 and R21. */
  #catchUp(active: Combatant): void {
    const { owedRolls = 0, heldHits = 0, leaving = false } = active.fighter.now ?? {};
    for (let roll = 0; roll < owedRolls; roll += 1) if (!this.#survives(active, 1)) return;
    // The rules have allowed it already, so it holds for a fleeing foe and an accepted surrender too.
    if (leaving) this.#replace(active, "tapped");
    this.#tapOutIfAtZero(active);
    for (let hit = 0; hit < heldHits && isActive(active); hit += 1) this.#survives(active, 1);
  }
}
