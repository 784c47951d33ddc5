import { downOf, isDeadOnArrival } from "./actor-states";
import { mergeCopies } from "./copies";
import type { Character, Departed } from "./fight";
import { actorStateOf, findCharacter, type Game } from "./game";
import { LIMITS } from "./limits";
import { followRows } from "./rows";
import { characterFrom } from "./seating";
import { stepIn, vacate } from "./slots";
import { hasDoor, isPlayerSeat } from "./standing";
import type { Newcomer } from "./snapshot";

/** R5: latecomers join the end of their roster. Past the limit, they are left in the tracker as they are. */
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
  for (const character of fight.characters) {
    const newcomer = admitted.get(character);
    if (newcomer) takeAsFound(game, character, newcomer);
    followRows(game, character, newcomer?.place.id);
  }
}

/** R31: joining revives nobody, and stops no bleeding. */
function takeAsFound(game: Game, character: Character, { bleeding, leftAtZero, defeated }: Newcomer): void {
  const actorState = actorStateOf(game, character);
  // Modules also mark a row defeated at 0 HP, which for someone with the Door is not death.
  if (defeated && (actorState.hp ?? 1) > 0) actorState.dead = true;
  const isLying = actorState.hp !== null && actorState.hp <= 0 && !isDeadOnArrival(actorState);
  if (isLying && bleeding !== undefined) character.bleeding = bleeding;
  character.down = isDeadOnArrival(actorState) ? "dead" : downOf(game, character);
  if (character.down === "dead") character.deadOnArrival = true;
  game.events.push({ type: "joined", character: character.id });
  // A foe with no Door is plainly dead at 0 HP, so there is nothing to ask.
  if (isLying && !leftAtZero && (isPlayerSeat(character.seat) || hasDoor(game, character))) {
    game.events.push({ type: "foundDown", character: character.id, hp: actorState.hp ?? 0 });
  }
}

/** Someone who comes back is as they were: still tapped out, and still owing for their rolls. */
function readmit(game: Game, departed: Departed, added: Newcomer | undefined): void {
  const { fight } = game;
  // Being removed ends a loan, so someone who is added again sits where any newcomer would.
  const seating = added &&
    !departed.lostToken && { seat: added.seat, home: undefined, concealed: added.concealed, extraRows: undefined };
  const character = { ...departed.character, held: [...departed.character.held], ...seating };
  fight.departed = fight.departed?.filter((each) => each !== departed);
  fight.characters.splice(departed.lostToken ? departed.index : fight.characters.length, 0, character);
  game.events.push({ type: "joined", character: character.id });

  // A token that is restored, or put down elsewhere, takes its slot back from a replacement who has done nothing yet.
  const slot = fight.slots.find(({ id }) => departed.lostToken && id === departed.slot);
  const replacement = slot?.freePick ? findCharacter(fight, slot.occupant) : undefined;
  if (!slot || !replacement) return;
  vacate(game, replacement, { tradePlaces: false });
  stepIn(game, slot, character);
}
