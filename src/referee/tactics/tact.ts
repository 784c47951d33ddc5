import { currentSender } from "../../combat/lookup";
import { handleFightRequest } from "../fight";
import { fightOf } from "../../storage/fight";
import type { Command } from "../../rules/tact/commands";
import { isAttack, standingOf, type State, type TacticsEvent } from "../../rules/tactics";
import { isOn } from "../../tactics/switch";
import { type Action, type ForTact, savedOf } from "../../storage/tactics/encounter";

/** Tells one of TACT's actions from the others, so that Undo knows which rule set acted last. */
export function latestOfTact(combat: Combat.Implementation): string {
  const action = fightOf(combat)?.history.at(-1);
  return action ? [action.type, action.character, action.turnsSeen, JSON.stringify(action).length].join() : "";
}

/** Our latest action, unless TACT has made one since. */
export function lastAction(combat: Combat.Implementation): Action | undefined {
  const action = isOn() ? savedOf(combat)?.history.at(-1) : undefined;
  const latest = latestOfTact(combat);
  return latest === "" || action?.tact.latest === latest ? action : undefined;
}

/** For a job that is already in the referee's queue. */
export const playInTact = (combat: Combat.Stored, command: Command, id = foundry.utils.randomID()) =>
  handleFightRequest({ kind: "request", id, topic: "fight", combat: combat.id, command }, currentSender());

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

/** What TACT is to hear of a Tactics action. */
export function commandsForTact(before: State, after: State, events: readonly TacticsEvent[]): ForTact[] {
  const commands: Command[] = [...events.flatMap((event) => [...commandsFor(before, after, event)]), { type: "look" }];
  return commands.map((command) => ({ id: foundry.utils.randomID(), command }));
}

/** Gives the number of TACT's own actions that the news made. */
export async function sendToTact(combat: Combat.Stored, news: readonly ForTact[]): Promise<number> {
  let caused = 0;
  for (const { id, command } of fightOf(combat) ? news : []) {
    const history = JSON.stringify(fightOf(combat)?.history);
    await playInTact(combat, command, id);
    if (JSON.stringify(fightOf(combat)?.history) !== history) caused += 1;
  }
  return caused;
}
