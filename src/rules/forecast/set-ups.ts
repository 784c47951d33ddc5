import { LIMITS } from "../tact/limits";
import type { Options } from "../tact/snapshot";
import { hasDoor } from "./combatant";
import { Run } from "./run";
import type { Fighter, Table } from "./table";
import type { Forecast } from "./tally";

export const GOALS = ["gentle", "dangerous", "written"] as const;

export type Goal = (typeof GOALS)[number];

/** Ours: the share of the party that dies, and of fights that it may lose. A gentle fight may kill fewer. */
const SHARES = { gentle: 1 / 20, dangerous: 1 / 4 };

const SCOUTING_FIGHTS = 1500;

const DOORS: readonly Options["door"][] = ["everyone", "levelled", "nobody"];

const partyOf = (table: Table) => table.seats.flat();

const seatsTaken = ({ seats }: Table) => seats.filter((roster) => roster.length > 0).length;

export const foeSlotsOf = (table: Table) => Math.max(1, seatsTaken(table) + table.extraFoeSlots);

/** The same table with this many foe slots. Undefined if that is too few, or more than the foes could fill. */
export function withFoeSlots(table: Table, count: number): Table | undefined {
  const extraFoeSlots = count - seatsTaken(table);
  const isUseful = count >= 1 && count <= Math.max(table.foes.length, foeSlotsOf(table));
  return isUseful && Math.abs(extraFoeSlots) <= LIMITS.extraFoeSlots ? { ...table, extraFoeSlots } : undefined;
}

/** The other settings that change who has the Door. A fight that has begun keeps its own (R18). */
export function otherDoors(table: Table): Options["door"][] {
  const holders = (door: Options["door"]) =>
    partyOf(table)
      .map((fighter) => hasDoor({ tact: true, door }, fighter, false))
      .join();
  // Where "level 1 and up" does the same as another setting, the other says it more plainly.
  const isAlike = (door: Options["door"]) =>
    holders(door) === holders(table.door) ||
    (door === "levelled" && DOORS.some((other) => other !== door && holders(other) === holders(door)));
  return table.round > 0 ? [] : DOORS.filter((door) => !isAlike(door));
}

/** The same table with every player doing this at 0 HP, whatever their standing orders. */
export function withPolicy(table: Table, policy: Table["policy"]): Table {
  if (policy === table.policy && partyOf(table).every(({ orders }) => !orders)) return table;
  const withoutOrders = (fighter: Fighter) => ({ ...fighter, orders: null });
  return { ...table, policy, seats: table.seats.map((roster) => roster.map(withoutOrders)) };
}

export interface Aim {
  deaths: number;
  /** The most that the party should lose. */
  wipe: number;
  /** How far a forecast is from the goal, in deaths. */
  missOf: (forecast: Forecast) => number;
}

/** `written` is the forecast without TACT. */
export function aimFor(goal: Goal, table: Table, written: Forecast): Aim {
  const party = partyOf(table).length;
  const [deaths, wipe] = goal === "written" ? [written.meanDeaths, written.wipe] : [SHARES[goal] * party, SHARES[goal]];
  return {
    deaths,
    wipe,
    missOf(forecast) {
      const over = forecast.meanDeaths - deaths;
      // With the Door a party can lose and hardly die, so each loss too many weighs as much as all of it dying.
      return (goal === "gentle" ? Math.max(0, over) : Math.abs(over)) + party * Math.max(0, forecast.wipe - wipe);
    },
  };
}

/** Every count of slots near the present one, and ever fewer further off, under each setting of the Door. */
function candidatesFor(table: Table): Table[] {
  const steps = [1, 2, 3, 4, 5, 6, 7, 8, 10, 13, 17, 22, 30, 45, 70, LIMITS.extraFoeSlots];
  const now = foeSlotsOf(table);
  const within = (count: number) => Math.max(1, Math.min(count, table.foes.length));
  const counts = new Set(steps.flatMap((step) => [within(now - step), within(now + step)]));
  counts.delete(now);
  const tables = [table, ...[...counts].flatMap((count) => withFoeSlots(table, count) ?? [])];
  return [table.door, ...otherDoors(table)].flatMap((door) => tables.map((each) => ({ ...each, door })));
}

/** A quick forecast of every set-up that `nearestTo` may choose. */
export const scoutsFor = (table: Table) => candidatesFor(table).map((each) => new Run(each, SCOUTING_FIGHTS));

/**
 * The scouted set-up that comes nearest to the goal. Of those that are as near within the margin of error it takes the
 * first, which is the smallest change, and leaves the world's Door alone if it can.
 */
export function nearestTo({ missOf }: Aim, scouts: readonly Run[]): Table | undefined {
  const scored = scouts.flatMap(({ table, forecast }) =>
    forecast ? { table, miss: missOf(forecast), margin: forecast.margin.meanDeaths } : [],
  );
  const least = Math.min(...scored.map(({ miss }) => miss));
  return scored.find(({ miss, margin }) => miss <= least + margin)?.table;
}
