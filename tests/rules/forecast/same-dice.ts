import { strikeOf } from "../../../src/rules/forecast/attack";
import { seededDice } from "../../../src/rules/forecast/dice";
import { Simulation } from "../../../src/rules/forecast/simulation";
import { Tally } from "../../../src/rules/forecast/tally";
import { TIE_DIE } from "../../../src/rules/forecast/turn-order";
import { end } from "../../../src/rules/tact/ending";
import { fight } from "../tact/support/builder";
import * as world from "../tact/support/world";
import { club, readingFrom, tableOf } from "./support";

/** What a slot that opens in mid-fight rolls. No other row has it. */
const LATE_INITIATIVE = 50.5;

/** Plain data for `forecast`, with every optional field in use. */
export function randomTable(dice) {
  const oneOf = (...choices) => choices[dice(choices.length) - 1];
  const list = (most, make) => Array.from({ length: dice(most) }, (_, index) => make(index));
  const attack = () => ({
    attack: dice(8) - 2,
    damage: oneOf("1d4", "1d6-2", "1d8+1", "2d3"),
    deed: oneOf(undefined, undefined, "d3"),
  });
  const rolls = new Set();
  function fighter(name) {
    let initiative = dice(100);
    while (rolls.has(initiative)) initiative = dice(100);
    rolls.add(initiative);
    const moreAttacks = oneOf([], [], [], [attack()]);
    return {
      name,
      hp: dice(6),
      ac: 8 + dice(6),
      ...attack(),
      moreAttacks,
      initiative,
      level: dice(2) - 1,
      stamina: dice(21) - 1,
    };
  }
  const character = (name) => ({
    ...fighter(name),
    ...oneOf({}, {}, {}, {}, {}, { hp: 0, door: true }, { stamina: null }, { door: false }),
    orders: oneOf(null, null, { kind: "stand" }, { kind: "tapOut", hp: dice(4) - 1 }),
  });
  const withCompanion = (each) =>
    dice(7) > 1 ? each : [each, { ...fighter(`${each.name}'s mount`), alongside: true }];
  const held = () => ({ role: "held", wave: dice(2), initiative: LATE_INITIATIVE });
  const foe = (index) => ({
    ...fighter(`f${index}`),
    ...oneOf({}, {}, { door: true }, { role: "boss" }, index > 0 && held()),
  });
  return {
    seats: list(3, (seat) => list(4, (rank) => character(`p${seat}-${rank}`)).flatMap(withCompanion)),
    foes: list(7, foe).flatMap(withCompanion),
    surprised: oneOf(null, null, "players", "foes"),
    policy: oneOf("tap", "stand"),
    door: oneOf("everyone", "everyone", "levelled", "nobody"),
    extraFoeSlots: oneOf(0, 0, -1, 1, 3),
  };
}

/** Plays plain data by the rules, with every command that its GM and players would send. */
export class RulesFight {
  turns = 0;

  constructor(plain) {
    const everyone = [...plain.seats.flat(), ...plain.foes];
    const byName = (make) => Object.fromEntries(everyone.map((each) => [each.name, make(each)]));
    const names = (roster) => roster.map(({ name }) => name);
    this.plain = plain;
    this.fighters = byName((each) => ({ ...each, strikes: [each, ...(each.moreAttacks ?? [])].map(strikeOf) }));
    this.table = fight({
      ...{ seats: plain.seats.map(names), foes: names(plain.foes), extraFoeSlots: plain.extraFoeSlots },
      surprised: plain.surprised,
      options: { door: plain.door ?? "everyone", autoRoll: true },
      rows: byName(({ initiative, door = null }) => ({ initiative, door })),
      actorStates: byName(({ name, alongside, hp, stamina = null, level = 0, orders = null, role, wave }) => ({
        ...{ hp, maxHp: Math.max(hp, 1), score: stamina, level, orders },
        ...{ actor: name, partner: alongside ? name.replace("'s mount", "") : undefined },
        role: role && { kind: role, ...(wave && { wave }) },
      })),
    });
  }

  #send(command, dice) {
    const [outcome] = world.referee(this.table, command, world.GM, {
      d20: () => dice(20),
      rolledInitiative: LATE_INITIATIVE,
    });
    if (outcome.kind === "refused") throw new Error(`${command.type} was refused: ${outcome.reason}`);
  }

  #answerQuestions(dice) {
    const asked = () => this.table.fight.characters.find(({ atDoor }) => atDoor === "deciding");
    for (let each = asked(); each; each = asked()) {
      this.#send({ type: this.plain.policy === "stand" ? "stand" : "tapOut", character: each.id }, dice);
    }
  }

  #active = () => this.table.fight.characters.map(({ id }) => id).filter((id) => this.table.standing(id) === "active");

  #attackWith(attacker, dice, choose) {
    const { table } = this;
    const isEnemy = (id) => (table.character(id).seat === "gm") !== (table.character(attacker).seat === "gm");
    for (const strike of this.fighters[attacker].strikes) {
      if (table.fight.beaten) return;
      const target = choose(attacker, this.#active().filter(isEnemy));
      const amount = strike(dice, this.fighters[target], table.snapshot.round);
      this.#send({ type: "attack", character: attacker, targets: [target], missed: amount === 0 }, dice);
      if (amount > 0) this.#send({ type: "hit", character: target, amount }, dice);
      this.#answerQuestions(dice);
    }
  }

  /** `choose` picks a target from the Active enemies. */
  play(dice, choose, turns = Infinity) {
    const { table } = this;
    this.#answerQuestions(dice);
    for (this.turns = 0; !table.fight.beaten && this.turns < turns; this.turns += 1) {
      const [, occupant] = table.turn();
      const acting = this.#active().filter((id) => table.character(id).alongside === occupant);
      for (const attacker of [occupant, ...acting]) this.#attackWith(attacker, dice, choose);
      if (table.fight.beaten) continue;
      world.nextTurn(table.snapshot);
      this.#send({ type: "sync" }, dice);
    }
  }
}

export const atRandom = (dice) => (_, enemies) => enemies[dice(enemies.length) - 1];

/** Plays one simulated fight, and records each die and each attack. */
function simulate(table, seed) {
  const [source, dice, attacks] = [seededDice(seed), [], []];
  const watched = (fighter) => ({
    ...fighter,
    arm: () =>
      fighter.arm().map((strike) => (dice, target, round) => {
        attacks.push({ attacker: fighter.id, target: target.id });
        return strike(dice, target, round);
      }),
  });
  const simulation = new Simulation(
    { ...table, seats: table.seats.map((roster) => roster.map(watched)), foes: table.foes.map(watched) },
    // Initiative is fixed, and the tracker breaks a tie by the older row.
    (faces) => (faces === TIE_DIE ? 1 : dice[dice.push({ faces, shows: source(faces) }) - 1].shows),
  );
  simulation.start();
  while (simulation.step());
  const tally = new Tally(table);
  tally.add(simulation);
  return { simulation, dice, attacks, forecast: tally.forecast() };
}

function tableAtBegin(plain) {
  const table = tableOf(plain);
  const fixed = (fighters, given) =>
    fighters.map((each, index) => ({ ...each, initiative: () => given[index].initiative }));
  return {
    ...table,
    seats: table.seats.map((roster, seat) => fixed(roster, plain.seats[seat])),
    foes: fixed(table.foes, plain.foes),
  };
}

function tableInMidFight({ table, fighters, plain }) {
  const sheetOf = (each) => ({
    ac: each.ac,
    initiative: String(LATE_INITIATIVE),
    weapons: [club({}, { attacks: [each, ...each.moreAttacks] })],
  });
  const sheets = Object.fromEntries(Object.entries(fighters).map(([name, each]) => [name, sheetOf(each)]));
  return { ...readingFrom(table, sheets).table, policy: plain.policy };
}

/**
 * Plays one seeded fight in the simulator, and again by the rules on the same dice. It throws as soon as the rules want
 * another die, attacker or target. Odd seeds start from the middle of a fight. Gives the two outcomes.
 */
export function playBothWays(seed) {
  const setUp = seededDice(`table ${seed}`);
  const plain = randomTable(setUp);
  const rules = new RulesFight(plain);
  if (seed % 2 === 1) rules.play(setUp, atRandom(setUp), setUp(15));
  const isMidFight = seed % 2 === 1;
  const table = isMidFight ? tableInMidFight(rules) : tableAtBegin(plain);
  const { simulation, dice, attacks, forecast } = simulate(table, seed);

  const firstRound = rules.table.snapshot.round;
  const owedBefore = new Set(rules.table.fight.characters.flatMap(({ id, rolled }) => (rolled ? id : [])));
  function sameDie(faces) {
    const die = dice.shift();
    if (die?.faces !== faces)
      throw new Error(`Seed ${seed}: the rules roll a d${faces}, and the simulator a d${die?.faces}`);
    return die.shows;
  }
  rules.play(sameDie, (attacker, enemies) => {
    const attack = attacks.shift();
    sameDie(enemies.length);
    if (attack.attacker === attacker && enemies.includes(attack.target)) return attack.target;
    throw new Error(
      `Seed ${seed}: ${attacker} attacks one of ${enemies}, but the simulator has ${JSON.stringify(attack)}`,
    );
  });

  const party = simulation.lineup.party;
  const results = end(rules.table, []).results.filter(({ character }) => party.some(({ id }) => id === character));
  const count = (matches) => results.filter(matches).length;
  const { meanDeaths, meanTapOuts, meanBleeding, meanStaminaLost, meanRounds, meanTurns } = forecast;
  return {
    simulated: {
      ...{ seed, loser: simulation.loser, diceLeft: dice.length },
      ...{ meanDeaths, meanTapOuts, meanBleeding, meanStaminaLost, meanRounds, meanTurns },
      party: party.map(({ id, standing, hp }) => [id, standing === "left" ? "tapped" : standing, hp]),
    },
    played: {
      ...{ seed, loser: rules.table.fight.beaten, diceLeft: 0 },
      meanDeaths: count(({ standing }) => standing === "dead"),
      // A companion who leaves with its partner is shown as tapped out, but is not a Tap-Out.
      meanTapOuts: count(({ character }) => rules.table.character(character).tapped),
      meanBleeding: count(({ bleeds }) => bleeds !== null),
      meanStaminaLost: count(({ character, losesScore }) => losesScore && !owedBefore.has(character)),
      meanRounds: rules.turns === 0 ? 0 : rules.table.snapshot.round - firstRound + 1,
      meanTurns: rules.turns,
      party: results.map(({ character, standing, hp }) => [character, standing, Math.max(0, hp)]),
    },
  };
}
