import * as v from "valibot";
import { Command } from "../../../../src/rules/tact/commands";
import { end } from "../../../../src/rules/tact/ending";
import { FightEvent } from "../../../../src/rules/tact/events";
import { Fight } from "../../../../src/rules/tact/fight";
import { begin, check } from "../../../../src/rules/tact/play";
import { standingOf } from "../../../../src/rules/tact/standing";
import * as world from "./world";

const { GM, player } = world;
const rowOf = (id) => `row of ${id}`;

/**
 * Begins a fight. Seats are "p1", "p2" and so on, and turns go in the order written, players first.
 * Everyone is level 0 with 4 HP and Stamina 10, unless `bodies` says otherwise.
 * `rows` sets what the tracker knows of someone: `initiative`, `concealed`, `door`, `bleeding`, `leftAtZero`.
 */
export const fight = (setup) => new TestTable(setup);

/** A move is made by the character's player unless `by` says otherwise. A refused move throws its reason. */
class TestTable {
  fight;
  snapshot;
  /** What came of the latest move. */
  events = [];
  steps = [];
  warnings = [];
  /** The initiative that a new slot rolls. */
  rolledInitiative = 0;
  #dice = [];
  #sender = null;

  constructor({
    seats,
    foes = [],
    unassigned = [],
    actorStates = {},
    rows = {},
    options = {},
    extraFoeSlots,
    surprised,
    fleetingLuck,
    round,
    turn,
  }) {
    const rosters = [...seats.map((ids, index) => [`p${index + 1}`, ids]), ["gm", foes], ["unassigned", unassigned]];
    this.snapshot = {
      ...{ actorStates: new Map(), newcomers: [], places: [], round: round ?? 0, turn: turn ? rowOf(turn) : null },
      ...(fleetingLuck && { fleetingLuck }),
      online: seats.map((_, index) => `p${index + 1}`),
      options: { door: "everyone", autoRoll: false, tradePlaces: true, ...options },
    };
    for (const [seat, ids] of rosters) for (const id of ids) this.add(id, seat, actorStates[id], rows[id]);
    const opening = begin(this.snapshot, extraFoeSlots, surprised);
    world.apply(this, opening);
    if (!round) world.nextTurn(this.snapshot);
    this.look();
    this.events.unshift(...opening.events);
    this.steps.unshift(...opening.steps);
  }

  /** Puts someone in the tracker. The fight hears of it at its next look. */
  add(id, seat, body = {}, row = {}) {
    const { actorStates, newcomers, places } = this.snapshot;
    const { initiative = 100 - actorStates.size, concealed = false, door = null, bleeding, leftAtZero } = row;
    actorStates.set(id, {
      ...{ hp: 4, maxHp: 4, score: 10, level: 0, dead: false, helpless: false, hidden: false, orders: null },
      owners: seat.startsWith("p") ? [seat] : [],
      position: { scene: "cave", x: actorStates.size, y: 0, elevation: 0 },
      ...body,
    });
    const place = { id: row.id ?? rowOf(id), initiative };
    newcomers.push({ id, seat, place, concealed, door, bleeding, leftAtZero });
    world.sortPlaces(this.snapshot, [...places, place]);
    return this;
  }

  by(user) {
    this.#sender = user === "gm" ? GM : player(user);
    return this;
  }

  /** Loads the d20. A roll with no die loaded fails the test. */
  dice(...faces) {
    this.#dice.push(...faces);
    return this;
  }

  #d20 = () => {
    if (this.#dice.length === 0) throw new Error("An unexpected d20 was called for");
    return this.#dice.shift();
  };

  #senderOr(seat) {
    const sender = this.#sender ?? (seat?.startsWith("p") ? player(seat) : GM);
    this.#sender = null;
    return sender;
  }

  send(command, seat?) {
    const settings = { d20: this.#d20, rolledInitiative: this.rolledInitiative };
    const outcomes = world.referee(this, v.parse(Command, command), this.#senderOr(seat), settings);
    if (outcomes[0].kind === "refused") throw new Error(outcomes[0].reason);
    v.parse(Fight, this.fight);
    this.events = outcomes.flatMap(({ events }) => v.parse(v.array(FightEvent), events));
    this.steps = outcomes.flatMap(({ steps }) => steps);
    this.warnings = outcomes[0].warnings;
    return this;
  }

  #own = (type, character, rest = {}) => this.send({ type, character, ...rest }, this.character(character)?.seat);
  gm = (type, character, rest = {}) => this.send({ type, character, ...rest });
  check = (proposal) => check(this, proposal, this.#senderOr(this.character(proposal.character)?.seat));

  switchOut = (id, replacement) => this.#own("switchOut", id, { replacement });
  tapOut = (id, replacement?) => this.#own("tapOut", id, { replacement });
  repick = (id, replacement) => this.#own("repick", id, { replacement });
  withdraw = (id) => this.#own("withdraw", id);
  stand = (id) => this.#own("stand", id);
  roll = (id, ...faces) => this.dice(...faces).#own("roll", id);
  burnLuck = (id, ...faces) => this.dice(...faces).#own("burnLuck", id);
  shareLuck = (id, ally) => this.#own("shareLuck", id, { ally });
  acceptDeath = (id) => this.#own("acceptDeath", id);
  pair = (id, partner) => this.gm("alongside", id, { partner });
  offerSurrender = (id) => this.#own("offerSurrender", id);
  note = (id, ...notes) => this.#own("note", id, { notes });
  aim = (id, ...targets) => this.#own("attack", id, { targets, missed: false });
  cast = (id, ...targets) => this.#own("attack", id, { targets, missed: false, spell: true });
  miss = (id, ...targets) => this.#own("attack", id, { targets, missed: true });
  reorder = (seat, order) => this.send({ type: "reorder", seat, order }, seat);
  hit = (id, amount, rest = {}) => this.gm("hit", id, { amount, ...rest });
  kill = (id) => this.gm("kill", id);
  threaten = (...targets) => this.send({ type: "threaten", targets });
  seat = (id, seat) => this.send({ type: "seat", characters: [id], seat });
  foeSlots = (extra) => this.send({ type: "foeSlots", extra });
  undo = () => this.send({ type: "undo" });
  look = () => this.send({ type: "sync" });

  /** Changes the world behind the fight's back, then lets it look. */
  meanwhile(change) {
    change(this.snapshot);
    return this.look();
  }

  set = (id, change) => this.meanwhile(() => Object.assign(this.body(id), change));
  join = (id, seat, body?, row?) => this.add(id, seat, body, row).look();
  nextTurn = () => this.meanwhile(world.nextTurn);
  previousTurn = () => this.meanwhile(world.previousTurn);
  nextRound = () =>
    this.meanwhile((snapshot) => Object.assign(snapshot, { round: snapshot.round + 1, turn: snapshot.places[0].id }));
  setInitiative = (id, initiative) =>
    this.meanwhile((snapshot) => {
      const row = this.slot(id).id;
      world.sortPlaces(snapshot, [...snapshot.places.filter((place) => place.id !== row), { id: row, initiative }]);
    });
  deleteToken = (id, afterLastRow?) =>
    this.meanwhile((snapshot) => {
      snapshot.actorStates.delete(id);
      if (this.slot(id)) world.deleteRow(snapshot, this.slot(id).id, afterLastRow);
    });

  /** Ends the fight, and gives each character's upshot by name. */
  end(charged = []) {
    const { results, steps, events } = world.withDice((dice) => end(this, charged, dice), this.#d20);
    world.applyToActors(this.snapshot, steps);
    Object.assign(this, { steps, events });
    return Object.fromEntries(results.map((upshot) => [upshot.character, upshot]));
  }

  character = (id) => this.fight.characters.find((each) => each.id === id);
  slot = (id) => this.fight.slots.find(({ occupant }) => occupant === id);
  body = (id) => this.snapshot.actorStates.get(id);
  hp = (id) => this.body(id).hp;
  owed = (id) => this.character(id).owedRolls;
  asked = (id) => this.character(id).atDoor === "deciding";
  standing = (id) => (this.character(id) ? standingOf(this.fight, this.character(id)) : null);
  roster = (seat) => this.fight.characters.filter((each) => each.seat === seat).map(({ id }) => id);
  #occupantOf = (row) => this.fight.slots.find(({ id }) => id === row)?.occupant;
  /** The Active characters, in turn order. */
  order = () => this.snapshot.places.map(({ id }) => this.#occupantOf(id));
  /** The round, and whose turn it is. */
  turn = () => [this.snapshot.round, this.#occupantOf(this.snapshot.turn)];
  /** The latest move's events, as "type character". */
  news = () => this.events.map(({ type, character }) => (character ? `${type} ${character}` : type));
}

/** The table that most tests need: the farmer has the turn, and the cooper and the smith wait behind. */
export const skirmish = (setup = {}) =>
  fight({ seats: [["farmer", "cooper", "smith"]], foes: ["beastman", "brute"], ...setup });

/** Two seats. Turns go farmer, elf, beastman, brute. */
export const melee = (setup = {}) =>
  fight({
    seats: [
      ["farmer", "cooper", "smith"],
      ["elf", "dwarf"],
    ],
    foes: ["beastman", "brute", "shaman"],
    ...setup,
  });

/** The farmer has no one behind them. */
export const lastStand = (setup = {}) => skirmish({ seats: [["farmer"]], ...setup });

/** The farmer has reached 0 HP and chosen to stand. */
export const atDoor = (setup = {}) => skirmish(setup).hit("farmer", 4).stand("farmer");
