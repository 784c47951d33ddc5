import type { Command, Sender } from "./commands";
import { nextToRoll } from "./door";
import type { FightEvent } from "./events";
import type { Fight } from "./fight";
import { copyOf, type Game, gameOn, type View } from "./game";
import { moveFor } from "./moves";
import type { Refusal } from "./refusals";
import { settle } from "./settle";
import { type Step, stepsBetween } from "./steps";
import type { WorldSnapshot } from "./snapshot";
import { remember } from "./undo";
import { judge, type Proposal, type Verdict } from "./verdict";

export interface Decision {
  kind: "made";
  fight: Fight;
  /** The table as it will be once the steps for bodies are taken. */
  snapshot: WorldSnapshot;
  steps: Step[];
  events: FightEvent[];
  warnings: Refusal[];
}

/** Roll a d20, add it to the dice, and ask again. */
export interface NeedsDie {
  kind: "needsDie";
}

export type Outcome = Decision | NeedsDie | { kind: "refused"; reason: Refusal };

/** What `play` would say, without playing. Buttons take their state and tooltip from this. */
export const check = (view: View, proposal: Proposal, by: Sender): Verdict =>
  judge(moveFor(gameOn(view), proposal, by), by);

const stepsOf = (game: Game, snapshot: WorldSnapshot) => [
  ...stepsBetween(snapshot.actorStates, game.snapshot.actorStates),
  ...game.trackerSteps,
];

/** The one way that a fight changes. It leaves its arguments untouched. */
export function play(view: View, command: Command, by: Sender, dice: readonly number[] = []): Outcome {
  const game = gameOn(copyOf(view), dice);
  // Damage that is already on the sheet comes first, or the fight would take its result for a fresh fact.
  const alreadyDealt = command.type === "hit" && command.from !== undefined;
  if (!alreadyDealt) settle(game);
  if (nextToRoll(game)) return { kind: "needsDie" };

  const move = moveFor(game, command, by);
  const verdict = judge(move, by);
  if (!verdict.ok) return { kind: "refused", reason: verdict.reason };
  move.make();
  settle(game);
  if (nextToRoll(game)) return { kind: "needsDie" };

  remember(game, view.fight, command, stepsOf(game, snapshotBefore(view.snapshot, command)));
  const { fight, snapshot, events } = game;
  return { kind: "made", fight, snapshot, events, steps: stepsOf(game, view.snapshot), warnings: verdict.warnings };
}

function snapshotBefore(snapshot: WorldSnapshot, command: Command): WorldSnapshot {
  const actorState = command.type === "hit" && snapshot.actorStates.get(command.character);
  if (!actorState || command.from === undefined) return snapshot;
  return {
    ...snapshot,
    actorStates: new Map(snapshot.actorStates).set(command.character, { ...actorState, hp: command.from }),
  };
}

/** Seats everyone in the tracker. Unsaved, the result is also the preview shown before Begin. */
export function begin(snapshot: WorldSnapshot, extraFoeSlots = 0): Decision {
  const { round, turn } = snapshot;
  const blank = { characters: [], slots: [], history: [], beaten: null, turnsSeen: 0, acted: false, cutShort: false };
  const game = gameOn(copyOf({ fight: { ...blank, extraFoeSlots, round, turn }, snapshot }));
  settle(game);
  // Turned on in mid-round, the openers keep the turns that they have coming.
  for (const slot of game.fight.slots) slot.firstRound = 0;
  const news = game.events.filter(({ type }) => type !== "joined" && type !== "steppedIn");
  const events: FightEvent[] = [{ type: "began" }, ...news];
  return {
    kind: "made",
    fight: game.fight,
    snapshot: game.snapshot,
    events,
    steps: stepsOf(game, snapshot),
    warnings: [],
  };
}
