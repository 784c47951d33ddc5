import { fieldsAbout, MOST_PENDING, pendingIn, worldOf } from "./state";

function hasPlausibleWait({ id, seat, threats, owedRolls, waiting }, field) {
  if (!waiting) return field("behind") === 0 && field("replacement") === null && !field("needsNoSpare");
  const { move, behind, replacement, needsNoSpare } = waiting;
  const mayFlee = seat === "gm" && move === "tapOut";
  return behind <= threats && behind + owedRolls > 0 && replacement !== id && needsNoSpare === mayFlee;
}

function hasPlausibleStanding({ fight, table }, character) {
  const { id, seat, down, tapped, knockedOut, atDoor, threats, held, owedRolls } = character;
  const { hp, dead } = table.bodies.get(id);
  const slots = fight.slots.filter(({ occupant }) => occupant === id).length;
  const isFoe = seat === "gm";
  if (slots > 1 || (slots === 0 && (character.waiting || character.surrendering))) return false;
  if (down !== (dead || (isFoe && hp === 0) ? "dead" : knockedOut ? "incapacitated" : null)) return false;
  if (isFoe ? character.rolled || owedRolls > 0 : character.concealed) return false;
  if ((down === "dead" || tapped) && slots + threats + owedRolls > 0) return false;
  return (atDoor !== null) === (slots === 1 && hp === 0) && (held.length === 0 || atDoor === "deciding");
}

/**
 * Most records are no world that play could reach, and running the rules on those would be most of the work. This
 * only saves time: the walk fails if it reaches a state that is left out here.
 */
export function isPlausible(start, state) {
  const world = worldOf(start, state);
  const { places, turn } = world.table;
  const rankOf = ({ id }) => fieldsAbout(state, id)("rank");
  const shareARank = (a, b) => a.id !== b.id && a.seat === b.seat && rankOf(a) === rankOf(b);
  const isSound = (each) =>
    !start.fight.characters.some((other) => shareARank(each, other)) &&
    hasPlausibleStanding(world, each) &&
    hasPlausibleWait(each, fieldsAbout(state, each.id));
  const turnHasARow = turn === null || places.some(({ id }) => id === turn);
  return turnHasARow && world.fight.characters.every(isSound) && pendingIn(world) <= MOST_PENDING;
}
