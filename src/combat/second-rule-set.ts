import type { Amendment } from "../rules/forecast/sheet";
import type { Fight } from "../rules/tact/fight";
import type { WorldSnapshot } from "../rules/tact/snapshot";
import type { Step } from "../rules/tact/steps";
import type { Draft } from "../referee/draft";
import type { TurnMove } from "./turn-moves";

/** All that the rest of the module knows of Tactics. A method gives undefined for what it leaves to TACT or Foundry. */
export interface SecondRuleSet {
  /** Adds its Health, groups and actions to what TACT's rules read. */
  amend(snapshot: WorldSnapshot, combat: Combat.Implementation | null, fight?: Fight): WorldSnapshot;
  /** Its powers and turn order, for a forecast. */
  amendForecast(combat: Combat.Implementation): Promise<Amendment>;
  /** Moves the turn, in an encounter whose order it keeps. */
  moveTurn(combat: Combat.Implementation, move: TurnMove): Promise<unknown> | undefined;
  /** Applies one of TACT's steps to its own sheet or turn order. */
  applyStep(step: Step, combat?: Combat.Implementation): Promise<unknown> | undefined;
  /** Its own latest action, if that is the one that Undo takes back. */
  latestAction(
    combat: Combat.Implementation,
  ): { name: string; undo(draft: Draft, id: string): Promise<void> } | undefined;
  /** Makes the writes and posts the cards of its latest decision. */
  applyPending(combat: Combat.Stored): Promise<void>;
  /** Brings its encounter in line with the tracker, the benches and the map. */
  sync(combat: Combat.Stored): Promise<void>;
}

let provide: () => SecondRuleSet | undefined = () => undefined;

/** Tactics, while it is loaded and on. */
export const secondRuleSet = () => provide();

export const provideSecondRuleSet = (provider: typeof provide) => void (provide = provider);
