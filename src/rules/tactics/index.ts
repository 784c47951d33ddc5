export { type Budget, budget, type Difficulty } from "./budget";
export { type Command, CommandSchema, type ReadCommand } from "./data/command";
export {
  type Encounter,
  EncounterSchema,
  MAX_PARTICIPANTS,
  MAX_ZONES,
  newEncounter,
  type Offer,
  type Rider,
  type Zone,
  ZonesSchema,
} from "./data/encounter";
export {
  type Effect,
  effectsOf,
  hasThreshold,
  isAttack,
  type Line,
  needsRoll,
  type Power,
  PowerSchema,
} from "./data/power";
export { type Preset, PresetSchema, type Rounds, RoundsSchema } from "./data/preset";
export { BUILT_IN_POOLS, MAX_POWERS, newSheet, type Refill, type Sheet, SheetSchema, slotsOf } from "./data/sheet";
export { type Status, StatusSchema } from "./data/status";
export * from "./data/words";
export { describeLine, describePower, describeRefill, describeStatus, describeTrait, isCounted } from "./describe";
export { ENEMIES, groupSize, groupsOf } from "./enemies";
export type { By } from "./fight/draft";
export type { TacticsEvent } from "./fight/events";
export { currentActivation } from "./fight/order";
export { type Outcome, outcomeOf } from "./fight/outcome";
export { check, type Checked, play, type Played } from "./fight/play";
export { type Refusal, REFUSALS } from "./fight/refusals";
export { outsideAFight } from "./fight/roster";
export { type Character, escalationOf, type State, vitalsFor } from "./fight/state";
export { refillAction } from "./fight/tasks";
export { forecast, overview, standingOf } from "./fight/views";
export { ChangeSchema, changeBetween, rewindTo, takeBack, tallyOf, TallySchema, withTally } from "./fight/undo";
export * from "./ids";
export * from "./merge-sheets";
export { type Odds, odds, type OddsOptions, OddsOptionsSchema } from "./odds";
export { type Phrase, render, type Translate } from "./phrase";
export * from "./references";
export { roleSpread } from "./roles";
export { readRoll, type Roll } from "./roll";
export { same } from "../same";
export * from "./samples";
export { findNeighbours, type Shape, zoneAt } from "./shapes";
export {
  type Collection,
  exportText,
  importText,
  MAX_IMPORT_LENGTH,
  MAX_IMPORT_MEGABYTES,
  presetsFor,
  type Problem,
  readData,
  unknownIn,
} from "./transfer";
export { rangeBetween, setBorder } from "./zones";
