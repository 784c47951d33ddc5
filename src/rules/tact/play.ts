import type { Command, Sender } from "./commands";
import { dieNeeded } from "./door";
import { type FightEvent, isDrastic } from "./events";
import type { Fight, Side } from "./fight";
import { copyOf, type Game, gameOn, type View } from "./game";
import { moveFor } from "./moves";
import type { Refusal } from "./refusals";
import { settle } from "./settle";
import { stepsBetween } from "./actor-steps";
import type { Step } from "./steps";
import type { WorldSnapshot } from "./snapshot";
import { remember } from "./undo";
import { judge, type Proposal, type Verdict } from "./verdict";

export interface Decision {
  kind: "made";
  fight: Fight;
  /** The snapshot as it will be once the steps have been applied to the actors. */
  snapshot: WorldSnapshot;
  steps: Step[];
  events: FightEvent[];
  warnings: Refusal[];
}

/** The caller must roll a die, add it to `dice`, and call again. */
export interface NeedsDie {
  kind: "needsDie";
  /** Left out for a d20. */
  faces?: number;
}

export type Outcome = Decision | NeedsDie | { kind: "refused"; reason: Refusal };

/** Whether `play` would accept the command. Buttons use this for their disabled state and tooltip. */
export const check = (view: View, proposal: Proposal, by: Sender): Verdict =>
  judge(moveFor(gameOn(view), proposal, by), by);

const stepsOf = (game: Game, snapshot: WorldSnapshot) => [
  ...stepsBetween(snapshot.actorStates, game.snapshot.actorStates),
  ...game.trackerSteps,
];

/** Decides one command. Every change to a fight goes through here. It does not mutate its arguments. */
export function play(view: View, command: Command, by: Sender, dice: readonly number[] = []): Outcome {
  const game = gameOn(copyOf(view), dice);
  // If the damage is already on the sheet, skip `settle`: it would see the new HP before the hit that explains it.
  const alreadyDealt = command.type === "hit" && command.from !== undefined;
  if (!alreadyDealt) settle(game);
  const neededFirst = dieNeeded(game);
  if (neededFirst) return neededFirst;

  const move = moveFor(game, command, by);
  const verdict = judge(move, by);
  if (!verdict.ok) return { kind: "refused", reason: verdict.reason };
  move.make();
  settle(game);
  const needed = dieNeeded(game);
  if (needed) return needed;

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

/**
 * Whether catching up with the world would cause a death, a Door roll or an exit that `commands` have no part in.
 * The referee then syncs first, so that Undo takes back each on its own.
 */
export function needsSyncBefore({ fight, snapshot }: View, commands: readonly Command[]): boolean {
  const game = gameOn(copyOf({ fight, snapshot: commands.reduceRight(snapshotBefore, snapshot) }));
  settle(game);
  return dieNeeded(game) !== undefined || game.events.some(isDrastic);
}

/** Starts a fight with everyone in the tracker. The preview before Begin is this same result, unsaved. */
export function begin(snapshot: WorldSnapshot, extraFoeSlots = 0, surprised?: Side | null): Decision {
  const { round, turn } = snapshot;
  const empty = { characters: [], slots: [], history: [], beaten: null, turnsSeen: 0, acted: false, cutShort: false };
  const game = gameOn(
    copyOf({ fight: { ...empty, ...(surprised && { surprised }), extraFoeSlots, round, turn }, snapshot }),
  );
  settle(game);
  // If TACT is turned on in mid-round, the openers can still act this round.
  for (const slot of game.fight.slots) slot.firstRound = 0;
  // R39: wounds from before the fight call for no morale check.
  if (game.fight.morale) game.fight.morale = { ...game.fight.morale, open: null };
  const reported = game.events.filter(({ type }) => !["joined", "steppedIn", "moraleDue"].includes(type));
  const events: FightEvent[] = [{ type: "began" }, ...reported];
  return {
    kind: "made",
    fight: game.fight,
    snapshot: game.snapshot,
    events,
    steps: stepsOf(game, snapshot),
    warnings: [],
  };
}
