import { actorStateFrom } from "../combat/snapshot";
import { writeHp } from "../combat/write-hp";
import { notify } from "../compat/i18n";
import { healedHp } from "../rules/tact/hits";
import { forgetLateHit, lateHitsOf, withoutLateHit } from "../storage/actor";
import type { Aftermath } from "../storage/endings";
import { readFight } from "../storage/fight";

/**
 * Applies the hits and healing that were still waiting on an actor when their fight ended. A hit at 0 HP can no longer
 * be rolled for, so the GM is told of it instead.
 */
export async function settleLateHits(actor: Actor.Implementation, ended: readonly Aftermath[]): Promise<void> {
  let unrolled = 0;
  for (const { id, combat, amount, heals, door = true } of lateHitsOf(actor)) {
    const [encounter, theirs] = [game.combats.get(combat), ended.filter((each) => each.combat === combat)];
    if (theirs.length === 0 || (encounter && readFight(encounter).state !== "absent")) continue;
    const { hp, maxHp } = actorStateFrom(actor, undefined);
    // With no list of requests there is no telling, and a hit must not count twice.
    const wasPlayed = !theirs.at(-1)?.handled || theirs.some(({ handled }) => handled?.includes(id));
    const needsRoll = !wasPlayed && !heals && door && hp !== null && hp <= 0;
    if (needsRoll) unrolled += 1;
    if (wasPlayed || needsRoll || hp === null) await forgetLateHit(actor, id);
    else {
      const to = heals ? (healedHp({ hp, maxHp }, amount) ?? hp) : Math.max(hp - amount, door ? 0 : -Infinity);
      // One write, so that a referee who takes over cannot apply it twice.
      await writeHp(actor, to, { held: door }, withoutLateHit(id));
    }
  }
  if (unrolled > 0) notify("warn", "notice.hitsUnsettled", { name: actor.name, count: unrolled });
}
