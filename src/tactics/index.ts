import { isReady, whenReady } from "../compat/ready";
import { emitHooksFrom, type HookSource } from "../combat/hooks";
import { provideSecondRuleSet } from "../combat/second-rule-set";
import { runCommand } from "../referee/run-command";
import { tacticsCommands } from "../referee/tactics/commands";
import { handBackTurn } from "../referee/tactics/order";
import { watchTurnOrder } from "../referee/tactics/sync";
import { asReferee, syncIfTactics } from "../referee/watch";
import type { Call } from "../socket/queue";
import { savedOf } from "../storage/tactics/encounter";
import { redraw } from "../ui/redraw";
import { isSecret } from "./characters";
import { escalateAttacks } from "./dcc";
import { guardMovement } from "./movement";
import { tactics } from "./rule-set";
import { registerParts } from "./settings";
import { isOn } from "./switch";
import { registerInterface } from "./ui";

export { api } from "./api";
export { oddsOf } from "./odds";

export const handleCalls = (calls: readonly [Call, ...Call[]]) => runCommand(tacticsCommands, calls);

/** A `tact.tactics.*` hook for each event. Players get none that names a hidden foe. */
const tacticsHooks: HookSource = {
  keyOf: (combat) => savedOf(combat)?.revision,
  hooksOf(combat) {
    const saved = savedOf(combat);
    const hidden = saved?.encounter.participants.filter(({ id }) => !game.user.isGM && isSecret(combat, id)) ?? [];
    const seen = saved?.news.filter((event) => !hidden.some(({ id }) => JSON.stringify(event).includes(id))) ?? [];
    return seen.map((event) => [`tactics.${event.type}`, event]);
  },
};

/** Tactics may be turned off between two Phased or Popcorn turns, when nobody has the turn. */
async function handBackTurns(): Promise<void> {
  for (const combat of game.combats) {
    const saved = savedOf(combat);
    if (saved) await handBackTurn(combat, saved.encounter);
  }
}

/** For when Tactics or one of its parts is turned on or off. */
export function refresh(): void {
  if (isReady() && isOn()) syncIfTactics();
  else if (isReady()) asReferee(handBackTurns);
  redraw();
}

/** Runs once. Its hooks are never removed, so each checks whether Tactics is still on. */
export async function start(): Promise<void> {
  registerParts(refresh);
  provideSecondRuleSet(() => (isOn() ? tactics : undefined));
  watchTurnOrder();
  guardMovement();
  escalateAttacks();
  whenReady(() => emitHooksFrom(tacticsHooks));
  await registerInterface();
  whenReady(refresh);
}
