import { seededDice } from "./dice";
import { Simulation } from "./simulation";
import type { Table } from "./table";
import { type Forecast, Tally } from "./tally";

/** Long work that yields often, so that its caller can let the page breathe or give up. */
export type Work<Result = void> = Generator<undefined, Result>;

/** Little, because an attack can be slow: it may roll hundreds of dice, or work out Tactics' odds. */
const WORK_PER_YIELD = 50;

/** When this many fights have been cut off, and they are most of all, more would tell nothing. */
const ENOUGH_CUT_OFF = 100;

/** One table's forecast, which can be read while it is being played. */
export class Run {
  done = false;
  readonly #tally: Tally;
  #work: Work<Forecast> | undefined;

  constructor(
    readonly table: Table,
    readonly fights: number,
    readonly seed: number | string = 1,
  ) {
    this.#tally = new Tally(table);
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.done ? 1 : this.#tally.fights / this.fights;
  }

  /** The figures so far. Undefined until a fight has ended. */
  get forecast(): Forecast | undefined {
    return this.#tally.fights > 0 ? this.#tally.forecast() : undefined;
  }

  /** Plays a little further. */
  advance(): void {
    (this.#work ??= this.play()).next();
  }

  *play(): Work<Forecast> {
    const tally = this.#tally;
    const simulation = new Simulation(this.table, seededDice(this.seed));
    while (tally.fights < this.fights && (tally.cutOff < ENOUGH_CUT_OFF || 2 * tally.cutOff < tally.fights)) {
      simulation.start();
      do {
        if (simulation.work < WORK_PER_YIELD) continue;
        simulation.work = 0;
        yield;
      } while (simulation.step());
      tally.add(simulation);
    }
    this.done = true;
    return tally.forecast();
  }
}
