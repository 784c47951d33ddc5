import type { Fight } from "../rules/tact/fight";
import type { Step } from "../rules/tact/steps";
import type { WorldSnapshot } from "../rules/tact/snapshot";
import type { TurnMove } from "./turn-moves";

/** Where Tactics joins in, once it is loaded. Each gives nothing back for what it leaves to TACT or Foundry. */
export const secondRuleSet: {
  /** Adds what it knows to the table that TACT's rules are about to read. */
  amend?: (snapshot: WorldSnapshot, combat: Combat.Implementation | null, fight: Fight | undefined) => void;
  /** Moves the turn, in an encounter whose order it keeps. */
  move?: (combat: Combat.Implementation, move: TurnMove) => Promise<unknown> | undefined;
  /** Takes one of TACT's steps in its own way. The referee is in the middle of a job. */
  take?: (step: Step, combat?: Combat.Implementation) => Promise<unknown> | undefined;
  /** Names its own latest action, if that is the one that Undo would take back. */
  lastAction?: (combat: Combat.Implementation) => string | undefined;
} = {};
