import { inCurrentMode } from "../../compat/versions";
import { extendActor, inherited } from "../../compat/late-overrides";
import type { DamageHandlers } from "../adapter";

/** Overrides `applyDamage`, which auto-apply, the chat menu, friendly fire, dcc-qol and the HP dialog all call. */
export function catchDamage(handlers: DamageHandlers): void {
  extendActor(
    (Base) =>
      class<Type extends Actor.SubType = Actor.SubType> extends Base<Type> {
        async applyDamage(...args: unknown[]): Promise<unknown> {
          const amount = Number(args[0]) * Number(args[1]);
          if (!handlers.isInFight(this) || Number.isNaN(amount)) return inherited(Base, this, "applyDamage", args);
          if (amount > 0) await handlers.hit(this, amount, () => void announce(this, "DCC.TakeDamage", amount));
          else if (amount < 0)
            await handlers.heal(this, -amount, (healed) => void announce(this, "DCC.HealDamage", healed));
          // Report 0 damage too: a Tap-Out may be waiting for this hit (R13).
          else if (Number(args[1]) >= 0) await handlers.hit(this, 0);
          return this;
        }
      },
  );
}

/** Posts the card that DCC's own `applyDamage` would have posted. */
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
