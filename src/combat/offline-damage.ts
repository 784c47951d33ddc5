import { notify } from "../compat/i18n";
import type { HpChange } from "../rules/tact/check-attack";
import { actorStateOf, type View } from "../rules/tact/game";
import { healedHp } from "../rules/tact/hits";
import { leastHp } from "../rules/tact/standing";
import { system } from "../systems";
import { shownHp } from "../systems/hit-points";
import type { Found } from "./lookup";
import { enqueue } from "../socket/queue";
import { recordLateHit } from "../storage/actor";
import { readFight } from "../storage/fight";
import { dataOf } from "../storage/reading";
import { writeHp } from "./write-hp";

interface Unanswered {
  actor: Actor.Implementation;
  /** The fight as it was when the request was sent. */
  found: Found;
  view: View;
  command: HpChange;
  id: string;
  /** No GM was online, so the request was never sent. */
  isOffline: boolean;
}

/** Whether a saved HP step for this character is still pending. It applies only if HP is unchanged. */
function awaitsStep({ combat, character }: Found, hp: number): boolean {
  const steps = dataOf(readFight(combat))?.pending.steps ?? [];
  return steps.some((step) => step.kind === "hp" && step.character === character.id && step.from === hp);
}

async function apply({ actor, found, view, command, id, isOffline }: Unanswered): Promise<boolean> {
  const { character, amount, type } = command;
  const hp = shownHp(actor, system().fields.hp);
  if (hp === null || amount === 0 || (command.type === "hit" && command.spared)) return false;
  const least = leastHp(view, found.character);
  const healed = healedHp({ ...actorStateOf(view, found.character), hp }, amount) ?? hp;
  const to = type === "heal" ? healed : Math.max(hp - amount, least);

  const hasEnded = !game.combats.has(found.combat.id) || readFight(found.combat).state === "absent";
  if (hasEnded && type === "hit" && hp <= least) {
    notify("warn", "notice.hitTooLate", { name: actor.name });
    return false;
  }
  if (hasEnded || (isOffline && (hp > 0 || type === "heal") && !awaitsStep(found, hp))) {
    // The hit was dealt during the fight, so the system's own dying rules stay off.
    await writeHp(actor, to, { held: hasEnded && least === 0 });
    return true;
  }
  await recordLateHit(actor, id, {
    character,
    combat: found.combat.id,
    amount,
    heals: type === "heal",
    door: least === 0,
  });
  notify("warn", type === "heal" ? "notice.healingRecorded" : "notice.hitRecorded", { name: actor.name });
  return true;
}

/**
 * For damage or healing that no referee took. HP still changes and stops at 0, and whatever needs a ruling waits on
 * the actor for the next referee. Gives false if it came to nothing.
 */
export const applyWithoutReferee = (request: Unanswered) => enqueue(() => apply(request));
