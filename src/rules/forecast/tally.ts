import type { Simulation } from "./simulation";
import type { Table } from "./table";

type Mean = "meanDeaths" | "meanTapOuts" | "meanBleeding" | "meanStaminaLost" | "meanRounds" | "meanTurns";

export type Figure = "wipe" | Mean;

export interface Forecast extends Record<Figure, number> {
  fights: number;
  /** The share of fights that were cut off. They count as they stood, and neither side loses them. */
  cutOff: number;
  /** Each figure is within this of the model's true value, 19 times in 20. */
  margin: Record<Figure, number>;
  /** The share of fights with each number of deaths, from 0. */
  deaths: number[];
  /** The share of fights that last each number of rounds, from 0. */
  rounds: number[];
  /** For each player's character, likeliest to die first. */
  risks: { character: string; dies: number; tapsOut: number }[];
}

const Z_95 = 1.96;

/** How often each whole number has come up. */
class Counts {
  readonly #counts = new Map<number, number>();

  add(value: number): void {
    this.#counts.set(value, (this.#counts.get(value) ?? 0) + 1);
  }

  #sum(term: (value: number) => number): number {
    return [...this.#counts].reduce((sum, [value, count]) => sum + count * term(value), 0);
  }

  mean(total: number): number {
    return this.#sum((value) => value) / total;
  }

  margin(total: number): number {
    const mean = this.mean(total);
    return Z_95 * Math.sqrt(this.#sum((value) => (value - mean) ** 2) / Math.max(1, total - 1) / total);
  }

  shares(total: number): number[] {
    const length = Math.max(0, ...this.#counts.keys()) + 1;
    return Array.from({ length }, (_, value) => (this.#counts.get(value) ?? 0) / total);
  }
}

/** The Agresti–Coull interval, which is not empty when a thing never happened. */
function marginOfShare(count: number, total: number): number {
  const share = (count + 2) / (total + 4);
  return Z_95 * Math.sqrt((share * (1 - share)) / (total + 4));
}

const forEachMean = <Value>(make: (name: Mean) => Value) => ({
  meanDeaths: make("meanDeaths"),
  meanTapOuts: make("meanTapOuts"),
  meanBleeding: make("meanBleeding"),
  meanStaminaLost: make("meanStaminaLost"),
  meanRounds: make("meanRounds"),
  meanTurns: make("meanTurns"),
});

/** The results of a table's fights so far. */
export class Tally {
  fights = 0;
  cutOff = 0;
  #wipes = 0;
  readonly #counts = forEachMean(() => new Counts());
  readonly #party: { character: string; died: number; tapped: number }[];
  readonly #tendingCosts: boolean;

  constructor({ seats, tendingCosts = false }: Table) {
    this.#party = seats.flat().map(({ id }) => ({ character: id, died: 0, tapped: 0 }));
    this.#tendingCosts = tendingCosts;
  }

  add({ lineup, loser, rounds, turns }: Simulation): void {
    let [deaths, tapOuts, bleeding, rolled] = [0, 0, 0, 0];
    this.#party.forEach((record, index) => {
      const each = lineup.party[index];
      if (each?.standing === "dead") {
        deaths += 1;
        record.died += 1;
        return;
      }
      // A point that was owed before the forecast is not counted again.
      if (each?.rolled && !each.fighter.now?.rolled) rolled += 1;
      if (each?.hp === 0 && (each.standing === "tapped" || each.standing === "left")) bleeding += 1;
      if (each?.standing !== "tapped") return;
      tapOuts += 1;
      record.tapped += 1;
    });
    this.fights += 1;
    if (loser === "players") this.#wipes += 1;
    if (loser === null) this.cutOff += 1;
    const counts = this.#counts;
    counts.meanDeaths.add(deaths);
    counts.meanTapOuts.add(tapOuts);
    counts.meanBleeding.add(bleeding);
    counts.meanStaminaLost.add(rolled + (this.#tendingCosts ? bleeding : 0));
    counts.meanRounds.add(rounds);
    counts.meanTurns.add(turns);
  }

  /** Needs at least one fight. */
  forecast(): Forecast {
    const { fights } = this;
    const counts = this.#counts;
    return {
      fights,
      wipe: this.#wipes / fights,
      ...forEachMean((name) => counts[name].mean(fights)),
      cutOff: this.cutOff / fights,
      margin: { wipe: marginOfShare(this.#wipes, fights), ...forEachMean((name) => counts[name].margin(fights)) },
      deaths: counts.meanDeaths.shares(fights),
      rounds: counts.meanRounds.shares(fights),
      risks: this.#party
        .map(({ character, died, tapped }) => ({ character, dies: died / fights, tapsOut: tapped / fights }))
        .sort((a, b) => b.dies - a.dies || b.tapsOut - a.tapsOut),
    };
  }
}
