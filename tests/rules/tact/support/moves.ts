import { end } from "../../../../src/rules/tact/ending";
import { check } from "../../../../src/rules/tact/play";
import { breaches, repeatedTurns, surprisedTurns, wrongCharges } from "./invariants";
import { copyWorld, deleteRow, GM, nextTurn, player, referee, withDice } from "./world";

/** A move is a command, or one of these things that happen in the world and are then looked at. */
const HAPPENINGS = {
  nextTurn: ({ snapshot }) => nextTurn(snapshot),
  deleteToken({ snapshot, fight }, { character }) {
    snapshot.actorStates.delete(character);
    deleteRow(snapshot, fight.slots.find(({ occupant }) => occupant === character)?.id);
  },
};

export const ROLES = [null, { kind: "boss" }, { kind: "held", wave: 1 }, { kind: "held", wave: 2 }];

/** Everything that might be asked about one character. */
export function* proposals({ fight, snapshot }, { id: character, seat, ...state }) {
  const active = fight.slots.flatMap(({ occupant }) => occupant ?? []);
  const { hp } = snapshot.actorStates.get(character);
  for (const type of ["tapOut", "withdraw", "stand", "roll", "offerSurrender"]) yield { type, character };
  for (const type of ["clearThreat", "dismissRoll", "kill", "deleteToken"]) yield { type, character };
  for (const { id: replacement } of fight.characters.filter((each) => each.seat === seat && each.id !== character)) {
    for (const type of ["switchOut", "tapOut", "repick"]) yield { type, character, replacement };
    yield { type: "alongside", character, partner: replacement };
  }
  if (state.alongside) yield { type: "alongside", character, partner: null };
  for (const { id } of state.failedRoll ? fight.characters : []) {
    if (id === character) yield* ["burnLuck", "acceptDeath"].map((type) => ({ type, character }));
    else yield { type: "shareLuck", character: id, ally: character };
  }
  if (seat === "gm") yield { type: "flee", characters: [character] };
  for (const accept of [true, false]) yield { type: "answerSurrender", character, accept };
  yield { type: "threaten", targets: [character] };
  if (state.down === "dead") return;
  // Out of turn, an attack is a threat and no more, which the line above covers.
  if (fight.slots.some(({ id, occupant }) => id === snapshot.turn && occupant === character)) {
    for (const target of active.filter((id) => id !== character)) {
      for (const missed of [true, false]) yield { type: "attack", character, targets: [target], missed };
    }
  }
  for (const amount of state.threats > 0 ? [0, 2] : [2]) yield { type: "hit", character, amount };
  if (hp === 0 && active.includes(character)) yield { type: "heal", character, amount: 1 };
  yield { type: "knockOut", character, on: !state.knockedOut };
  yield { type: "conceal", character, on: !state.concealed };
  for (const role of seat === "gm" ? ROLES : []) yield { type: "setRole", characters: [character], role };
  yield { type: "reorder", seat, order: [character] };
  if (state.owedRolls > 0) yield { type: "absent", seat };
}

/** The GM could make it now without overriding a rule. That takes in every move that a player could. */
export function isLegal(world, move) {
  const verdict = move.type in HAPPENINGS || check(world, move, GM);
  // Attacking someone who is deciding is allowed, with a warning (R20).
  return verdict === true || (verdict.ok && verdict.warnings.every((each) => each === "targetDeciding"));
}

export function legalMoves(world) {
  const general = [{ type: "nextTurn" }, { type: "rollMorale", modifier: 0 }];
  const all = [...general, ...world.fight.characters.flatMap((each) => [...proposals(world, each)])];
  return all.filter((move) => isLegal(world, move));
}

/** Whoever would send it at the table. */
function senderOf(world, move) {
  const seat = world.fight.characters.find(({ id }) => id === move.character)?.seat;
  return seat && check(world, move, player(seat)).ok && seat !== "gm" ? player(seat) : GM;
}

const momentOf = ({ fight, snapshot }) => ({ fight, actorStates: snapshot.actorStates });

/** Makes a move on a copy of the world, and if play has been `lawful`, throws when an invariant breaks.
 * `turns` holds this round's so far. */
export function afterMove({ turns, ...from }, move, d20, { watch = undefined, lawful = true } = {}) {
  const world = copyWorld(from);
  const happening = HAPPENINGS[move.type];
  happening?.(world, move);
  const found = [];
  referee(world, happening ? { type: "sync" } : move, happening ? GM : senderOf(world, move), {
    d20,
    watch(played) {
      const { before, after, events, command } = played;
      watch?.(played);
      if (!lawful) return;
      if (command.type === "kill") before.snapshot.actorStates.get(command.character).dead = true;
      const door = after.snapshot.options.door;
      found.push(
        ...breaches({ before: momentOf(before), after: momentOf(after), events, door, named: command.replacement }),
      );
    },
  });

  const { round, turn: slot } = world.snapshot;
  const moved = round !== from.snapshot.round || slot !== from.snapshot.turn;
  const thisRound = [...turns, ...(moved && slot ? [{ round, slot }] : [])].filter((each) => each.round === round);
  found.push(...repeatedTurns(thisRound), ...surprisedTurns(world.fight, world.snapshot));
  if (lawful && found.length > 0) throw new Error(found.join("; "));
  return { ...world, turns: thisRound };
}

export const startOf = ({ fight, snapshot }) => ({
  fight,
  snapshot,
  turns: [{ round: snapshot.round, slot: snapshot.turn }],
});

/** Ends the fight here, and throws unless exactly those who rolled and lived are charged. */
export function checkEnding(world, d20) {
  const { results, events } = withDice((dice) => end(world, [], dice), d20);
  const found = wrongCharges({
    rolled: [
      ...world.fight.characters.filter(({ rolled }) => rolled).map(({ id }) => id),
      ...events.filter(({ type }) => type === "rolled").map(({ character }) => character),
    ],
    dead: results.filter(({ standing }) => standing === "dead").map(({ character }) => character),
    lost: new Map(results.map(({ character, losesScore }) => [character, Number(losesScore)])),
  });
  if (found.length > 0) throw new Error(found.join("; "));
}
