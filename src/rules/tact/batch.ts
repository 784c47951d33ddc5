import type { Command } from "./commands";
import type { View } from "./game";
import type { Decision } from "./play";
import { stepsBetween } from "./actor-steps";

// Commands that are queued together are played in order on one snapshot, and saved as one decision.

const movesTracker = ({ steps }: Decision) => steps.filter((step) => !("character" in step));

/** Whether `command` can be played before `decision` has been carried out. */
export function canFollow(decision: Decision, command: Command): boolean {
  if (command.type === "undo" || decision.events.some(({ type }) => type === "undone")) return false;
  // Once the turn or initiative is due to change, only hits and heals may follow: they do not depend on the turn.
  return movesTracker(decision).length === 0 || command.type === "hit" || command.type === "heal";
}

/** Merges two decisions. `first` was played on `start`, and `second` on the result of `first`. */
export function combine(start: View, first: Decision, second: Decision): Decision {
  const actorSteps = stepsBetween(start.snapshot.actorStates, second.snapshot.actorStates);
  return {
    ...second,
    steps: [...actorSteps, ...movesTracker(first), ...movesTracker(second)],
    events: [...first.events, ...second.events],
  };
}
