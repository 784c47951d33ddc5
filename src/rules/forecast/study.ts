import type { Options } from "../tact/snapshot";
import { hasDoor } from "./combatant";
import { USUAL_FIGHTS } from "./plain";
import { Run, type Work } from "./run";
import {
  type Aim,
  aimFor,
  foeSlotsOf,
  type Goal,
  nearestTo,
  otherDoors,
  scoutsFor,
  withFoeSlots,
  withPolicy,
} from "./set-ups";
import type { Table } from "./table";

export type Change = "moreSlots" | "fewerSlots" | Options["door"] | Table["policy"];

function changesTo(table: Table): [Change, Table | undefined][] {
  const hasChoice = table.seats.flat().some((fighter) => fighter.orders !== null || hasDoor(table, fighter, false));
  return [
    ["moreSlots", withFoeSlots(table, foeSlotsOf(table) + 1)],
    ["fewerSlots", withFoeSlots(table, foeSlotsOf(table) - 1)],
    ...otherDoors(table).map((door): [Change, Table] => [door, { ...table, door }]),
    ["tap", hasChoice ? withPolicy(table, "tap") : undefined],
    ["stand", hasChoice ? withPolicy(table, "stand") : undefined],
  ];
}

/** Every forecast that the window shows of one table, played in the order that the GM needs them. */
export class Study {
  readonly withTact: Run;
  readonly without: Run;
  readonly changes: { change: Change; run: Run }[];
  goal: Goal | undefined;
  #scouts: Run[] | undefined;
  readonly #offers = new Map<Goal, Run>();

  constructor(
    table: Table,
    readonly fights = USUAL_FIGHTS,
  ) {
    this.withTact = new Run({ ...table, tact: true }, fights);
    this.without = new Run({ ...table, tact: false }, fights);
    this.changes = changesTo(this.withTact.table).flatMap(([change, changed]) =>
      changed ? { change, run: changed === this.withTact.table ? this.withTact : new Run(changed, fights) } : [],
    );
  }

  get aim(): Aim | undefined {
    const written = this.without.forecast;
    return this.goal && written && aimFor(this.goal, this.withTact.table, written);
  }

  /** The set-up nearest to the goal, once it is found. It is `withTact` itself if no change comes nearer. */
  get offer(): Run | undefined {
    return this.goal && this.#offers.get(this.goal);
  }

  /** From 0 to 1. */
  get progress(): number {
    const runs = this.#needed();
    const total = (share: (run: Run) => number) => runs.reduce((sum, run) => sum + run.fights * share(run), 0);
    return total(({ progress }) => progress) / total(() => 1);
  }

  #needed(): Run[] {
    const { withTact, without, goal, offer, changes } = this;
    const scouts = goal ? (this.#scouts ??= scoutsFor(withTact.table)) : [];
    return [withTact, without, ...scouts, ...(offer ? [offer] : []), ...changes.map(({ run }) => run)];
  }

  #chooseOffer(): void {
    const { goal, withTact, without } = this;
    const scouts = this.#scouts;
    if (!goal || this.offer || !without.done || !scouts?.every(({ done }) => done)) return;
    const { aim } = this;
    const table = aim && nearestTo(aim, scouts);
    this.#offers.set(goal, table && table !== scouts[0]?.table ? new Run(table, this.fights) : withTact);
  }

  /** Plays whatever is still needed. Call it again to change the goal: nothing is played twice. */
  *play(goal?: Goal): Work {
    this.goal = goal;
    for (;;) {
      this.#chooseOffer();
      const next = this.#needed().find(({ done }) => !done);
      if (!next) return;
      while (!next.done) {
        next.advance();
        // Side by side, so that both have first figures early.
        if (next === this.withTact) this.without.advance();
        yield;
      }
    }
  }
}
