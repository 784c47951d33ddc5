import { followActors } from "./actor-states";
import { stepsBetween } from "./actor-steps";
import { characterFrom } from "./claims";
import type { Command, Sender } from "./commands";
import { dieNeeded } from "./door";
import type { Entry } from "./entries";
import type { Character, Fight, Slot } from "./fight";
import { copyOf, findCharacter, gameOn, type View } from "./game";
import { moveFor } from "./moves";
import type { Outcome } from "./play";
import { judge } from "./verdict";

// R41: a question that is open when the fight ends is answered by the same moves, on what is left of the fight.

/** A fight of only the asked and the halflings who may pay for them. `idOf` names someone whose token may be gone. */
export function remnantOf(entries: readonly Entry[], idOf: (entry: Entry) => string): Fight {
  const charms = new Set(entries.flatMap(({ failedRoll }) => failedRoll?.charms ?? []));
  const left = entries.filter(({ failedRoll, character }) => failedRoll ?? charms.has(character));
  const characters = left.map((entry): Character => {
    const [id, { seat, actor, failedRoll }] = [idOf(entry), entry];
    const newcomer = { id, seat, place: { id, initiative: null }, concealed: false, door: true };
    return { ...characterFrom(newcomer), actor, rolled: true, failedRoll };
  });
  const unused = { initiative: null, firstRound: 0, lastRound: 0, freePick: false };
  const slots = left
    .filter(({ character }) => charms.has(character))
    .map((entry): Slot => ({ ...unused, id: entry.character, seat: entry.seat, occupant: idOf(entry) }));
  const noTurn = { round: 0, turn: null, turnsSeen: 0, acted: false, cutShort: false };
  return { ...noTurn, characters, slots, extraFoeSlots: 0, beaten: null, history: [] };
}

/** The remnant as the sheets now have it. Anyone who has died since is no longer asked, and cannot pay. */
export function caughtUp(view: View): View {
  const game = gameOn(copyOf(view));
  followActors(game);
  return { fight: game.fight, snapshot: game.snapshot };
}

export function answerAfterwards(view: View, command: Command, by: Sender, dice: readonly number[]): Outcome {
  const game = { ...gameOn(copyOf(view), dice), ending: true };
  const move = moveFor(game, command, by);
  const verdict = judge(move, by);
  if (!verdict.ok) return { kind: "refused", reason: verdict.reason };
  move.make();
  followActors(game);
  const { fight, snapshot, events, trackerSteps } = game;
  const steps = [...stepsBetween(view.snapshot.actorStates, snapshot.actorStates), ...trackerSteps];
  return dieNeeded(game) ?? { kind: "made", fight, snapshot, events, steps, warnings: [] };
}

/** An entry as the answer leaves it. The first halfling to pay is the only one who may pay again. */
export function afterAnswer(entry: Entry, fight: Fight, idOf: (entry: Entry) => string): Entry {
  const { failedRoll: asked, ...rest } = entry;
  const character = findCharacter(fight, idOf(entry));
  if (!asked || !character) return entry;
  if (character.down === "dead") return { ...rest, standing: "dead", markedDead: true, bleeding: null };
  const chosen = fight.characters.find(({ luckyCharm }) => luckyCharm);
  const charms = asked.charms.filter((id) => !chosen || id === chosen.id);
  return character.failedRoll ? { ...rest, failedRoll: { ...character.failedRoll, charms } } : rest;
}
