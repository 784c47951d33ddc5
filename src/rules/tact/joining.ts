import { downOf, isDeadOnArrival } from "./actor-states";
import { pairRemembered } from "./alongside";
import { mergeCopies } from "./copies";
import type { Character, Departed } from "./fight";
import { actorStateOf, findCharacter, type Game } from "./game";
import { LIMITS } from "./limits";
import { followRows } from "./rows";
import { characterFrom } from "./claims";
import { stepIn, vacate } from "./slots";
import { hasDoor, isPlayerSeat } from "./standing";
import type { Newcomer } from "./snapshot";

/** R5: adds new and returning characters to the fight. Any past the limit keep their ordinary rows. */
export function admitNewcomers(game: Game): void {
  const { fight, snapshot } = game;
  const known = new Set(fight.characters.map(({ id }) => id));
  const hasRoomFor = (id: string) => !known.has(id) && known.size < LIMITS.characters;
  for (const departed of fight.departed ?? []) {
    const { id } = departed.character;
    const added = snapshot.newcomers.find((newcomer) => newcomer.id === id);
    if (!(departed.lostToken || added) || !snapshot.actorStates.has(id) || !hasRoomFor(id)) continue;
    known.add(id);
    readmit(game, departed, added);
  }
  const admitted = new Map<Character, Newcomer>();
  for (const newcomer of snapshot.newcomers) {
    if (!hasRoomFor(newcomer.id)) continue;
    known.add(newcomer.id);
    admitted.set(characterFrom(newcomer), newcomer);
  }
  fight.characters.push(...admitted.keys());
  mergeCopies(game);
  pairRemembered(game, new Set(admitted.keys()));
  for (const character of fight.characters) {
    const newcomer = admitted.get(character);
    if (newcomer) recordStateOnArrival(game, character, newcomer);
    followRows(game, character, newcomer?.place.id);
  }
}

/** R31: records whether a newcomer is already dead, bleeding out or at 0 HP. */
function recordStateOnArrival(game: Game, character: Character, { bleeding, leftAtZero, defeated }: Newcomer): void {
  const actorState = actorStateOf(game, character);
  // Modules also mark a row defeated at 0 HP, which for someone with the Door is not death.
  if (defeated && (actorState.hp ?? 1) > 0) actorState.dead = true;
  const isAliveAtZero = actorState.hp !== null && actorState.hp <= 0 && !isDeadOnArrival(actorState);
  if (isAliveAtZero && bleeding !== undefined) character.bleeding = bleeding;
  character.down = isDeadOnArrival(actorState) ? "dead" : downOf(game, character);
  if (character.down === "dead") character.deadOnArrival = true;
  game.events.push({ type: "joined", character: character.id });
  // Tell the GM, except of a foe without the Door, which is simply dead at 0 HP.
  if (isAliveAtZero && !leftAtZero && (isPlayerSeat(character.seat) || hasDoor(game, character))) {
    game.events.push({ type: "foundDown", character: character.id, hp: actorState.hp ?? 0 });
  }
}

/** Restores a character who had left, as they were: still tapped out, and still owing for any rolls. */
function readmit(game: Game, departed: Departed, added: Newcomer | undefined): void {
  const { fight } = game;
  // Removal ended any loan, so someone who is added again gets a newcomer's seat.
  const seating = added &&
    !departed.lostToken && { seat: added.seat, home: undefined, concealed: added.concealed, extraRows: undefined };
  const character = { ...departed.character, held: [...departed.character.held], ...seating };
  fight.departed = fight.departed?.filter((each) => each !== departed);
  fight.characters.splice(departed.lostToken ? departed.index : fight.characters.length, 0, character);
  game.events.push({ type: "joined", character: character.id });

  // A restored or moved token takes its slot back, if the replacement has done nothing yet.
  const slot = fight.slots.find(({ id }) => departed.lostToken && id === departed.slot);
  const replacement = slot?.freePick ? findCharacter(fight, slot.occupant) : undefined;
  if (!slot || !replacement) return;
  vacate(game, replacement, { tradePlaces: false });
  stepIn(game, slot, character);
}
