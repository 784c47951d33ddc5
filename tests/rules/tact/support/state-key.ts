export const pendingOn = ({ threats, held, owedRolls }) => threats + held.length + owedRolls;
export const inPlay = ({ down, tapped }) => down !== "dead" && !tapped;

const marksOf = ({ knockedOut, concealed }) => 2 * knockedOut + concealed;

function characterKey({ fight, table }, character) {
  const { id, down, tapped, atDoor, threats, held, owedRolls, waiting } = character;
  if (down === "dead") return "dead";
  const { hp } = table.bodies.get(id);
  if (tapped) return `tapped ${hp}`;
  const wait = waiting ? `${waiting.move}${waiting.behind}${replacementKey(fight, waiting.replacement)}` : "";
  return `${hp} ${atDoor} ${marksOf(character)} ${threats}${held.length}${owedRolls} ${wait}`;
}

function replacementKey({ characters, slots }, id) {
  const named = characters.find((each) => each.id === id);
  if (!named) return "";
  return inPlay(named) ? `${slots.findIndex(({ occupant }) => occupant === id)}${marksOf(named)}` : "gone";
}

function slotKey(world, { id, occupant, freePick, firstRound, lastRound }) {
  const { fight, table, turns } = world;
  const hadTurn = turns.some(({ slot }) => slot === id);
  const timing = 8 * (id === table.turn) + 4 * (firstRound > table.round) + 2 * (lastRound === table.round) + hadTurn;
  const character = fight.characters.find((each) => each.id === occupant);
  if (!character) return `${timing} empty`;
  return `${timing} ${characterKey(world, character)}${freePick && pendingOn(character) > 0 ? "free" : ""}`;
}

function seatKey(world, seat) {
  const slots = world.fight.slots.filter((slot) => slot.seat === seat);
  const isSeated = (id) => slots.some(({ occupant }) => occupant === id);
  const bench = world.fight.characters.filter((each) => each.seat === seat && !isSeated(each.id));
  // A slot that nobody is left to fill has no more part in the fight.
  const live = bench.some(inPlay) ? slots : slots.filter(({ occupant }) => occupant);
  const benched = bench.map((each) => characterKey(world, each)).sort();
  return { live: live.length > 0, key: `${live.map((slot) => slotKey(world, slot))};${benched}` };
}

/**
 * Two worlds with one key are one state. It leaves out the round number, the history, names, notes, positions, the
 * wounds of the dead, who has rolled (which only the ending reads), roster order, and what `withEveryChoice` grants.
 */
export function keyOf(world) {
  const players = world.table.online.map((seat) => seatKey(world, seat));
  const keys = (live) => players.filter((each) => each.live === live).map(({ key }) => key);
  return [...keys(true), ...keys(false).sort(), seatKey(world, "gm").key, world.fight.acted].join("|");
}

/**
 * A free pick and an offer of surrender each allow one move and touch nothing else. So instead of telling states
 * apart by them, the walk grants both, and tries every move that any of those states would.
 */
export function withEveryChoice({ fight, ...world }) {
  const occupants = fight.slots.map(({ occupant }) => fight.characters.find(({ id }) => id === occupant));
  const characters = fight.characters.map((each) => ({ ...each, surrendering: occupants.includes(each) }));
  const slots = fight.slots.map((slot, index) => {
    const untouched = occupants[index] !== undefined && pendingOn(occupants[index]) === 0;
    return { ...slot, freePick: slot.freePick || untouched };
  });
  return { ...world, fight: { ...fight, characters, slots, history: [] } };
}
