import * as v from "valibot";
import { freeSpaceBeside } from "../combat/free-space";
import { currentSender, isSecret, nameOf } from "../combat/lookup";
import { applyPending, reconcile } from "../combat/reconcile";
import { seatWhileSaving } from "../combat/reconcile/early-seating";
import { waitIfClosing } from "../combat/closing";
import { secondRuleSet } from "../combat/second-rule-set";
import { readSnapshot } from "../combat/snapshot";
import { notifyOnce } from "../compat/i18n";
import { blowsAfter } from "../rules/party/blows";
import { same } from "../rules/same";
import { canFollow } from "../rules/tact/batch";
import { Command, type Sender } from "../rules/tact/commands";
import { appendEvents } from "../rules/tact/event-log";
import { LIMITS } from "../rules/tact/limits";
import { type Decision, needsSyncBefore, play } from "../rules/tact/play";
import { DONE, refusal, type Reply } from "../socket/messages";
import { type Call, reportFailure } from "../socket/queue";
import { fightOf, type Header, headersOf, readFight, type SavedFight, saveFlags } from "../storage/fight";
import { dataOf, describe, readOrThrow } from "../storage/reading";
import { withDice } from "./dice";
import { addDecision, type Draft } from "./draft";
import { settleEndings } from "./ending";
import { findMoves, knownTokensFor, moveMemories, type Moves, renamedIn, withMoves } from "./identity";
import { plan } from "./planning";

/** How many request ids are kept, besides those of the latest decision. */
export const KEPT_REQUESTS = 50;

/** A parsed command, its sender, and the id of the request that carried it. */
export interface Order<Parsed> {
  command: Parsed;
  by: Sender;
  id: string;
}

type Orders<Parsed> = [Order<Parsed>, ...Order<Parsed>[]];

/** What a rule set gives `runCommand`. */
export interface Commands<Parsed> {
  schema: v.GenericSchema<unknown, Parsed>;
  /** The encounter that the command is for, given the id in the request. */
  findCombat(id: string, command: Parsed): Combat.Stored | undefined;
  /** Readies the encounter. A reply ends the run, for a command that has no fight to be saved in. */
  prepare(combat: Combat.Stored | undefined, orders: Orders<Parsed>): Promise<Reply | undefined>;
  /** Whether `command` can be decided before the draft has been applied. */
  canFollow(draft: Draft, command: Parsed, first: Parsed): boolean;
  /** Adds the command's result to the draft, unless it is refused. */
  decide(draft: Draft, order: Order<Parsed>, moves: Moves): Promise<Reply>;
}

/** What the party gives `runCommand`. It has no encounter, so it takes steps 2 to 6 with its own setting. */
export interface PartyCommands<Parsed> {
  schema: v.GenericSchema<unknown, Parsed>;
  run(orders: readonly Order<Parsed>[]): Promise<Reply[]>;
}

const isRepeat = (combat: Combat.Stored, id: string) => headersOf(combat).some(({ handled }) => handled.includes(id));

/** The path of every command, in either rule set or the party. It answers the first call, and any that are saved along with it. */
export async function runCommand<Parsed>(
  commands: Commands<Parsed> | PartyCommands<Parsed>,
  calls: readonly [Call, ...Call[]],
) {
  const parse = ({ request }: Call) => v.safeParse(commands.schema, request.command, { abortEarly: true });
  const parsed = parse(calls[0]);
  if (!parsed.success) return [refusal("malformedCommand", describe(parsed.issues))];
  const first = { command: parsed.output, by: calls[0].by, id: calls[0].request.id };
  const orders: Orders<Parsed> = [first];
  for (const call of calls.slice(1)) {
    const next = parse(call);
    if (!next.success) break;
    orders.push({ command: next.output, by: call.by, id: call.request.id });
  }
  if ("run" in commands) return settleEndings().then(() => commands.run(orders));
  await waitIfClosing(commands.findCombat(calls[0].request.combat, first.command));
  await settleEndings();
  const combat = commands.findCombat(calls[0].request.combat, first.command);
  if (combat) await applyPending(combat);
  const reply = combat && isRepeat(combat, first.id) ? DONE : await commands.prepare(combat, orders);
  if (reply || !combat) return [reply ?? refusal("noFight")];
  const replies = await decideAndSave(commands, combat, orders);
  await syncSecondRuleSet(combat);
  return replies;
}

/** Reads the world, decides as many of the orders as one write can hold, saves them, and applies them. */
export async function decideAndSave<Parsed>(
  commands: Commands<Parsed>,
  combat: Combat.Stored,
  orders: readonly Order<Parsed>[],
): Promise<Reply[]> {
  const stored = dataOf(readFight(combat));
  const moves: Moves = stored ? findMoves(combat, stored) : new Map<string, string>();
  await moveMemories(moves);
  const saved = stored && withMoves(stored, moves);
  const draft: Draft = { combat, sequence: Math.max(0, ...headersOf(combat).map(({ sequence = 0 }) => sequence)) };
  if (saved) {
    const snapshot = { ...readSnapshot(combat, saved.state), freeSpaceBeside };
    draft.tact = { start: { fight: saved.state, snapshot }, rolls: [] };
  }

  const [replies, handled]: [Reply[], string[]] = [[], []];
  for (const order of orders) {
    if (orders[0] && order !== orders[0] && !commands.canFollow(draft, order.command, orders[0].command)) break;
    draft.sequence += 1;
    const reply = isRepeat(combat, order.id) ? DONE : await commands.decide(draft, order, moves);
    if (reply.ok && order.id !== NO_REQUEST) handled.push(order.id);
    replies.push(reply);
  }

  const { tact, tactics, sequence } = draft;
  const next = <Flag extends Header>(flag: Flag): Flag => ({
    ...flag,
    revision: flag.revision + 1,
    handled: [...flag.handled.slice(-KEPT_REQUESTS), ...handled],
    sequence,
  });
  const decision = tact?.decision;
  const isChanged =
    decision && (decision.steps.length + decision.events.length > 0 || !same(decision.fight, stored?.state));
  const fight =
    saved && isChanged && withDecision({ ...next(saved), blows: blowsIn(draft, saved) }, decision, tact.rolls);
  if (fight || tactics) {
    // Save first: whatever fails after that, the next referee finds what is left to do.
    const saving = saveFlags(combat, { ...(fight && { fight }), ...(tactics && { tactics: next(tactics) }) });
    await (fight && !tactics ? seatWhileSaving(combat, fight, saving) : saving);
    await applyPending(combat, { fresh: Boolean(fight) });
    await draft.afterwards?.();
  } else if (decision) await reconcile(combat);
  if (decision) warnIfFull(combat, decision);
  return replies;
}

function blowsIn({ combat, tact, attacks = [] }: Draft, { blows = [], state: fight }: SavedFight) {
  // R6: the graveyard is for the whole table.
  const publicName = (id: string) => (isSecret(combat, id) ? "" : (nameOf(id) ?? ""));
  return blowsAfter(blows, { fight, attacks, events: tact?.decision?.events ?? [] }, publicName);
}

/** The id of a command that the referee gives itself, and that is safe to repeat. */
export const NO_REQUEST = "";

/** Plays one of TACT's commands from inside the queue, where sending a request would deadlock. */
export async function playAsReferee(combat: Combat.Stored, command: Command, id = NO_REQUEST): Promise<Reply> {
  const [reply = DONE] = await decideAndSave(tactCommands, combat, [{ command, by: currentSender(), id }]);
  return reply;
}

/** A command can be queued ahead of the sync for a change that came before it. */
export async function syncIfBehind(combat: Combat.Stored, waiting: readonly Order<Command>[] = []): Promise<void> {
  const [fight, commands] = [fightOf(combat), waiting.map(({ command }) => command)];
  if (fight && needsSyncBefore({ fight, snapshot: readSnapshot(combat, fight) }, commands)) {
    await playAsReferee(combat, { type: "sync" });
  }
}

export function withDecision(saved: Omit<SavedFight, "state" | "pending">, decision: Decision, rolls: string[]) {
  const { fight, steps, events } = decision;
  const annals = appendEvents(saved.annals, fight.round, events);
  const knownTokens = knownTokensFor(fight, saved.knownTokens);
  return { ...saved, annals, knownTokens, state: fight, pending: { steps, events, rolls } };
}

function warnIfFull(combat: Combat.Stored, { fight }: Decision): void {
  if (fight.characters.length >= LIMITS.characters && readSnapshot(combat, fight).newcomers.length > 0) {
    notifyOnce("warn", "refusal.tooManyCharacters", { detail: LIMITS.characters });
  }
}

export async function syncSecondRuleSet(combat: Combat.Stored): Promise<void> {
  // The encounter may be deleted before we write to it, or while we do.
  if (!game.combats.has(combat.id)) return;
  await secondRuleSet()
    ?.sync(combat)
    .catch((error: unknown) => game.combats.has(combat.id) && reportFailure(error));
}

const tacticsActionFor = (combat: Combat.Stored, { type }: Command) =>
  type === "undo" ? secondRuleSet()?.latestAction(combat) : undefined;

/** TACT's commands. Its `undo` serves both rule sets. */
export const tactCommands: Commands<Command> = {
  schema: Command,
  findCombat: (id) => game.combats.get(id),
  async prepare(combat, orders) {
    const [{ command, by }] = orders;
    if (combat) await syncIfBehind(combat, orders);
    if (combat && tacticsActionFor(combat, command)) await secondRuleSet()?.sync(combat);
    else if (combat && !readOrThrow(readFight(combat))) return plan(combat, command, by);
    return undefined;
  },
  canFollow: ({ tact, tactics }, command) =>
    !tactics && command.type !== "undo" && (!tact?.decision || canFollow(tact.decision, command)),
  async decide(draft, { command, by, id }, moves) {
    const tacticsAction = tacticsActionFor(draft.combat, command);
    if (tacticsAction) return by.isGM ? tacticsAction.undo(draft, id).then(() => DONE) : refusal("gmOnly");
    const view = draft.tact?.decision ?? draft.tact?.start;
    if (!view) return refusal("noFight");
    const { result, rolls } = await withDice((dice) => play(view, renamedIn(command, moves), by, dice));
    if (result.kind === "refused") return refusal(result.reason);
    addDecision(draft, result, rolls);
    if (command.type === "attack" && !command.missed) (draft.attacks ??= []).push(command);
    return { ok: true, warnings: result.warnings };
  },
};
