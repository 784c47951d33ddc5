import { numbered } from "../rules/combined/history";
import type { Attack } from "../rules/party/blows";
import { combine } from "../rules/tact/batch";
import type { View } from "../rules/tact/game";
import type { Decision } from "../rules/tact/play";
import type { Saved } from "../storage/tactics/encounter";

/** What the commands of one run have decided so far, in both rule sets. It is saved in one write. */
export interface Draft {
  combat: Combat.Stored;
  /** The number of the action that is being decided. */
  sequence: number;
  /** Missing in an encounter without TACT. `start` is what `decision`'s steps begin from. */
  tact?: { start: View; decision?: Decision; rolls: string[] };
  /** Tactics' flag as it is to be saved, if a command has changed it. */
  tactics?: Saved;
  /** The attacks among the commands, which no event records. */
  attacks?: Attack[];
  /** Runs once the decision has been saved and applied. */
  afterwards?: () => Promise<void>;
}

/** Adds a decision that was made on the result of the draft's earlier ones. */
export function addDecision({ tact, sequence }: Draft, made: Decision, rolls: readonly string[]): void {
  if (!tact) return;
  const next = { ...made, fight: numbered(made.fight, (tact.decision ?? tact.start).fight, sequence) };
  tact.decision = tact.decision ? combine(tact.start, tact.decision, next) : next;
  tact.rolls.push(...rolls);
}
