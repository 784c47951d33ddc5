import fc from "fast-check";
import { fight } from "./builder";
import { afterMove, legalMoves, ROLES, startOf } from "./moves";

const body = fc.record({
  hp: fc.integer({ min: 0, max: 4 }),
  score: fc.integer({ min: 0, max: 21 }),
  level: fc.nat(1),
  hidden: fc.nat(5).map((face) => face === 3),
  memory: fc.record({
    seat: fc.constantFrom(null, "p1", "p3"),
    rank: fc.option(fc.nat(3)),
    door: fc.constant(null),
    loan: fc.constant(null),
  }),
  ownership: fc.constantFrom({}, { p1: 3 }, { p1: 1, p2: 2 }),
  luck: fc.record({
    points: fc.nat(9),
    worth: fc.constantFrom(1, 2, { faces: 3 }),
    shares: fc.boolean(),
  }),
  luckOrder: fc.constantFrom(undefined, undefined, "burn", "keep"),
  orders: fc.constantFrom(null, null, null, { kind: "stand" }, { kind: "tapOut", hp: 2 }),
});
/** With Tactics, foes of one type share a slot. */
const group = fc.constantFrom(undefined, undefined, { kind: "minion", size: 2 }, { kind: "swarm", size: 5 });
const role = fc.constantFrom(null, null, ...ROLES);
const morale = { kind: "goblin", will: -1, fearless: false };
const foe = fc
  .tuple(body, group, role)
  .map(([body, group, role]) => ({ ...body, morale, ...(group && { group }), ...(role && { role }) }));
const some = (item, most) => fc.array(item, { minLength: 1, maxLength: most, size: "max" });

/** A table of up to 5 seats of 4 against 12 foes, and the numbers that choose its moves and dice. */
export const randomFights = fc.record({
  seats: some(some(body, 4), 5),
  foes: some(foe, 12),
  options: fc.record({
    door: fc.constantFrom("everyone", "everyone", "levelled", "nobody"),
    autoRoll: fc.boolean(),
    tradePlaces: fc.boolean(),
    nearestFirst: fc.boolean(),
    morale: fc.boolean(),
    luck: fc.boolean(),
  }),
  surprised: fc.constantFrom(null, null, "players", "foes"),
  fleetingLuck: fc.record({ p1: fc.nat(3), p2: fc.nat(1) }, { noNullPrototype: true }),
  extraFoeSlots: fc.integer({ min: -1, max: 2 }),
  picks: fc.array(fc.noBias(fc.nat(9999)), { maxLength: 60, size: "max" }),
  dice: some(fc.oneof(fc.constantFrom(1, 20), fc.integer({ min: 2, max: 19 })), 7),
});

function* overrides({ fight }) {
  yield* [{ type: "undo" }, ...[-1, 0, 2].map((extra) => ({ type: "foeSlots", extra }))];
  yield* [null, "players", "foes"].map((side) => ({ type: "surprise", side }));
  for (const { id: character, seat, tapped } of fight.characters) {
    for (const terms of [{}, { grant: true }, { loan: true, grant: true }]) {
      for (const to of ["gm", "p1", "p2", "unassigned"])
        yield { type: "seat", characters: [character], seat: to, ...terms };
      yield { type: "deal", characters: [character], seats: ["p1", "p2"], ...terms };
    }
    yield* [true, false, null].map((on) => ({ type: "giveDoor", character, on }));
    yield* [
      { type: "remove", character },
      { type: "tapOut", character },
    ];
    yield { type: "hit", character, amount: 1, anyway: true };
    yield { type: "alongside", character, partner: fight.characters[0].id };
    if (tapped) yield { type: "recall", character };
    for (const { id } of fight.characters.filter((each) => each.seat === seat)) {
      yield { type: "switchOut", character, replacement: id };
    }
  }
}

/** Without these, most fights would be over before anyone reached the Door. */
const OFTEN = ["hit", "hit", "hit", "hit", "attack", "nextTurn", "nextTurn"];

function choose(moves, pick) {
  const types = [...new Set(moves.map(({ type }) => type))];
  const weighted = [...types, ...OFTEN.filter((type) => types.includes(type))];
  const ofType = moves.filter(({ type }) => type === weighted[pick % weighted.length]);
  return ofType[Math.floor(pick / weighted.length) % ofType.length];
}

/** Plays a random fight, yielding each move with the world before and after it. */
export function* playOut({ seats, foes, picks, dice, ...setup }, { withOverrides = false, watch = undefined } = {}) {
  const actorStates = {};
  const name = (prefix) => (each, index) => ((actorStates[prefix + index] = each), prefix + index);
  const rosters = { seats: seats.map((roster, seat) => roster.map(name("ABCDE"[seat]))), foes: foes.map(name("G")) };
  let world = startOf(fight({ ...setup, ...rosters, actorStates }));
  let cast = 0;
  const d20 = () => dice[cast++ % dice.length];
  for (const pick of picks) {
    const before = world;
    const move = choose([...legalMoves(world), ...(withOverrides ? overrides(world) : [])], pick);
    world = afterMove(world, move, d20, { watch, lawful: !withOverrides });
    yield { before, move, after: world, d20 };
  }
}
