import { enqueue, reportFailure } from "../../socket/queue";
import { isLeader, onBecomingLeader, claimLeadership, whenLeader } from "../../socket/leader";
import { isOurs, valueAt } from "../../compat/documents";
import { openHooks } from "../../compat/versions";
import { type Command, type Encounter } from "../../rules/tactics";
import { isOn } from "../../tactics/switch";
import { keepsOrder } from "../../tactics/state";
import { mustReadSaved, savedOf } from "../../storage/tactics/encounter";
import { playAll, slotOfRow } from "./follow";
import { handBackTurn, isMirrored } from "./order";
import { syncCombat, saveIfChanged } from "./settle";

/** Tactics may be loaded before the game is ready, or long after. */
export const isReady = () => valueAt(game, "ready") === true;

let syncIsQueued = false;

/** Has the referee catch up with the world. A burst of changes makes one look. */
export function sync(): void {
  if (!isReady() || !isOn() || game.combats.size === 0) return;
  claimLeadership();
  whenLeader(() => {
    if (syncIsQueued) return;
    syncIsQueued = true;
    void enqueue(async () => {
      syncIsQueued = false;
      for (const combat of isLeader() ? game.combats : []) {
        // An encounter may be deleted while we write to it.
        await syncCombat(combat).catch((error: unknown) => game.combats.has(combat.id) && reportFailure(error));
      }
    });
  });
}

/** For when Tactics is turned off between two Phased or Popcorn turns. */
export function handBackTurns(): void {
  const handBack = async () => {
    for (const combat of isLeader() ? game.combats : []) {
      const saved = savedOf(combat);
      if (saved) await handBackTurn(combat, saved.encounter);
    }
  };
  if (isReady() && !isOn()) whenLeader(() => void enqueue(handBack).catch(reportFailure));
}

/** The commands that take our order to where someone else's write has put the tracker. */
function* jumpTo(round: number, row: Combatant.Implementation | undefined, resumed: boolean, now: () => Encounter) {
  const slot = slotOfRow(now(), row);
  const current = () => (now().underWay ? now().activations.findLast((each) => each.round === now().round) : undefined);
  const isThere = () => now().round === round && (slot === null || current()?.slots.includes(slot));
  const repeat = (times: number, command: Command) => Array.from({ length: Math.max(0, times) }, () => command);
  // TACT's undo hands back a turn that it ended, which is a step back rather than a second turn.
  for (const command of repeat(resumed ? 2 : 0, { type: "previousTurn" })) if (!isThere()) yield command;
  yield* repeat(round - now().round, { type: "nextRound" });
  yield* repeat(now().round - round, { type: "previousRound" });
  const characters = now().participants.flatMap((place) => (place.slot === slot ? place.id : []));
  if (!isThere()) yield* repeat(1, { type: "takeTurn", characters });
}

/** Other trackers write `turn` and `round` themselves. Foundry has then fired its own turn events. */
function followWrite(combat: Combat.Implementation, changed: object, options: object): void {
  const [round, row] = [combat.round, "turn" in changed ? (combat.combatant ?? undefined) : undefined];
  const jump = async () => {
    const { encounter } = mustReadSaved(combat);
    if (!isLeader() || encounter.round === 0 || round === 0) return;
    const played = playAll(combat, encounter, (now) => jumpTo(round, row, isOurs(options), now));
    await saveIfChanged(combat, { encounter: played.encounter, news: played.events });
  };
  whenLeader(() => void enqueue(jump).catch(reportFailure));
}

function onUpdateCombat(combat: Combat.Implementation, changed: object, options: object): void {
  const moved = "round" in changed || "turn" in changed;
  // Foundry leaves this hook out along with the turn events.
  if (moved && isMirrored(options)) openHooks.callAll("combatTurnChange", combat, combat.previous, combat.current);
  else if (moved && keepsOrder(combat)) followWrite(combat, changed, options);
  if (!isMirrored(options) && valueAt(changed, "flags.tact.tactics") === undefined) sync();
}

const WATCHED = [
  ...(["createCombat", "createCombatant", "updateCombatant", "deleteCombatant"] as const),
  ...(["updateActor", "deleteActor", "updateToken", "deleteToken", "userConnected"] as const),
  ...(["createRegion", "updateRegion", "deleteRegion", "updateScene"] as const),
  ...(["createActiveEffect", "deleteActiveEffect"] as const),
];

/** The referee is told of no change: it looks whenever one may have happened. */
export function watchWorld(): void {
  onBecomingLeader(sync);
  for (const hook of WATCHED) Hooks.on(hook, sync);
  Hooks.on("updateCombat", onUpdateCombat);
  // Nobody has the first turn until they take it.
  Hooks.on("combatStart", (combat, data) => {
    if (keepsOrder(combat)) Object.assign(data, { turn: null });
  });
}
