import { once } from "../compat/once";
import { effectsOn, isOurs, tokenUuidOf } from "../compat/documents";
import { findCharacter } from "../rules/tact/game";
import { LIMITS } from "../rules/tact/limits";
import { system } from "../systems";
import { shownHp } from "../systems/hit-points";
import { hpBefore } from "../combat/hp-updates";
import { bearsOnAFight, fights, findActor, findToken, forgetActors, onEffectChange } from "../combat/lookup";
import { lateHitsOf } from "../storage/actor";
import { endings, noteDeleted } from "../storage/endings";
import { encounterOf, fightOf, readFight } from "../storage/fight";
import { dataOf } from "../storage/reading";
import { memories } from "../storage/seating";
import {
  checkOnLeader,
  claimLeadership,
  enqueueOnLeader,
  isLeader,
  onBecomingLeader,
  whenLeader,
} from "../socket/leader";
import { sendRequest } from "../socket/requests";
import { enqueue, handleBatches, handleTopic, onFailure, reportFailure, withFreshRetries } from "../socket/queue";
import { watchTokenMoves } from "./token-moves";
import { hasWork } from "../storage/unfinished";
import { secondRuleSet } from "../combat/second-rule-set";

/** How long a player is offline before their owed rolls are made for them (R21). A reload takes less. */
const ABSENT_AFTER_MS = 20_000;

type Jobs = typeof import("./jobs");

const jobs = once(() => import("./jobs"));
const commands = once(() => import("./run-command"));

export function openTopics(): void {
  handleBatches("fight", async (calls) => {
    const { runCommand, tactCommands } = await commands();
    return runCommand(tactCommands, calls);
  });
  handleTopic("turn", async (...request) => (await jobs()).handleTurnRequest(...request));
  handleTopic("encounter", async (...request) => (await jobs()).handleEncounterRequest(...request));
}

export const asReferee = (job: (jobs: Jobs) => Promise<void>) =>
  enqueueOnLeader(async () => (isLeader() ? job(await jobs()) : undefined));

/** Stands for the queued job that is to sync. Any other does nothing. */
let queuedSync: symbol | undefined;

/** Has the referee catch up with the world, in both rule sets. A burst of changes queues one job. */
export function sync(): void {
  whenLeader(() => {
    if (queuedSync) return;
    const job = (queuedSync = Symbol());
    enqueue(async () => {
      if (queuedSync !== job) return;
      queuedSync = undefined;
      if (isLeader()) await withFreshRetries((await jobs()).syncAll);
    }).catch(reportFailure);
  });
}

export function syncIfFighting(): void {
  if (fights().length > 0) sync();
}

/** Tactics follows every encounter, even one that has not begun or has TACT off. */
export function syncIfTactics(): void {
  if (!secondRuleSet() || game.combats.size === 0) return;
  claimLeadership();
  sync();
}

const WATCHED_FOR_TACTICS = [
  ...(["createCombat", "createCombatant", "updateCombatant", "deleteCombatant"] as const),
  ...(["updateActor", "deleteActor", "updateToken", "deleteToken", "userConnected"] as const),
  ...(["createRegion", "updateRegion", "deleteRegion", "updateScene"] as const),
  ...(["createActiveEffect", "deleteActiveEffect"] as const),
];

/** A referee's last save can land after it has left, when this tab has already taken over and found nothing to do. */
export function onEndingsChange(): void {
  if (hasWork()) sync();
}

/** For a client that has just become the referee. */
function takeOver(): void {
  if (!game.user.isActiveGM) return;
  if (hasWork()) sync();
  resumeLeftovers();
}

const actorsOf = (tokens: Iterable<TokenDocument.Implementation>) => [...tokens].flatMap(({ actor }) => actor ?? []);

/** Removes a fight's paused effects, late hits and loans from any of these actors who is no longer in it. */
function cleanUp(actors: readonly Actor.Implementation[]): void {
  if (!game.user.isActiveGM || game.combats.some((combat) => readFight(combat).state === "unreadable")) return;
  const borrowers = [...memories().values()].flatMap(({ loan }) => loan?.to ?? []);
  const marked = actors.filter(
    (actor) =>
      effectsOn(actor).some(({ flags }) => Object.keys(flags.tact ?? {}).length > 0) ||
      lateHitsOf(actor).length > 0 ||
      borrowers.some((user) => user in actor.ownership),
  );
  if (marked.length === 0) return;
  claimLeadership();
  asReferee(({ cleanCopies }) => cleanCopies(marked));
}

/** A fight that was deleted while the module was off, or could not be read, has left its paused effects behind. */
const resumeLeftovers = () => cleanUp([...game.actors, ...actorsOf(game.scenes.active?.tokens ?? [])]);

function onUpdateActor(actor: Actor.Implementation, _changed: object, options: object): void {
  const found = findActor(actor);
  const [from, to] = [hpBefore(actor, options), shownHp(actor, system().fields.hp)];
  if (found && from !== null && to !== null && to < from && isLeader()) {
    const amount = Math.min(Math.ceil(from - to), LIMITS.damage);
    void sendRequest("fight", found.combat.id, { type: "hit", character: found.character.id, amount, from });
    // The sync below must follow the hit. One queued earlier would see a death before the hit that caused it.
    queuedSync = undefined;
  }
  if (bearsOnAFight(actor)) sync();
  // A hit can be recorded just after its fight has ended.
  if (!found && lateHitsOf(actor).some(({ combat }) => endings().aftermaths.some((each) => each.combat === combat)))
    cleanUp([actor]);
}

/** R6: unhiding a row in the tracker also reveals the foe in the fight. */
function onRowShown(row: Combatant.Implementation): void {
  const [combat, fight] = [row.parent.id, fightOf(row.parent)];
  const foe = fight && findCharacter(fight, tokenUuidOf(row));
  if (!combat || !foe?.concealed) return;
  whenLeader(() => void sendRequest("fight", combat, { type: "conceal", character: foe.id, on: false }));
}

function onUserConnected(user: User.Implementation, connected: boolean): void {
  if (connected) return;
  if (user.isGM) return takeOver();
  const owes = () =>
    fights().filter(({ fight }) => fight.characters.some(({ seat, owedRolls }) => seat === user.id && owedRolls > 0));
  if (owes().length === 0) return;
  setTimeout(() => {
    if (user.active || !isLeader()) return;
    for (const { combat } of owes()) void sendRequest("fight", combat.id, { type: "absent", seat: user.id });
  }, ABSENT_AFTER_MS);
}

/** Syncs whenever Foundry reports a change that may matter to a fight. */
export function watchWorld(): void {
  onFailure(sync);
  onBecomingLeader(takeOver);
  Hooks.on("updateActor", onUpdateActor);
  onEffectChange(sync);
  for (const hook of ["createCombatant", "updateCombatant", "deleteCombatant"] as const) Hooks.on(hook, syncIfFighting);
  watchTokenMoves();
  for (const hook of ["createToken", "deleteToken", "createActor", "deleteActor", "deleteScene"] as const) {
    Hooks.on(hook, () => {
      forgetActors();
      syncIfFighting();
    });
  }
  Hooks.on("createToken", (token) => cleanUp(actorsOf([token])));
  Hooks.on("createScene", ({ tokens }) => cleanUp(actorsOf(tokens)));
  Hooks.on("createActor", (actor) => cleanUp(actor.pack ? [] : [actor]));
  Hooks.on("updateCombatant", (row, changed, options) => {
    if (changed.hidden === false && !isOurs(options)) onRowShown(row);
  });
  Hooks.on("updateToken", (token, changed) => {
    if ("actorId" in changed || "actorLink" in changed || changed.flags?.tact) {
      forgetActors();
      syncIfFighting();
    } else if (("hidden" in changed || "delta" in changed) && findToken(token.uuid)) sync();
  });
  Hooks.on("updateCombat", (combat, changed, _options, userId) => {
    const { state } = readFight(combat);
    // As with an ending, it may be the last save of a referee who has left.
    const isOthersSave = changed.flags?.tact !== undefined && userId !== game.user.id;
    if (state === "unreadable" || (state === "read" && ("round" in changed || "turn" in changed || isOthersSave)))
      sync();
    else if (changed.flags?.tact !== undefined && combat.started) checkOnLeader();
    if (changed.flags?.tact?.tactics === undefined) syncIfTactics();
  });
  Hooks.on("deleteCombat", (combat) => {
    const reading = readFight(combat);
    const [fight, id] = [dataOf(reading), combat.id];
    if (reading.state === "unreadable") resumeLeftovers();
    if (!fight || !id) return;
    const unsettled = { combat: id, fight, charged: encounterOf(combat).charged };
    noteDeleted(unsettled);
    asReferee(({ endFight }) => endFight(unsettled));
  });
  Hooks.on("userConnected", onUserConnected);
  // Last, so that a hit typed on a sheet is queued before the sync that would take its result for a plain edit.
  for (const hook of WATCHED_FOR_TACTICS) Hooks.on(hook, syncIfTactics);
  onBecomingLeader(syncIfTactics);
  if (hasWork()) claimLeadership();
  takeOver();
}
