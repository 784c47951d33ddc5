import { numberAt, ours, storedNumber } from "../../host/documents";
import { inCurrentMode } from "../../host/versions";
import type { Routes } from "../adapter";
import { hpBonus, shownHp } from "../hit-points";
import { inherited } from "../inherited";
import { HP, MAX_HP } from "./fields";

const lastApplied = new WeakMap<Actor.Implementation, Promise<unknown>>();

/** DCC works out the new HP before it awaits its card, so healing that overlapped a hit would wipe the hit out. */
function inTurn(actor: Actor.Implementation, apply: () => unknown): Promise<unknown> {
  const applied = (lastApplied.get(actor) ?? Promise.resolve()).then(apply, apply);
  lastApplied.set(actor, applied);
  return applied;
}

/** Auto-apply, the chat menu, friendly fire, dcc-qol and the HP dialog all come here, where the amount is still known. */
export function catchDamage(routes: Routes): void {
  const Base: typeof Actor = CONFIG.Actor.documentClass;
  CONFIG.Actor.documentClass = class<Type extends Actor.SubType = Actor.SubType> extends Base<Type> {
    async applyDamage(...args: unknown[]): Promise<unknown> {
      const asDcc = () => inherited(Base, this, "applyDamage", args);
      if (!routes.isInFight(this)) return asDcc();
      const amount = Number(args[0]) * Number(args[1]);
      await inTurn(this, () => {
        if (!routes.isInFight(this)) return asDcc();
        if (amount > 0) return routes.hit(this, amount, () => void announce(this, "DCC.TakeDamage", amount));
        // A blow that a save brings to nothing is still the one that a Tap-Out waits for (R13).
        if (amount === 0 && Number(args[1]) >= 0) return routes.hit(this, 0);
        if (amount < 0 && !routes.mayHeal(this)) return undefined;
        return amount <= 0 && numberAt(this, HP) !== storedNumber(this, HP) ? heal(this, -amount) : asDcc();
      });
      return this;
    }
  };
}

/** For someone with an effect on current HP. DCC would store the HP that is shown, and the effect would count twice. */
async function heal(actor: Actor.Implementation, amount: number): Promise<void> {
  const hp = shownHp(actor, HP) ?? 0;
  const healed = Math.min(amount, (numberAt(actor, MAX_HP) ?? hp) - hp);
  if (healed <= 0) return;
  await actor.update(Object.fromEntries([[HP, hp + healed - hpBonus(actor, HP)]]), ours());
  await announce(actor, "DCC.HealDamage", healed);
}

/** The card that DCC would have posted, in its own words. */
async function announce(actor: Actor.Implementation, key: string, amount: number): Promise<void> {
  const flags: object = { dcc: { isApplyDamage: true } };
  await ChatMessage.implementation.create(
    inCurrentMode({
      speaker: ChatMessage.getSpeaker({ actor }),
      content: game.i18n.format(key, { damage: String(amount) }),
      style: CONST.CHAT_MESSAGE_STYLES.EMOTE,
      sound: CONFIG.sounds.notification,
      flags,
    }),
  );
}
