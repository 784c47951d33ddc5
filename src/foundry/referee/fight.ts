import * as v from "valibot";
import { tokenFrom } from "../../host/documents";
import { notifyOnce } from "../../host/words";
import { annalsWith } from "../../rules/tact/annals";
import { Command, type Sender } from "../../rules/tact/commands";
import { LIMITS } from "../../rules/tact/limits";
import { type Decision, play } from "../../rules/tact/play";
import { accountsAfter, withEarlierRolls } from "../aftermath/accounts";
import { me } from "../lookup";
import { finish, reconcile } from "../reconcile";
import { forgetLateHit, lateHitsOf } from "../storage/actor";
import { readFight, type SavedFight, saveFight } from "../storage/fight";
import { describe, mustRead } from "../storage/reading";
import { readTable } from "../table";
import { withDice } from "./dice";
import { settleEndings } from "./ending";
import { DONE, refusal, type Reply, type Request } from "./messages";
import { forgetChoice, plan, rememberChoice } from "./planning";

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
  const saved = mustRead(readFight(combat));
  if (!saved) return refusal("noFight");
  if (requestId !== undefined && saved.handled.includes(requestId)) return DONE;

  const fight = saved.state;
  const { result, rolls } = await withDice((dice) =>
    play({ fight, table: readTable(combat, fight) }, command, by, dice),
  );
  if (result.kind === "refused") return refusal(result.reason);

  const quiet = result.steps.length + result.events.length === 0;
  if (quiet && JSON.stringify(result.fight) === JSON.stringify(fight)) {
    await reconcile(combat);
  } else {
    const handled = [...saved.handled, ...(requestId === undefined ? [] : [requestId])].slice(-KEPT_REQUESTS);
    await commit(combat, { ...saved, handled }, result, rolls);
  }
  await rememberChoice(result.fight, command);
  if (command.type === "undo") await forgetChoice(fight.history.at(-1));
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
  const { steps, events } = decision;
  const fight = withEarlierRolls(saved.accounts, decision);
  const [revision, annals] = [saved.revision + 1, annalsWith(saved.annals, fight.round, events)];
  const accounts = accountsAfter(saved.accounts, fight);
  await saveFight(combat, { ...saved, revision, annals, accounts, state: fight, pending: { steps, events, rolls } });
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
      await decide(combat, { type: "hit", character, amount: hit.amount }, me(), hit.id);
      await forgetLateHit(actor, hit.id);
    }
  }
}
