import { combine } from "../tact/batch";
import type { Command, Sender } from "../tact/commands";
import { diceIn } from "../tact/events";
import { gameOn, type View } from "../tact/game";
import { type Decision, type NeedsDie, play } from "../tact/play";
import { remember } from "../tact/undo";
import { isAttack, standingOf, type State, type TacticsEvent } from "../tactics";
import { countSetOffBy } from "./history";

const REFEREE: Sender = { userId: "referee", isGM: true };

/** T7, T13: an attack on a PC is a threat until it is applied or dismissed, and Harm at 0 Health is a roll. */
function* commandsFor(before: State, after: State, event: TacticsEvent): Generator<Command> {
  const isPc = (id: string) => standingOf(before, id)?.side === "pcs";
  const healthIn = (state: State, id: string) => standingOf(state, id)?.vitals?.health.value;
  if (event.type === "harmed" && isPc(event.character)) {
    const { character, harm, health, endurance } = event;
    const atZero = health + endurance === 0;
    yield { type: "hit", character, amount: harm, ...(!atZero && { from: healthIn(after, character) }) };
  } else if (event.type === "powerRolled" && isAttack(event.outcome.power)) {
    const targets = event.outcome.targets.map(({ character }) => character).filter(isPc);
    if (targets.length > 0) yield { type: "threaten", targets };
  } else if (event.type === "powerApplied" && isAttack(event.outcome.power)) {
    for (const { character, harm } of event.outcome.targets) {
      if (isPc(character) && (harm === 0 || standingOf(after, character)?.defeated))
        yield { type: "clearThreat", character };
    }
  } else if (event.type === "rollDismissed") {
    const roll = before.encounter.rolls.find(({ id }) => id === event.roll);
    for (const character of roll && isAttack(roll.power) ? roll.targets.filter(isPc) : []) {
      yield { type: "clearThreat", character };
    }
  }
}

/** Plays TACT's commands in turn as one decision, skipping any that is refused. */
function playAll(view: View, commands: readonly Command[], dice: readonly number[]): Decision | NeedsDie {
  let decision: Decision = { ...view, kind: "made", steps: [], events: [], warnings: [] };
  for (const command of commands) {
    const used = decision.events.reduce((sum, event) => sum + diceIn(event), 0);
    const outcome = play(decision, command, REFEREE, dice.slice(used));
    if (outcome.kind === "needsDie") return outcome;
    if (outcome.kind === "made") decision = combine(view, decision, outcome);
  }
  return decision;
}

/**
 * What a Tactics action sets off in TACT: threats, hits, deaths and replacements. It is one action in TACT's history.
 * `view` already has the Health that the action leaves.
 */
export function consequencesOf(
  view: View,
  { before, after, events }: { before: State; after: State; events: readonly TacticsEvent[] },
  dice: readonly number[],
): Decision | NeedsDie {
  const commands = events.flatMap((event) => [...commandsFor(before, after, event)]);
  const decision = playAll(view, [...commands, { type: "sync" }], dice);
  if (decision.kind === "needsDie") return decision;
  const fight = { ...decision.fight, history: view.fight.history };
  const game = { ...gameOn({ fight, snapshot: decision.snapshot }), events: decision.events };
  remember(game, view.fight, commands[0] ?? { type: "sync" }, decision.steps);
  return { ...decision, fight };
}

/** Takes back what a Tactics action set off. `view` already has the Health that undoing it leaves. */
export function undoConsequences(view: View, action: Parameters<typeof countSetOffBy>[0], dice: readonly number[]) {
  const undos = Array.from({ length: countSetOffBy(action, view.fight) }, (): Command => ({ type: "undo" }));
  return playAll(view, undos, dice);
}
