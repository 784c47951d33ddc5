import { inCurrentMode } from "../../host/versions";
import type { Routes } from "../adapter";
import { inherited } from "../inherited";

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
        if (amount > 0) return routes.hit(this, amount, () => void announceDamage(this, amount));
        // A blow that a save brings to nothing is still the one that a Tap-Out waits for (R13).
        if (amount === 0 && Number(args[1]) >= 0) return routes.hit(this, 0);
        return amount < 0 && !routes.mayHeal(this) ? undefined : asDcc();
      });
      return this;
    }
  };
}

/** The card that DCC would have posted, in its own words. */
async function announceDamage(actor: Actor.Implementation, amount: number): Promise<void> {
  const flags: object = { dcc: { isApplyDamage: true } };
  await ChatMessage.implementation.create(
    inCurrentMode({
      speaker: ChatMessage.getSpeaker({ actor }),
      content: game.i18n.format("DCC.TakeDamage", { damage: String(amount) }),
      style: CONST.CHAT_MESSAGE_STYLES.EMOTE,
      sound: CONFIG.sounds.notification,
      flags,
    }),
  );
}
