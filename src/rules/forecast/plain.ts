import * as v from "valibot";
import { Count, ExtraFoeSlots, Finite, Id, LIMITS, listOf } from "../tact/limits";
import { strikeOf } from "./attack";
import type { Work } from "./run";
import type { Fighter, Table } from "./table";

export const FORECAST_LIMITS = { fighters: LIMITS.characters, attacks: 20, fights: 1_000_000 } as const;

export const USUAL_FIGHTS = 10_000;

const Amount = v.union([Finite, v.string()]);

const attack = {
  attack: Amount,
  damage: Amount,
  die: v.optional(v.pipe(Count, v.minValue(2), v.maxValue(1000))),
  deed: v.optional(v.string()),
};

const PlainAttack = v.object(attack);

/** What a registered adapter says of an actor. TACT reads the rest itself. */
export const PlainSheet = v.object({
  ...attack,
  ac: Finite,
  initiative: v.optional(Finite, 0),
  moreAttacks: v.optional(listOf(PlainAttack, FORECAST_LIMITS.attacks - 1), []),
});

const PlainFighter = v.object({
  ...PlainSheet.entries,
  name: v.optional(Id),
  hp: Finite,
  stamina: v.nullish(Finite, null),
  level: v.optional(Count, 0),
  door: v.nullish(v.boolean(), null),
  orders: v.nullish(
    v.variant("kind", [v.object({ kind: v.literal("tapOut"), hp: Count }), v.object({ kind: v.literal("stand") })]),
    null,
  ),
  role: v.nullish(v.picklist(["boss", "held"])),
  wave: v.optional(Count, 1),
  alongside: v.optional(v.boolean(), false),
});

/** The options that a Combat's forecast shares with plain data. */
export const RunOptions = v.object({
  tact: v.optional(v.boolean()),
  policy: v.optional(v.picklist(["tap", "stand"])),
  door: v.optional(v.picklist(["everyone", "levelled", "nobody"])),
  extraFoeSlots: v.optional(ExtraFoeSlots),
  fights: v.optional(v.pipe(Count, v.minValue(1), v.maxValue(FORECAST_LIMITS.fights))),
  seed: v.optional(v.union([Finite, Id])),
});

const lengthOf = (list: unknown) => (Array.isArray(list) ? list.length : 0);

/** Counts without reading anyone, so that an oversized table is refused at once. */
export function fightersIn(table: unknown): number {
  if (!v.is(v.object({ seats: v.unknown(), foes: v.unknown() }), table)) return 0;
  const seats: unknown[] = Array.isArray(table.seats) ? table.seats.slice(0, FORECAST_LIMITS.fighters) : [];
  return seats.reduce((sum: number, seat) => sum + lengthOf(seat), lengthOf(table.foes));
}

/** The argument of `api.forecast`. `tableFrom` checks the fighters one by one, since a thousand take too long at once. */
export const PlainTable = v.object({
  ...RunOptions.entries,
  seats: listOf(listOf(v.unknown())),
  foes: listOf(v.unknown()),
  surprised: v.nullish(v.picklist(["players", "foes"])),
});

/** A companion acts alongside the nearest fighter before it that is not one. */
function* rosterFrom(roster: readonly unknown[], path: string): Work<Fighter[]> {
  const fighters: Fighter[] = [];
  for (const [rank, given] of roster.entries()) {
    const key = `${path}.${rank}`;
    // Parsed under its path, so that an error names it.
    const [plain] = Object.values(v.parse(v.object({ [key]: PlainFighter }), { [key]: given }, { abortEarly: true }));
    if (!plain) continue;
    const { name = key, hp, ac, stamina, level, door, orders, role, wave, initiative } = plain;
    const partner = plain.alongside ? fighters.findLast(({ alongside }) => alongside === undefined) : undefined;
    const strikes = [plain, ...plain.moreAttacks].map(strikeOf);
    fighters.push({
      ...{ id: name, hp, ac, score: stamina, level, door, orders },
      alongside: partner?.id,
      boss: role === "boss",
      wave: partner?.wave ?? (role === "held" ? wave : 0),
      initiative: (dice) => dice(20) + initiative,
      arm: () => strikes,
    });
    yield;
  }
  return fighters;
}

/** Throws a ValiError for a bad fighter, and a FormulaError for a formula that cannot be read. */
export function* tableFrom(plain: v.InferOutput<typeof PlainTable>): Work<Table> {
  const { tact = true, policy = "tap", door = "everyone", extraFoeSlots = 0, surprised } = plain;
  const seats: Fighter[][] = [];
  for (const roster of plain.seats) seats.push(yield* rosterFrom(roster, `seats.${seats.length}`));
  const foes = yield* rosterFrom(plain.foes, "foes");
  return { seats, foes, tact, policy, door, extraFoeSlots, round: 0, surprised: surprised ?? undefined };
}
