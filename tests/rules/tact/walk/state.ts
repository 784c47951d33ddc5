/**
 * A state is a world as a flat record, with a few values to each field. It leaves out the round number, the history,
 * notes, positions, and how far below 0 a foe fell. `start` is the world at Begin, and supplies what never changes.
 */

export const MOST_PENDING = 2;
/** Against 1 HP, so that each hit would pass 0. */
export const DAMAGE = 2;

const FLAG = [false, true];
const PENDING = [0, 1, 2];

const AS_THEY_ARE = [
  ...["down", "tapped", "knockedOut", "concealed", "atDoor"],
  ...["rolled", "surrendering", "threats", "owedRolls"],
];

/** Each field and its values. Those that bear on each other stand together, which keeps the sets of states small. */
export function fieldsOf({ fight }) {
  const turn = [null, ...fight.slots.map(({ id }) => id)];
  const fields = Object.entries({ turn, acted: FLAG, cutShort: FLAG });
  const add = (id, own) => fields.push(...Object.entries(own).map(([name, values]) => [`${id} ${name}`, values]));
  for (const seat of new Set(fight.characters.map((each) => each.seat))) {
    const roster = fight.characters.filter((each) => each.seat === seat).map(({ id }) => id);
    for (const id of roster) add(id, { rank: [...roster.keys()] });
    for (const { id } of fight.slots.filter((each) => each.seat === seat)) {
      add(id, { occupant: [null, ...roster], barred: FLAG, reached: FLAG, hadTurn: FLAG, freePick: FLAG });
    }
    for (const id of roster) {
      add(id, { down: [null, "incapacitated", "dead"], tapped: FLAG, dead: FLAG, hp: [0, 1], knockedOut: FLAG });
      add(id, { concealed: FLAG, atDoor: [null, "deciding", "standing"], rolled: FLAG, surrendering: FLAG });
      add(id, { threats: PENDING, held: PENDING, owedRolls: PENDING, move: [null, "tapOut", "switchOut"] });
      add(id, { behind: PENDING, replacement: [null, ...roster], needsNoSpare: FLAG });
    }
  }
  return [...fields, ["beaten", [null, "players", "foes"]]];
}

/** Reads the fields of one character or slot. */
export const fieldsAbout = (state, id) => (name) => state[`${id} ${name}`];

function characterFrom(atStart, field) {
  const waiting = {
    move: field("move"),
    replacement: field("replacement"),
    behind: field("behind"),
    needsNoSpare: field("needsNoSpare"),
    recalls: false,
  };
  const held = [DAMAGE, DAMAGE].slice(0, field("held"));
  const character = { ...atStart, held, waiting: waiting.move && waiting };
  for (const name of AS_THEY_ARE) character[name] = field(name);
  return character;
}

export function worldOf({ fight, table }, state) {
  const { round } = table;
  const { turn, acted, cutShort, beaten } = state;
  const about = (id) => fieldsAbout(state, id);
  const characters = fight.characters
    .map((each) => characterFrom(each, about(each.id)))
    .toSorted((a, b) => (a.seat === b.seat ? about(a.id)("rank") - about(b.id)("rank") : 0));
  const slots = fight.slots.map((slot) => {
    const field = about(slot.id);
    const [firstRound, lastRound] = [field("barred") ? round + 1 : 0, field("reached") ? round : 0];
    return { ...slot, occupant: field("occupant"), freePick: field("freePick"), firstRound, lastRound };
  });
  const bodies = [...table.bodies].map(([id, body]) => [id, { ...body, hp: about(id)("hp"), dead: about(id)("dead") }]);
  const places = table.places.filter(({ id }) => about(id)("occupant") !== null);
  return {
    fight: { ...fight, characters, slots, turn, acted, cutShort, beaten },
    table: { ...table, bodies: new Map(bodies), places, turn },
    turns: slots.filter(({ id }) => about(id)("hadTurn")).map(({ id }) => ({ round, slot: id })),
  };
}

/** `worldOf` takes these for granted. */
function fitsAState({ fight, table }) {
  const fits = ({ id, occupant, firstRound, lastRound }) =>
    firstRound <= table.round + 1 &&
    lastRound <= table.round &&
    table.places.some((place) => place.id === id) === (occupant !== null);
  return fight.round === table.round && fight.turn === table.turn && fight.slots.every(fits);
}

export function stateOf({ fight, table, turns }) {
  if (!fitsAState({ fight, table })) throw new Error("No state stands for this world");
  const { turn, acted, cutShort, beaten, characters, slots } = fight;
  const state = { turn, acted, cutShort, beaten };
  for (const { id, occupant, freePick, firstRound, lastRound } of slots) {
    state[`${id} occupant`] = occupant;
    state[`${id} freePick`] = freePick;
    state[`${id} barred`] = firstRound > table.round;
    state[`${id} reached`] = lastRound === table.round;
    state[`${id} hadTurn`] = turns.some(({ slot }) => slot === id);
  }
  for (const character of characters) {
    const { id, seat, held, waiting } = character;
    const { hp, dead } = table.bodies.get(id);
    for (const name of AS_THEY_ARE) state[`${id} ${name}`] = character[name];
    state[`${id} rank`] = characters.filter((each) => each.seat === seat).indexOf(character);
    state[`${id} hp`] = seat === "gm" ? Math.max(0, hp) : hp;
    state[`${id} dead`] = dead;
    state[`${id} held`] = held.length;
    state[`${id} move`] = waiting?.move ?? null;
    state[`${id} behind`] = waiting?.behind ?? 0;
    state[`${id} replacement`] = waiting?.replacement ?? null;
    state[`${id} needsNoSpare`] = waiting?.needsNoSpare ?? false;
  }
  return state;
}

/** A hit is pending while it is aimed, held, or owed a roll. */
export function pendingIn({ fight }) {
  let pending = 0;
  for (const { threats, held, owedRolls } of fight.characters) pending += threats + held.length + owedRolls;
  return pending;
}
