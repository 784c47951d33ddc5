import { followActors } from "./actor-states";
import { dieNeeded, makeDueRoll, rollAllOwed } from "./door";
import type { Entry } from "./entries";
import type { FightEvent } from "./events";
import { type Character, GM_SEAT, type Standing } from "./fight";
import { actorStateOf, copyOf, type Game, gameOn, type View } from "./game";
import { releaseHeldHits } from "./hits";
import { charmsFor } from "./luck-payers";
import type { NeedsDie } from "./play";
import { isAtDoor, isOut, standingOf } from "./standing";
import { stepsBetween } from "./actor-steps";
import type { Step } from "./steps";

/** How the fight left one character. */
export interface CharacterResult {
  character: string;
  actor?: string | undefined;
  seat: string;
  standing: Standing;
  hp: number | null;
  notes: string[];
  /** T15: owes one point of Stamina or Constitution. */
  losesScore: boolean;
  /** The actors who owe that point. Empty if the actor is not known. */
  payers: string[];
  surrendered: boolean;
  /** R38: they acted alongside someone. */
  companion?: true;
  /** R31: dead since before the fight. */
  deadOnArrival: boolean;
  /** T12: rounds of bleeding out. */
  bleeds: number | null;
  /** R41: a question about Luck that is still open. */
  failedRoll?: Entry["failedRoll"];
}

export interface Ending {
  kind: "ended";
  results: CharacterResult[];
  steps: Step[];
  events: FightEvent[];
}

/**
 * R28: ends the fight. Held hits land, owed rolls are made and waiting Tap-Outs are dropped. The results say what each
 * character owes. `charged` lists those who already paid when TACT was turned off earlier in this encounter (R29).
 */
export function end(view: View, charged: readonly string[], dice: readonly number[] = []): Ending | NeedsDie {
  const game = { ...gameOn(copyOf(view), dice), ending: true };
  followActors(game);
  for (const character of game.fight.characters) {
    character.atDoor = null;
    // R41: that roll has been made. Its question outlives the fight.
    if (character.failedRoll && character.owedRolls > 0) character.owedRolls -= 1;
    releaseHeldHits(game, character);
    rollAllOwed(game, character);
  }
  do followActors(game);
  while (makeDueRoll(game));
  const needed = dieNeeded(game);
  if (needed) return needed;

  // TACT's badge disappears with the fight, so give dead foes the system's dead status.
  for (const character of game.fight.characters) {
    if (character.seat === GM_SEAT && character.down === "dead") actorStateOf(game, character).dead = true;
  }
  const luckSteps = game.trackerSteps.filter(({ kind }) => kind === "fleetingLuck");
  return {
    kind: "ended",
    results: game.fight.characters.map((character) => resultOf(game, character, charged)),
    steps: [...stepsBetween(view.snapshot.actorStates, game.snapshot.actorStates), ...luckSteps],
    events: [...game.events.filter(({ type }) => type !== "waiting"), { type: "ended" }],
  };
}

function resultOf(game: Game, character: Character, charged: readonly string[]): CharacterResult {
  const { id, seat, notes, rolled, down, bleeding, actor, failedRoll } = character;
  const tapped = isOut(game.fight, character);
  const { hp, level } = actorStateOf(game, character);
  const rolledAs = character.rolledAs ?? (actor === undefined ? [] : [actor]);
  const owes = rolled && down !== "dead" && !charged.includes(id);
  const payers = owes ? rolledAs.filter((each) => !charged.includes(each)) : [];
  // R22, R24: whoever is at 0 HP and did not tap out is stable, unless they came in bleeding (R31).
  const startsBleeding = tapped && isAtDoor(game, character) ? Math.max(1, level) : null;
  return {
    character: id,
    actor,
    seat,
    standing: standingOf(game.fight, character),
    hp,
    notes,
    losesScore: owes && (rolledAs.length === 0 || payers.length > 0),
    payers,
    surrendered: tapped && character.surrendered === true,
    ...(character.alongside !== undefined && { companion: true }),
    deadOnArrival: character.deadOnArrival === true,
    bleeds: down === "dead" ? null : (bleeding ?? startsBleeding),
    ...(failedRoll && { failedRoll: { ...failedRoll, charms: charmsFor(game, character).map((charm) => charm.id) } }),
  };
}

/** R29: whether they get an ordinary row in the tracker when TACT is turned off. */
export const keepsAPlace = ({ standing }: Pick<CharacterResult, "standing">) =>
  standing !== "dead" && standing !== "tapped";
