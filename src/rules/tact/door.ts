import { type Character, type FailedRoll, GM_SEAT } from "./fight";
import { actorStateOf, drawDie, type Game, type Move } from "./game";
import { reachOf, shortfallOf } from "./luck";
import { helpFor, pay, purseOf } from "./luck-payers";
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
  if (character.owedRolls === 0 || character.failedRoll) return;
  game.events.push({ type: "rollOwed", character: character.id, score: scoreOf(game, character) });
}

export function oweRoll(game: Game, character: Character): void {
  character.owedRolls += 1;
  if (character.owedRolls === 1) askForNextRoll(game, character);
  rollIfUnattended(game, character);
}

function rollIfUnattended(game: Game, character: Character): void {
  const { online, options } = game.snapshot;
  const attended = character.seat === GM_SEAT || online.includes(character.seat);
  if (options.autoRoll || !attended) rollAllOwed(game, character);
}

export function rollAllOwed(game: Game, character: Character): void {
  game.due.set(character.id, character.owedRolls);
}

export function roll(game: Game, character: Character): Move {
  return {
    objections: [character.owedRolls === 0 && "noRollOwed", character.failedRoll !== undefined && "answerLuckFirst"],
    make: () => game.due.set(character.id, 1),
  };
}

/** R19: the GM cancels one owed roll. */
export function dismissRoll(game: Game, character: Character): Move {
  return {
    objections: [character.owedRolls === 0 && "noRollOwed"],
    make() {
      character.owedRolls -= 1;
      character.failedRoll &&= undefined;
      game.events.push({ type: "rollDismissed", character: character.id });
      askForNextRoll(game, character);
    },
  };
}

export const nextToRoll = ({ fight, due, ending }: Game) =>
  fight.characters.find(
    ({ id, owedRolls, failedRoll }) => owedRolls > 0 && (due.get(id) ?? 0) > 0 && (ending ?? !failedRoll),
  );

/** The die that the decision lacks, if any. */
export function dieNeeded(game: Game): { kind: "needsDie"; faces?: number } | undefined {
  const faces = game.missingDie ?? (nextToRoll(game) && DOOR_DIE);
  if (faces === undefined) return undefined;
  return faces === DOOR_DIE ? { kind: "needsDie" } : { kind: "needsDie", faces };
}

/** R41: the question that a failed roll raises, if Luck could turn it. Rolls that fail as the fight ends add up. */
function questionAfter(game: Game, character: Character, die: number, score: number): FailedRoll | undefined {
  if (!game.snapshot.options.luck || die === DOOR_DIE) return undefined;
  const short = shortfallOf(die, score) + (character.failedRoll?.short ?? 0);
  const own = reachOf(purseOf(game, character));
  const help = helpFor(game, character);
  // An order to keep one's Luck does not refuse a halfling's.
  const reach = actorStateOf(game, character).luckOrder === "keep" ? help : own + help;
  return reach >= short ? { die, score, short } : undefined;
}

function askAboutLuck(game: Game, character: Character, question: FailedRoll): void {
  character.failedRoll = question;
  if (game.ending) character.owedRolls -= 1;
  const burns = actorStateOf(game, character).luckOrder === "burn";
  if (burns && reachOf(purseOf(game, character)) >= question.short) payForRoll(game, character, character, question);
}

export function payForRoll(game: Game, character: Character, payer: Character, question: FailedRoll): void {
  const { lowered, result } = pay(game, character, payer, question.short);
  if (result === "short") character.failedRoll = { ...question, short: question.short - lowered };
  else closeFailedRoll(game, character, { lives: result === "saved" });
}

export function closeFailedRoll(game: Game, character: Character, { lives }: { lives: boolean }): void {
  character.failedRoll = undefined;
  if (!lives) {
    actorStateOf(game, character).dead = true;
    character.owedRolls = 0;
  } else if (!game.ending) {
    character.owedRolls -= 1;
    askForNextRoll(game, character);
    rollIfUnattended(game, character);
  }
}

/** Makes one due roll, and returns true. Returns false if none is due, or no die was passed in for it. */
export function makeDueRoll(game: Game): boolean {
  const character = nextToRoll(game);
  if (!character) return false;
  const die = drawDie(game, DOOR_DIE);
  if (game.missingDie !== undefined) return false;

  const actorState = actorStateOf(game, character);
  const score = scoreOf(game, character);
  const result = doorResult(die, score);
  character.rolled = true;
  if (actorState.actor !== undefined)
    character.rolledAs = [...new Set([...(character.rolledAs ?? []), actorState.actor])];
  const question = result === "dies" && questionAfter(game, character, die, score);
  game.events.push({ type: "rolled", character: character.id, score, die, result: question ? "fails" : result });
  if (question) {
    game.due.set(character.id, (game.due.get(character.id) ?? 0) - 1);
    askAboutLuck(game, character, question);
    return true;
  }

  const owedBefore = character.owedRolls;
  character.owedRolls -= 1;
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
