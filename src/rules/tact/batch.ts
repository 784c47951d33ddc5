import type { Command } from "./commands";
import type { View } from "./game";
import type { Decision } from "./play";
import { stepsBetween } from "./steps";

// Commands that wait together are played one after another on a copy of the table, and saved as one decision.

const movesTracker = ({ steps }: Decision) => steps.filter((step) => "slot" in step);

/** Whether `command` can be played before `decision` has been carried out. */
export function canFollow(decision: Decision, command: Command): boolean {
  if (command.type === "undo" || decision.events.some(({ type }) => type === "undone")) return false;
  // Only these two do not depend on whose turn it is.
  return movesTracker(decision).length === 0 || command.type === "hit" || command.type === "heal";
}

/** Joins two decisions. `start` is the view that the first was played on, and the second was played on its result. */
export function combine(start: View, first: Decision, second: Decision): Decision {
  const actorSteps = stepsBetween(start.snapshot.actorStates, second.snapshot.actorStates);
  return {
    ...second,
    steps: [...actorSteps, ...movesTracker(first), ...movesTracker(second)],
    events: [...first.events, ...second.events],
  };
}
