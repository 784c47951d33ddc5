import * as v from "valibot";
import { tokenFrom } from "../../host/documents";
import { notifyOnce } from "../../host/words";
import { annalsWith } from "../../rules/tact/annals";
import { Command, type Sender } from "../../rules/tact/commands";
import { LIMITS } from "../../rules/tact/limits";
import { type Decision, play } from "../../rules/tact/play";
import { freeSpaceBeside } from "../free-space";
import { me, nameOf } from "../lookup";
import { finish, reconcile } from "../reconcile";
import { forgetLateHit, lateHitsOf } from "../storage/actor";
import { readFight, type SavedFight, saveFight } from "../storage/fight";
import { describe, mustRead } from "../storage/reading";
import { readTable } from "../table";
import { withDice } from "./dice";
import { settleEndings } from "./ending";
import { findMoves, moveMemories, renamedIn, withMoves } from "./identity";
import { DONE, refusal, type Reply, type Request } from "./messages";
import { plan } from "./planning";

const KEPT_REQUESTS = 20;

export async function handleFightRequest(request: Request, by: Sender): Promise<Reply> {
  const parsed = v.safeParse(Command, request.command, { abortEarly: true });
  if (!parsed.success) return refusal("malformedCommand", describe(parsed.issues));
  const combat = game.combats.get(request.combat);
  if (!combat) return refusal("noFight");
  await settleEndings();
  if (!mustRead(readFight(combat))) return plan(combat, parsed.output, by);
  await finish(combat);
  return decide(combat, parsed.output, by, request.id);
}

async function decide(combat: Combat.Stored, command: Command, by: Sender, requestId?: string): Promise<Reply> {
  const stored = mustRead(readFight(combat));
  if (!stored) return refusal("noFight");
  if (requestId !== undefined && stored.handled.includes(requestId)) return DONE;

  const moves = findMoves(combat, stored.state);
  await moveMemories(moves);
  const saved = withMoves(stored, moves);
  const fight = saved.state;
  const { result, rolls } = await withDice((dice) =>
    play({ fight, table: { ...readTable(combat, fight), freeSpaceBeside } }, renamedIn(command, moves), by, dice),
  );
  if (result.kind === "refused") return refusal(result.reason);

  const quiet = result.steps.length + result.events.length === 0;
  if (quiet && JSON.stringify(result.fight) === JSON.stringify(stored.state)) {
    await reconcile(combat);
  } else {
    const handled = [...saved.handled, ...(requestId === undefined ? [] : [requestId])].slice(-KEPT_REQUESTS);
    await commit(combat, { ...saved, handled }, result, rolls);
  }
  if (result.fight.characters.length >= LIMITS.characters && readTable(combat, result.fight).newcomers.length > 0) {
    notifyOnce("warn", "refusal.tooManyCharacters", { detail: LIMITS.characters });
  }
  return { ok: true, warnings: result.warnings };
}

/** Save first: whatever fails after that, the next referee finds what is left to do. */
export async function commit(
  combat: Combat.Stored,
  saved: Omit<SavedFight, "state" | "pending">,
  decision: Decision,
  rolls: string[],
): Promise<void> {
  const { fight, steps, events } = decision;
  const [revision, annals] = [saved.revision + 1, annalsWith(saved.annals, fight.round, events)];
  await saveFight(combat, { ...saved, revision, annals, state: fight, pending: { steps, events, rolls } });
  await finish(combat);
}

/** Brings a fight up to date with whatever has happened, with or without a referee to see it. */
export async function catchUp(combat: Combat.Stored): Promise<void> {
  const saved = mustRead(readFight(combat));
  if (!saved) return;
  await finish(combat);
  await decide(combat, { type: "look" }, me());
  for (const { id: character } of saved.state.characters) {
    const actor = tokenFrom(character)?.actor;
    if (!actor) continue;
    for (const hit of lateHitsOf(actor)) {
      if (hit.combat !== combat.id || hit.character !== character) continue;
      const reply = await decide(combat, { type: "hit", character, amount: hit.amount }, me(), hit.id);
      if (!reply.ok) notifyOnce("warn", `refusal.${reply.reason}`, { name: nameOf(character) ?? "", detail: "" });
      // It stays on the actor, and is tried again once some of those ahead of it are settled.
      if (!reply.ok && reply.reason === "tooManyHits") break;
      await forgetLateHit(actor, hit.id);
    }
  }
}
