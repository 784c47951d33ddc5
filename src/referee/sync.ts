import { nameOf } from "../combat/lookup";
import { applyPending } from "../combat/reconcile";
import { tokenFrom } from "../compat/documents";
import { notifyOnce } from "../compat/i18n";
import { reportFailure } from "../socket/queue";
import { forgetLateHit, lateHitsOf } from "../storage/actor";
import { readFight } from "../storage/fight";
import { readOrThrow } from "../storage/reading";
import { settleEndings } from "./ending";
import { playAsReferee, syncSecondRuleSet } from "./run-command";

/** Brings a fight up to date with the world, and plays the hits that were dealt while no GM was online. */
export async function syncFight(combat: Combat.Stored): Promise<void> {
  const saved = readOrThrow(readFight(combat));
  if (!saved) return;
  await applyPending(combat);
  await playAsReferee(combat, { type: "sync" });
  for (const { id: character } of readOrThrow(readFight(combat))?.state.characters ?? []) {
    const actor = tokenFrom(character)?.actor;
    if (!actor) continue;
    for (const hit of lateHitsOf(actor)) {
      // The token that it names is gone if the character has since been moved.
      if (hit.combat !== combat.id || (hit.character !== character && tokenFrom(hit.character))) continue;
      const reply = await playAsReferee(
        combat,
        { type: hit.heals ? "heal" : "hit", character, amount: hit.amount },
        hit.id,
      );
      if (!reply.ok) notifyOnce("warn", `refusal.${reply.reason}`, { name: nameOf(character) ?? "", detail: "" });
      // It stays on the actor, and is tried again once some of those ahead of it are settled.
      if (!reply.ok && reply.reason === "tooManyHits") break;
      await forgetLateHit(actor, hit.id);
    }
  }
}

export async function syncAll(): Promise<void> {
  await settleEndings().catch(reportFailure);
  for (const combat of game.combats) {
    await syncFight(combat).catch(reportFailure);
    await syncSecondRuleSet(combat);
  }
}
