import type { Character } from "./fight";
import { actorStateOf, type Game, type View } from "./game";
import { LIMITS } from "./limits";
import { endLoan } from "./remembering";
import { vacate } from "./slots";
import { hasDoor } from "./standing";
import type { ActorState } from "./snapshot";

/** R31: they have the dead status, or are below 0 HP at level 0. */
export const isDeadOnArrival = ({ dead, hp, level }: ActorState) => dead || (hp !== null && hp < 0 && level === 0);

/** Dead means the dead status, or 0 HP without the Door. Being at 0 HP with the Door does not incapacitate (R11). */
export function downOf(view: View, character: Character): Character["down"] {
  const actorState = actorStateOf(view, character);
  if (actorState.dead || (character.deadOnArrival && isDeadOnArrival(actorState))) return "dead";
  if (actorState.hp !== null && actorState.hp <= 0 && !hasDoor(view, character)) {
    // R31: someone without the Door who joined while bleeding out is incapacitated, not dead.
    return character.bleeding === undefined ? "dead" : "incapacitated";
  }
  return actorState.helpless || character.knockedOut ? "incapacitated" : null;
}

export function remove(game: Game, character: Character): void {
  const { fight, snapshot } = game;
  // Keep their "Tap out, or stand?" state, which `vacate` clears, in case their token is restored.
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

/** Updates each character from their actor: removes those whose token is gone, and records deaths and recoveries. */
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
    // T11: raise anyone with the Door who is below 0 HP to 0.
    if (down !== "dead" && actorState.hp !== null && actorState.hp < 0 && hasDoor(game, character)) actorState.hp = 0;
    if (down === character.down) continue;
    character.down = down;
    if (character.deadOnArrival) character.deadOnArrival = undefined;
    game.events.push({ type: down === "dead" ? "died" : (down ?? "recovered"), character: character.id });
    if (down !== "dead") continue;
    vacate(game, character);
    // R19: death cancels held hits, owed rolls and threats.
    character.held = [];
    character.owedRolls = character.threats = 0;
    character.failedRoll &&= undefined;
  }
}
