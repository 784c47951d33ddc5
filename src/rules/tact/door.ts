import { type Character, GM_SEAT } from "./fight";
import { actorStateOf, type Game, type Move } from "./game";
import { isAtDoor } from "./standing";

export const DOOR_DIE = 20;

/** T13, T14, R21: a 1 always rallies, a 20 always kills, and any other roll survives at or under the score. */
export function doorResult(die: number, score: number): "rallies" | "stands" | "dies" {
  if (die === 1) return "rallies";
  return die < DOOR_DIE && die <= score ? "stands" : "dies";
}

/** The chance of living through one roll, in per cent. */
export function survivalOdds(score: number): number {
  const faces = Array.from({ length: DOOR_DIE }, (_, index) => index + 1);
  return (100 * faces.filter((die) => doorResult(die, score) !== "dies").length) / DOOR_DIE;
}

const scoreOf = (game: Game, character: Character) => actorStateOf(game, character).score ?? 0;

/** Asks for one roll at a time, since a death or a 1 can cancel the next. */
export function askForNextRoll(game: Game, character: Character): void {
  if (character.owedRolls === 0) return;
  game.events.push({ type: "rollOwed", character: character.id, score: scoreOf(game, character) });
}

export function oweRoll(game: Game, character: Character): void {
  character.owedRolls += 1;
  if (character.owedRolls === 1) askForNextRoll(game, character);
  const { online, options } = game.snapshot;
  const attended = character.seat === GM_SEAT || online.includes(character.seat);
  if (options.autoRoll || !attended) rollAllOwed(game, character);
}

export function rollAllOwed(game: Game, character: Character): void {
  game.due.set(character.id, character.owedRolls);
}

export function roll(game: Game, character: Character): Move {
  return {
    objections: [character.owedRolls === 0 && "noRollOwed"],
    make: () => game.due.set(character.id, 1),
  };
}

/** R19: the GM cancels one owed roll. */
export function dismissRoll(game: Game, character: Character): Move {
  return {
    objections: [character.owedRolls === 0 && "noRollOwed"],
    make() {
      character.owedRolls -= 1;
      game.events.push({ type: "rollDismissed", character: character.id });
      askForNextRoll(game, character);
    },
  };
}

export const nextToRoll = ({ fight, due }: Game) =>
  fight.characters.find(({ id, owedRolls }) => owedRolls > 0 && (due.get(id) ?? 0) > 0);

/** Makes one due roll, and returns true. Returns false if none is due, or no die was passed in for it. */
export function makeDueRoll(game: Game): boolean {
  const character = nextToRoll(game);
  const die = character && game.dice.shift();
  if (!character || die === undefined) return false;

  const actorState = actorStateOf(game, character);
  const score = scoreOf(game, character);
  const result = doorResult(die, score);
  const owedBefore = character.owedRolls;
  character.owedRolls -= 1;
  character.rolled = true;
  if (actorState.actor !== undefined)
    character.rolledAs = [...new Set([...(character.rolledAs ?? []), actorState.actor])];
  game.events.push({ type: "rolled", character: character.id, score, die, result });

  if (result === "dies") {
    actorState.dead = true;
    character.owedRolls = 0;
  } else if (result === "rallies") {
    // R19: a 1 gives 1 HP. If another roll is owed, that hit takes the HP back instead of being rolled.
    if (character.owedRolls > 0) character.owedRolls -= 1;
    else if (actorState.hp === 0 || (actorState.hp !== null && actorState.hp < (actorState.maxHp ?? Infinity)))
      actorState.hp += 1;
  }
  game.due.set(character.id, (game.due.get(character.id) ?? 0) - (owedBefore - character.owedRolls));
  askForNextRoll(game, character);
  return true;
}

/** R20: answers "Tap out, or stand?". */
export function stand(game: Game, character: Character): Move {
  return {
    objections: [(character.atDoor === null || !isAtDoor(game, character)) && "notAtDoor"],
    make() {
      if (character.atDoor === "deciding") game.events.push({ type: "stood", character: character.id });
      character.atDoor = "standing";
    },
  };
}
