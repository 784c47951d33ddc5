import type { Character } from "./fight";
import { actorStateOf, type Game, type View } from "./game";
import { LIMITS } from "./limits";
import { endLoan } from "./remembering";
import { vacate } from "./slots";
import { hasDoor } from "./standing";
import type { ActorState } from "./snapshot";

/** R31. */
export const isDeadOnArrival = ({ dead, hp, level }: ActorState) => dead || (hp !== null && hp < 0 && level === 0);

/** Death is the dead status, or 0 HP without the Door. Being at 0 HP does not incapacitate (R11). */
export function downOf(view: View, character: Character): Character["down"] {
  const actorState = actorStateOf(view, character);
  if (actorState.dead || (character.deadOnArrival && isDeadOnArrival(actorState))) return "dead";
  if (actorState.hp !== null && actorState.hp <= 0 && !hasDoor(view, character)) {
    // R31: without the Door, someone who came in bleeding out lies where they are.
    return character.bleeding === undefined ? "dead" : "incapacitated";
  }
  return actorState.helpless || character.knockedOut ? "incapacitated" : null;
}

export function remove(game: Game, character: Character): void {
  const { fight, snapshot } = game;
  // An answer at the Door still holds if their token comes back.
  const { atDoor } = character;
  const slot = vacate(game, character)?.id ?? null;
  const lostToken = !snapshot.actorStates.has(character.id);
  const departed = {
    character: { ...character, atDoor, threats: 0 },
    lostToken,
    slot,
    index: fight.characters.indexOf(character),
  };
  fight.departed = [...(fight.departed ?? []), departed].slice(-LIMITS.characters);
  fight.characters = fight.characters.filter((each) => each !== character);
  snapshot.newcomers = snapshot.newcomers.filter(({ id }) => id !== character.id);
  endLoan(game, character);
  game.events.push({ type: "removed", character: character.id });
}

/** Brings each character in line with their body, however it came to change. */
export function followActors(game: Game): void {
  for (const character of game.fight.characters) {
    const actorState = game.snapshot.actorStates.get(character.id);
    if (!actorState) {
      remove(game, character);
      continue;
    }
    if (actorState.actor !== undefined) character.actor = actorState.actor;
    if (character.bleeding !== undefined && (actorState.hp ?? 0) > 0) character.bleeding = undefined;
    const down = downOf(game, character);
    // T11, for those who come into the fight below 0.
    if (down !== "dead" && actorState.hp !== null && actorState.hp < 0 && hasDoor(game, character)) actorState.hp = 0;
    if (down === character.down) continue;
    character.down = down;
    if (character.deadOnArrival) character.deadOnArrival = undefined;
    game.events.push({ type: down === "dead" ? "died" : (down ?? "recovered"), character: character.id });
    if (down !== "dead") continue;
    vacate(game, character);
    // R19: death cancels the rest.
    character.held = [];
    character.owedRolls = character.threats = 0;
  }
}
