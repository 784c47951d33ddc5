import * as v from "valibot";
import { tokenFrom } from "../compat/documents";
import { notifyOnce } from "../compat/i18n";
import { appendEvents } from "../rules/tact/event-log";
import { canFollow, combine } from "../rules/tact/batch";
import { Command, type Sender } from "../rules/tact/commands";
import { LIMITS } from "../rules/tact/limits";
import { type Decision, play } from "../rules/tact/play";
import { freeSpaceBeside } from "../combat/free-space";
import { currentSender, nameOf } from "../combat/lookup";
import { applyPending, reconcile } from "../combat/reconcile";
import { forgetLateHit, lateHitsOf } from "../storage/actor";
import { readFight, type SavedFight, saveFight } from "../storage/fight";
import { describe, readOrThrow } from "../storage/reading";
import { readSnapshot } from "../combat/snapshot";
import { withDice } from "./dice";
import { settleEndings } from "./ending";
import { findMoves, moveMemories, renamedIn, withMoves } from "./identity";
import { DONE, refusal, type Reply, type Request } from "../socket/messages";
import { plan } from "./planning";
import type { Call } from "../socket/queue";
import { same } from "../rules/same";

/** Besides those of the latest decision. */
const KEPT_REQUESTS = 50;

/** A command that has been checked, and the request that carried it, if any. */
interface Order {
  command: Command;
  by: Sender;
  id?: string;
}

const parse = ({ request }: Call) => v.safeParse(Command, request.command, { abortEarly: true });

export async function handleFightRequests(calls: readonly [Call, ...Call[]]): Promise<Reply[]> {
  const [first] = calls;
  const parsed = parse(first);
  if (!parsed.success) return [refusal("malformedCommand", describe(parsed.issues))];
  await settleEndings();
  const combat = game.combats.get(first.request.combat);
  if (!combat) return [refusal("noFight")];
  if (!readOrThrow(readFight(combat))) return [await plan(combat, parsed.output, first.by)];
  await applyPending(combat);

  const orders: Order[] = [];
  for (const call of calls) {
    const { success, output } = parse(call);
    if (!success) break;
    orders.push({ command: output, by: call.by, id: call.request.id });
  }
  return decide(combat, orders);
}

export async function handleFightRequest(request: Request, by: Sender): Promise<Reply> {
  const [reply = DONE] = await handleFightRequests([{ request, by }]);
  return reply;
}

/** Plays as many of the orders as can be saved in one write, and gives a reply for each of those. */
async function decide(combat: Combat.Stored, orders: readonly Order[]): Promise<Reply[]> {
  const stored = readOrThrow(readFight(combat));
  if (!stored) return [refusal("noFight")];
  const moves = findMoves(combat, stored.state);
  await moveMemories(moves);
  const saved = withMoves(stored, moves);
  const start = { fight: saved.state, snapshot: { ...readSnapshot(combat, saved.state), freeSpaceBeside } };

  let decision: Decision | undefined;
  const [replies, handled, rolls]: [Reply[], string[], string[]] = [[], [], []];
  for (const { command, by, id } of orders) {
    if (decision && !canFollow(decision, command)) break;
    if (id !== undefined && stored.handled.includes(id)) {
      replies.push(DONE);
      continue;
    }
    const view = decision ?? start;
    const { result, rolls: made } = await withDice((dice) => play(view, renamedIn(command, moves), by, dice));
    replies.push(result.kind === "refused" ? refusal(result.reason) : { ok: true, warnings: result.warnings });
    if (result.kind === "refused") continue;
    decision = decision ? combine(start, decision, result) : result;
    rolls.push(...made);
    if (id !== undefined) handled.push(id);
  }
  if (!decision) return replies;

  const quiet = decision.steps.length + decision.events.length === 0;
  if (quiet && same(decision.fight, stored.state)) await reconcile(combat);
  else
    await commit(combat, { ...saved, handled: [...saved.handled.slice(-KEPT_REQUESTS), ...handled] }, decision, rolls);

  if (
    decision.fight.characters.length >= LIMITS.characters &&
    readSnapshot(combat, decision.fight).newcomers.length > 0
  ) {
    notifyOnce("warn", "refusal.tooManyCharacters", { detail: LIMITS.characters });
  }
  return replies;
}

/** Save first: whatever fails after that, the next referee finds what is left to do. */
export async function commit(
  combat: Combat.Stored,
  saved: Omit<SavedFight, "state" | "pending">,
  decision: Decision,
  rolls: string[],
): Promise<void> {
  const { fight, steps, events } = decision;
  const [revision, annals] = [saved.revision + 1, appendEvents(saved.annals, fight.round, events)];
  await saveFight(combat, { ...saved, revision, annals, state: fight, pending: { steps, events, rolls } });
  await applyPending(combat, { fresh: true });
}

/** Brings a fight up to date with whatever has happened, with or without a referee to see it. */
export async function syncCombat(combat: Combat.Stored): Promise<void> {
  const saved = readOrThrow(readFight(combat));
  if (!saved) return;
  await applyPending(combat);
  await decide(combat, [{ command: { type: "look" }, by: currentSender() }]);
  for (const { id: character } of saved.state.characters) {
    const actor = tokenFrom(character)?.actor;
    if (!actor) continue;
    for (const hit of lateHitsOf(actor)) {
      if (hit.combat !== combat.id || hit.character !== character) continue;
      const command = { type: hit.heals ? "heal" : "hit", character, amount: hit.amount } as const;
      const [reply = DONE] = await decide(combat, [{ command, by: currentSender(), id: hit.id }]);
      if (!reply.ok) notifyOnce("warn", `refusal.${reply.reason}`, { name: nameOf(character) ?? "", detail: "" });
      // It stays on the actor, and is tried again once some of those ahead of it are settled.
      if (!reply.ok && reply.reason === "tooManyHits") break;
      await forgetLateHit(actor, hit.id);
    }
  }
}
